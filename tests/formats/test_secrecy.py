import pytest

from planner.formats.maps.common.secrecy import doubts, is_secret, is_visible
from tests.formats.test_markdown import read


@pytest.mark.parametrize("text", ["no", " No. ", "FALSCH", "faux", "0", "-", "☐", "[ ]", "нет"])
def test_a_plain_no(text):
    assert (is_secret(text), is_visible(text), list(doubts("Secret", [text]))) == (False, False, [])


@pytest.mark.parametrize("text", ["yes", "X", "WAHR", "sí", "1", "✔\ufe0f", "[x]"])
def test_a_plain_yes(text):
    assert (is_secret(text), is_visible(text), list(doubts("Secret", [text]))) == (True, True, [])


@pytest.mark.parametrize("text", ["until day 3", "no one knows", "?", "✗", "yes, later"])
def test_what_is_not_understood_is_secret_under_either_heading_and_is_named(text):
    assert (is_secret(text), is_visible(text)) == (True, False)
    (remark,) = doubts("Known", ["yes", text, text])
    assert remark.count(text) == 1


@pytest.mark.parametrize("name", ["Tomb (GM)", "SECRET: Tomb", "Tomb - hidden", "🔒 Tomb", "Tomb (players don't know)"])
@pytest.mark.parametrize(
    ("filename", "text"),
    [
        ("key.csv", "Hex,Name\n0101,{}\n0102,Hidden Valley"),
        ("key.md", "## 0101 {}\n## 0102 Hidden Valley"),
        ("map.txt", '0101 hill "{}"\n0102 hill "Hidden Valley"'),
        ("map.txt", '0101 hill "{}" rotate(20)\n0102 hill "Hidden Valley"'),
    ],
)
def test_a_mark_in_a_name_hides_it_in_any_format(name, filename, text):
    hexmap = read(text.format(name), filename).hexmap
    assert ([place.name for place in hexmap.places if not place.secret], hexmap.labels) == (["Hidden Valley"], ())
    assert len(hexmap.places) == 2


def test_words_that_say_it_themselves_and_blanks():
    assert [(is_secret(text), is_visible(text)) for text in ("Public", "GM only", "")] == [
        (False, True),
        (True, False),
        (False, False),
    ]
