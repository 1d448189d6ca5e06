import pytest

from planner.formats.maps.common.secrecy import doubts, is_secret, is_visible
from tests.formats.test_markdown import read
from tests.formats.worldographer_files import shape, wxx

ON_GM_LAYER = 'mapLayer="GM stuff"'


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


def tiled(*objects):
    return (
        '<map orientation="hexagonal" width="1" height="2" tilewidth="32" tileheight="28" hexsidelength="16"'
        ' staggeraxis="x" staggerindex="odd"><tileset firstgid="1" name="grass" tilecount="1"/>'
        '<layer name="Ground" width="1" height="2"><data encoding="csv">1,1</data></layer>'
        f'<objectgroup name="Roads">{"".join(objects)}</objectgroup></map>'
    )


@pytest.mark.parametrize(
    ("key", "value", "is_hidden"),
    [("audience", "GM", True), ("tags", "undead, secret", True), ("players", "false", True), ("owner", "Ann", False)],
)
def test_a_tiled_property_of_any_name_can_say_that_its_object_is_secret(key, value, is_hidden):
    thing = f'<object name="Tomb" x="16" y="14"><properties><property name="{key}" value="{value}"/></properties>'
    assert [place.secret for place in read(tiled(thing, "</object>"), "map.tmx").hexmap.places] == [is_hidden]


@pytest.mark.parametrize(
    "content",
    [
        tiled('<object name="Secret trail to the tomb" x="16" y="14"><polyline points="0,0 0,28"/></object>'),
        '0101 hill\n0102 hill\n0101-0102 trail "Smugglers (GM)"',
        '0101 hill\n# Secrets\n0102 hill cave "Tomb"\n0101-0102 trail\n# The south\n0103 hill "Wick"',
        wxx('<maplayer name="GM stuff" isVisible="true"/>', shape("road", (150, 150), (150, 450), more=ON_GM_LAYER)),
        wxx(shape("road, secret", (150, 150), (150, 450))),
    ],
)
def test_a_way_is_secret_by_its_name_its_layer_or_a_comment_above_it(content):
    hexmap = read(content, "map").hexmap
    assert (hexmap.ways.any(), hexmap.labels, len(hexmap.secrets)) == (False, (), 1)
    assert [place.name for place in hexmap.places if not place.secret] == ["Wick"] * ("Wick" in str(content))


def test_words_that_say_it_themselves_and_blanks():
    assert [(is_secret(text), is_visible(text)) for text in ("Public", "GM only", "")] == [
        (False, True),
        (True, False),
        (False, False),
    ]
