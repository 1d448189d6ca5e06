import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from planner.core.errors import Refused
from planner.formats.reading import decode

WESTERN = [
    "é",
    "ß",
    "Hex,Name\n0101,Café\n",
    "Hex;Gelände;Name\r\n0101;Wald;Großmühle\r\n",
    "0101,Æ ø å",
    "0101,“Öl” – l’été…€",
    "0101,½ day, £5, 20°",
    '0101 forest "Þórsmörk"',
    "0101,Forêt hantée d'Éire, où ça?",
    "0101,¿Peñón?",
    "# coding: cp1252\né",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_western_files_keep_their_accents(encoding):
    assert [decode(text.encode(encoding)) for text in WESTERN] == WESTERN


@seed(1)
@settings(max_examples=200, deadline=None)
@given(st.text().map("a{}".format))
def test_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "content",
    ["0101,лес,Москва и деревня\n0102,горы,Тёмная башня".encode("cp1251"), "東京の森、山".encode("shift_jis")],
)
def test_another_alphabet_is_refused_with_the_fix(content):
    with pytest.raises(Refused, match="Save it as UTF-8"):
        decode(content)
