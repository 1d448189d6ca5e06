import re
from collections import Counter
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner import builtin
from planner.core.errors import Refused
from planner.core.fields import MAX_NAME, one_line
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import Barrier, Label, MapTerrain, Place, Traits, Way
from planner.core.map.lengths import Length
from planner.core.map.lines import barrier_sides, river_lines, way_lines
from planner.formats.maps import map_file, text_mapper
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice
from planner.formats.maps.text_mapper import statements
from planner.formats.reading import Corrections

KNOWN = builtin.rules().terrains
SIZED = Corrections(size=Length.parse("6 mi"))
HALTING = replace(SIZED, answers={"cliffs": "yes"})
FIELD = "".join(f"{column:02}{row:02} plains\n" for column in range(7) for row in range(7))


def read(text, corrections=SIZED):
    return text_mapper.read(text.encode(), KNOWN, corrections)


def numbers(hexes):
    return " ".join(map(Numbering.DIGITS.label, hexes))


@pytest.mark.parametrize(
    ("number", "at"),
    [
        ("0712", (7, 12)),
        ("071200", (7, 12)),
        ("-01-02", (-1, -2)),
        ("01-02", (1, -2)),
        ("107.12", (107, 12)),
        ("-107.-1200.03", (-107, -1200)),
    ],
)
def test_hexes_keep_their_numbers(number, at):
    reading = read(f"{number} forest")
    assert reading.hexmap.grid == Grid(Layout.EVEN_Q, Hex(*at), 1, 1)
    assert reading.hexmap.numbering is Numbering.DIGITS
    assert reading.remarks == ()


@pytest.mark.parametrize(
    ("words", "terrain"),
    [
        ("dark-green trees village", "forest"),
        ("cliff1 mountain white", "mountains"),
        ("hill forest", "forested-hills"),
        ("dense forest", "dense-forest"),
        ("sand bushes", "heath"),
        ("hills hill_caves", "hills"),
        ("clear heavy_evergreen_forest", "dense-forest"),
        ("swamps marsh", "marsh"),
        ("white", "snow"),
        ("light-gray", "heath"),
        ("coast lighthouse", "sea"),
        ('forest "Black Swamp"', "forest"),
        ("forest # was swamp", "forest"),
    ],
)
def test_terrain_comes_from_words_before_colours(words, terrain):
    assert read(f"0101 {words}").hexmap.terrains == (MapTerrain(terrain),)


def test_every_guess_is_remarked():
    reading = read("0101 green sludge\n0102 white sludge\n0103 firs zone\n0104 village\n0105\n", Corrections())
    assert reading.hexmap.terrains == (MapTerrain("sludge", "plains"), MapTerrain("forest"), MapTerrain("plains"))
    assert reading.remarks == (
        "The file does not say how wide a hex is, so it is taken to be 5 mi.",
        "Terrain that the rules lack keeps its name, and is priced like another: “sludge” like plains.",
        "Terrain was guessed from its name: “firs” as forest.",
        "No terrain is given for 2 hexes: taken as plains.",
        "Left out: the symbols “zone”.",
    )


def test_the_gm_corrects_the_table_of_terrains():
    text = '0101 firs\n0102 green firs "Wick"\n0103 white sludge\n0104 dust\n0105\n'
    assert [(row.name, row.count, row.guess) for row in read(text).terrains] == [
        ("firs", 2, TerrainChoice("forest")),
        ("sludge", 1, TerrainChoice("snow", keeps_name=True)),
        ("dust", 1, TerrainChoice("desert")),
        (NO_TERRAIN, 1, None),
    ]
    chosen = {
        "firs": TerrainChoice("jungle", keeps_name=True),
        "sludge": TerrainChoice("swamp"),
        "dust": TerrainChoice(None),
        NO_TERRAIN: TerrainChoice("sea"),
    }
    reading = read(text, replace(SIZED, terrains=chosen))
    terrains = [reading.hexmap.terrain_at(Hex(1, row)) for row in range(2, 6)]
    assert terrains == [MapTerrain("firs", "jungle"), MapTerrain("swamp"), None, MapTerrain("sea")]
    assert reading.remarks == ()


def test_other_rules_get_only_their_own_terrains():
    hexmap = text_mapper.read(b"0101 ash\n0102 white forest", ["dirt", "ash"], SIZED).hexmap
    assert hexmap.terrains == (MapTerrain("ash"), MapTerrain("forest", "dirt"))


@pytest.mark.parametrize(
    ("words", "name", "kind", "labels"),
    [
        ("thorp", "", "village", []),
        ('large-town "Wick" 30', "Wick", "town", []),
        ("“Old  Oak”", "Old Oak", "", []),
        ('"Aside" name="Wick" ruined-tower', "Wick", "ruin", ["Aside"]),
        ('"Downs" 20 rotate(30) translate(1, 2) "Wick" keep', "Wick", "castle", ["Downs"]),
        ('"notes/wick|Wick" capital_village', "Wick", "village", []),
        ('"Salt &amp; Ash&notes"', "Salt & Ash&notes", "", []),
        (f'"{"x" * 300}"', "x" * MAX_NAME, "", []),
    ],
)
def test_places(words, name, kind, labels):
    hexmap = read(f"0101 plains {words}").hexmap
    assert hexmap.places == (Place(name, Hex(1, 1), kind),)
    assert [label.text for label in hexmap.labels] == labels


def test_a_repeated_hex_is_merged_and_a_missing_one_is_void():
    hexmap = read('0101 hill "Wick"\n0103 sea\n0101 forest town\n0101 "Wick"').hexmap
    assert hexmap.terrain_at(Hex(1, 1)) == MapTerrain("forested-hills")
    assert hexmap.terrain_at(Hex(1, 2)) is None
    assert (hexmap.places, hexmap.labels) == ((Place("Wick", Hex(1, 1), "town"),), ())


def test_the_lowest_level_is_read():
    reading = read("050502 swamp\n010101 forest\n010201 forest\n010102-010202 road\n010101-010201 trail")
    assert reading.hexmap.terrains == (MapTerrain("forest"),)
    assert [way for way, _ in way_lines(reading.hexmap)] == [Way.TRAIL]
    assert reading.remarks == ("Left out: level 02 (this is level 01).",)


def test_the_gm_picks_another_level():
    text = "010101 forest\n050502 swamp\n010103 sea\n010100 hills"
    reading = read(text, replace(SIZED, layer="Level 02"))
    assert (reading.hexmap.grid.origin, reading.hexmap.terrains) == (Hex(5, 5), (MapTerrain("swamp"),))
    assert (reading.layer, reading.layers) == ("Level 02", ("Level 00", "Level 01", "Level 02", "Level 03"))
    with pytest.raises(Refused, match="no layer “attic”"):
        read(text, replace(SIZED, layer="attic"))


@pytest.mark.parametrize(
    ("points", "hexes"),
    [
        ("0101-0203", "0101 0102 0202 0203"),
        ("0005-0506", "0005 0106 0206 0306 0406 0506"),
        ("0506-0005", "0506 0405 0305 0205 0105 0005"),
        ("0101-0101-0102", "0101 0102"),
        ("0101&#45;0102", "0101 0102"),
        ("01.01-01.03.00", "0101 0102 0103"),
        ("0101--0101", "0101 0001 -1.01"),
        ("0105-0109", "0105 0106 0107"),
    ],
)
def test_gaps_are_filled_as_text_mapper_fills_them(points, hexes):
    (river,) = river_lines(read(f"{FIELD}{points} river").hexmap)
    assert numbers(river) == hexes


def test_lines():
    lines = '0101-0103 dirt-road "The "Old" Way" right 20%\n0101-0103 trail\n0201-0203 border\n0909-0910 road'
    reading = read(FIELD + lines)
    assert [(way, numbers(hexes)) for way, hexes in way_lines(reading.hexmap)] == [(Way.ROAD, "0101 0102 0103")]
    assert reading.hexmap.labels == (Label('The "Old" Way', Hex(1, 2)),)
    assert reading.remarks == ("Left out: lines drawn as “border”; what is wholly off the map (line 53).",)


def test_a_stretch_repeated_for_its_label_does_not_turn_a_river_round():
    hexmap = read(f'{FIELD}0103-0102 river "Wend"\n0101-0104 river').hexmap
    assert list(map(numbers, river_lines(hexmap))) == ["0101 0102 0103 0104"]


@pytest.mark.parametrize(("mark", "beyond"), list(enumerate(["0102", "0201", "0302", "0303", "0203", "0103"])))
def test_cliff_marks_halt_only_when_asked_to(mark, beyond):
    text = f"{FIELD}0202 cliff{mark}\n"
    assert not read(text).hexmap.barriers.any()
    assert "stop nobody" in read(text).remarks[0]
    assert [(question.key, question.default) for question in read(text).questions] == [("cliffs", "no")]
    assert not read(f"{text}# arcadia cliffs", replace(SIZED, answers={"cliffs": "no"})).hexmap.barriers.any()
    ((barrier, side),) = barrier_sides(read(text, replace(SIZED, answers={"cliffs": "yes"})).hexmap)
    assert list(barrier_sides(read(f"{text}# arcadia cliffs").hexmap)) == [(barrier, side)]
    assert (barrier, set(numbers(side).split())) == (Barrier.CLIFF, {"0202", beyond})


@pytest.mark.parametrize(
    ("options", "layout"),
    [
        ("option coordinates-format {X}.{Y}", "even-q"),
        ("option swap-even-odd", "odd-q"),
        ("option horizontal", "even-r"),
        ("option horizontal\noption swap-even-odd", "odd-r"),
    ],
)
def test_an_obsidian_note(options, layout):
    note = f"1066 was a year.\n```text-mapper\n0101 forest\n{options}\n```\n```text-mapper\n0505 sea\n```"
    assert read(note).hexmap.grid == Grid(Layout(layout), Hex(1, 1), 1, 1)
    assert read(note).remarks == ("Left out: 1 map after the first in this note.",)


def test_corrections_overrule_the_file():
    hexmap = read('option horizontal\n# arcadia size "1 km"\n0101 sea', replace(SIZED, layout=Layout.ODD_Q)).hexmap
    assert (hexmap.grid.layout, hexmap.size) == (Layout.ODD_Q, SIZED.size)


def test_styles_and_comments_pass_without_remark():
    styles = [
        "# arcadia name is in the header",
        'sea attributes fill="blue"',
        'road path attributes stroke="red"',
        "hut path M 0,0",
        "hut xml <g/>",
        '<g id="hut"/>',
        'text font-size="9"',
        "license <text>Mine</text>",
        "include https://example.org/gnomeyland.txt",
    ]
    assert read("\r\n".join(["\ufeff0101 sea", *styles])).remarks == ()


def test_nothing_vanishes_in_silence():
    reading = read("My map\r0101 sea\r  0102 sea\rinclude north.txt\roption horizontl")
    assert reading.hexmap.grid.rows == 2
    assert reading.remarks == (
        "Left out: whatever is in “north.txt”, as other files are never fetched;"
        " text that is not Text Mapper's (lines 1, 5).",
        "Read although indented, which Text Mapper would skip: line 3.",
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("102 forest", "“102” is not a hex's number"),
        ("O102 forest", "“O102” is not a hex's number"),
        ("01022 forest", "not a hex's number"),
        ("0102forest", "not a hex's number"),
        ("0102,forest", "not a hex's number"),
        ("1.2 forest", "not a hex's number"),
        ("0101-102 road", "not a hex's number"),
        ("0101–0102 road", "not a hex's number"),
        ("0101- 0102 road", "not a hex's number"),
        ("0101 - 0102 road", "space among the numbers"),
        ("0101-0102 0103 road", "space among the numbers"),
        ('0102 forest "Wick', "not closed"),
        ('0101-0102 road "Wick', "not closed"),
        ("0101-0102", "does not say what it is"),
        ("0101-010203 road", "one level to another"),
        ("2000.2000 sea", "2,000 by 2,000"),
        ("99999999.01 sea", "too far out"),
        ("01.01-999999.01 road", "gaps"),
        ('# arcadia size "wide"', "a number and a unit"),
        ("# arcadia wall 0101-0505", "not neighbours"),
        ("# arcadia wall 0101", "too many or too few"),
        ('# arcadia label 0909 "Far"', "off the map"),
    ],
)
def test_a_faulty_line_is_named(line, cause):
    with pytest.raises(Refused, match=f"^Line 3: .*{cause}"):
        read(f"0101 forest\n\n{line}\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"include north.txt", "includes “north.txt”"),
        (b"Dear diary", "^Line 1: This is not a map"),
        (b"0101-0102 road", "lines but no hexes"),
        (b" \n", "empty"),
        (b"0101 sea\n0102 \x81", "Save it as UTF-8"),
    ],
)
def test_a_file_with_no_map_says_why(content, cause):
    with pytest.raises(Refused, match=cause):
        text_mapper.read(content, KNOWN, SIZED)


def test_limits_are_for_the_whole_file(monkeypatch):
    with pytest.raises(Refused, match=r"^Line 4: .*gaps"):
        read("0101 sea\n" + "01.01-90000.01 road\n" * 9)
    with pytest.raises(Refused, match=r"^Line 1: .*200,000 words"):
        read("0101" + " a" * 200_001)
    monkeypatch.setattr(statements, "MAX_POINTS", 5)
    with pytest.raises(Refused, match=r"^Line 4: .*points"):
        read("0101 sea\n" + "0101-0102 road\n" * 9)


def assert_same(copy, original):
    assert (copy.name, copy.grid, copy.size) == (original.name, original.grid, original.size)
    hexes = [original.grid.hex_at(*index) for index in np.ndindex(original.grid.shape)]
    assert list(map(copy.terrain_at, hexes)) == list(map(original.terrain_at, hexes))
    for layer in ("ways", "rivers", "barriers"):
        assert np.array_equal(getattr(copy, layer), getattr(original, layer)), layer
    assert Counter(copy.places) == Counter(original.places)
    assert set(copy.labels) == set(original.labels)


def test_the_sample_map_comes_back_whole():
    reading = text_mapper.read(text_mapper.write(builtin.sample_map()).content, KNOWN, Corrections())
    assert_same(reading.hexmap, builtin.sample_map())
    assert reading.remarks == ()


TEXTS = st.lists(st.sampled_from([*'ab é"“”<>&%=|#\\\n', "&amp;", "--", "0101", "name=", "```"]), max_size=6).map(
    "".join
)
NAMES = TEXTS.map(one_line)
TERRAINS = [*map(MapTerrain, KNOWN), *(MapTerrain(name, "hills") for name in ("castle", "Ash <1>", "ash 2", "沼"))]
KINDS = ["", "town", "port", "ruin", "pass", "temple", "keep", "Standing Stone"]


@st.composite
def maps(draw):
    origin = Hex(*(draw(st.sampled_from([-101, -2, 0, 1, 98, 1000])) for _ in range(2)))
    grid = Grid(draw(st.sampled_from(Layout)), origin, draw(st.integers(1, 4)), draw(st.integers(1, 4)))
    draft = MapBuilder(grid)
    hexes = st.sampled_from([grid.hex_at(*index) for index in np.ndindex(grid.shape)])
    for at, terrain in draw(st.dictionaries(hexes, st.sampled_from(TERRAINS), min_size=1)).items():
        draft.terrain[grid.index(at)] = draft.code(terrain)
    for kind in draw(st.lists(st.sampled_from([None, None, *Way, *Barrier]), max_size=6)):
        line = [draw(hexes)]
        for side in draw(st.lists(st.integers(0, 5), max_size=5)):
            line.append(grid.layout.neighbour(line[-1], side))
        if kind:
            draft.add_line(kind, line)
        else:
            draft.add_river(line)
    for place in draw(st.lists(st.builds(Place, NAMES, hexes, st.sampled_from(KINDS), TEXTS), max_size=4)):
        draft.add_place(place)
    for label in draw(st.lists(st.builds(Label, NAMES, hexes), max_size=3)):
        draft.add_label(label)
    return draft.finish(draw(NAMES), Length.parse(draw(st.sampled_from(["5 mi", "2.5 km"]))))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(maps())
def test_what_is_written_is_read_back(hexmap):
    reading = text_mapper.read(text_mapper.write(hexmap).content, KNOWN, Corrections())
    assert_same(reading.hexmap, hexmap)
    assert reading.remarks == ()


@settings(derandomize=True, deadline=None, max_examples=100)
@given(maps())
def test_text_mapper_itself_sees_the_same_neighbours_and_cliffs(hexmap):
    hexes = [hexmap.grid.hex_at(*map(int, index)) for index in np.argwhere(hexmap.terrain)]
    named = replace(hexmap, places=tuple(Place(f"Hex {at.column},{at.row}", at) for at in hexes))
    lines = text_mapper.write(named).content.decode().splitlines()
    drawn = read("\n".join(line for line in lines if not line.startswith(("#", "option"))), HALTING).hexmap
    moved = {place.hex: drawn.find(place.name) for place in named.places}
    for start, end in product(hexes, repeat=2):
        assert Layout.EVEN_Q.distance(moved[start], moved[end]) == hexmap.grid.layout.distance(start, end)
    cliffs = {frozenset(side) for _, side in barrier_sides(drawn) if set(side) <= set(moved.values())}
    assert cliffs == {
        frozenset(map(moved.get, side))
        for barrier, side in barrier_sides(hexmap)
        if barrier is Barrier.CLIFF and set(side) <= set(moved)
    }


@pytest.mark.parametrize(
    ("text", "terrain"),
    [
        ("0101 grey keep", "mountains"),
        ("0101 light-gray tower", "hills"),
        ("0101 green thorp\n0102 green lake", "forest"),
        ("0101 grey keep\n0102 grey swamp\n0103 grey swamp\n0104 grey mountain", "swamp"),
        ("0101 white shrine\n0102 white mountains", "mountains"),
        ("0101 soil town", "farmland"),
        ("0101 water town\n0102 water swamp", "lake"),
        ("0101 grey\n0102 grey keep", "marsh"),
    ],
)
def test_the_colour_gives_the_ground_under_a_settlement(text, terrain):
    assert read(text).hexmap.terrain_at(Hex(1, 1)) == MapTerrain(terrain)


@pytest.mark.parametrize("margin", ["", "# arcadia corners -01-01-0909"])
def test_a_large_water_at_the_edge_is_sea(margin):
    rows = ["~~....~", "~~.....", "~..~~..", "...~~..", "......."]
    words = {"~": "water", ".": "grass"}
    text = "".join(f"0{x}0{y} {words[sign]}\n" for y, row in enumerate(rows, 1) for x, sign in enumerate(row, 1))
    reading = read(text + margin)
    assert [reading.hexmap.terrain_at(Hex(*at)).name for at in [(1, 3), (4, 3), (7, 1)]] == ["sea", "lake", "lake"]
    assert "No place is a port" in reading.remarks[-1]
    assert "port" not in " ".join(read(f"{text}0301 port").remarks)


def test_what_is_marked_as_secret_comes_in_secret():
    marked = [
        '0101 hidden-cave "Lair" "Gold"',
        '0102 keep "Cell" # GM only',
        '0103 tower secret="maybe"',
        "0201 secret",
        '0202 town "Secret Harbour" secret="no"',
        '0101-0102 gm trail "Way in"',
        "0202-0203 road # not secret",
        '0301-0302 river "Styx" secret',
    ]
    reading = read(FIELD + "\n".join(marked))
    hexmap = reading.hexmap
    assert [place.name for place in hexmap.places if not place.secret] == ["Secret Harbour"]
    assert {place.name for place in hexmap.places if place.secret} == {"Lair", "Gold", "Cell", "", "Way in", "Styx"}
    assert [(secret.kind.word, numbers(secret.hexes)) for secret in hexmap.secrets] == [
        ("trail", "0101 0102"),
        ("ground", "0201"),
    ]
    assert (hexmap.labels, hexmap.rivers.any(), set(hexmap.ways.flat)) == ((), False, {0, Way.ROAD})
    assert "secret rivers" in reading.remarks[-1]
    writing = text_mapper.write(hexmap)
    assert not re.search(b"Lair|Gold|Cell|Way in|Styx|0201| trail", writing.content)
    assert "1 hex of secret ground" in writing.remarks[0]


def test_a_name_stays_text():
    name = '"</text><b x="1">--> 100%s “a|b” 0101 A123456-7'
    hexmap = replace(read("0101 sea").hexmap, name=name, places=(Place(name, Hex(1, 1), name, f"\n0202 {name}"),))
    written = text_mapper.write(hexmap).content.decode()
    label = re.fullmatch(r'0101 water sea "([^"“”%|=]*)"', written.splitlines()[0])[1]
    assert ElementTree.fromstring(f"<text>{label}</text>").text == name
    assert not re.search(r"[<>]|0101 A|\n0202", written)


def test_secrets_are_left_out_and_remarked():
    draft = MapBuilder(Grid(Layout.EVEN_Q, Hex(1, 1), 1, 2))
    draft.terrain[:] = draft.code(MapTerrain("forest"))
    draft.add_line(Way.TRAIL, [Hex(1, 1), Hex(1, 2)], secret=True)
    draft.add_place(Place("Barrow", Hex(1, 1), "ruin", notes="Barrow", secret=True))
    draft.add_place(Place("Wick", Hex(1, 2), "town", gm_notes="A wight."))
    writing = text_mapper.write(draft.finish("Vale"))
    assert writing.content.startswith(b'0101 green forest\n0102 green forest town "Wick"\ninclude gnomeyland.txt\n')
    assert not re.search(b"Barrow|wight|trail", writing.content)
    assert writing.remarks == (
        "Text Mapper cannot keep a secret, so these were left out:"
        " 1 secret place, 1 secret way or barrier, the GM's notes on 1 place.",
    )


def test_what_text_mapper_cannot_draw_is_remarked():
    undrawn, layout = text_mapper.write(builtin.sample_map()).remarks
    assert "walls, streams, notes on places" in undrawn
    assert "odd-q" in layout


def test_a_terrains_own_details_are_remarked_as_lost():
    ash = MapTerrain("Ash", "desert", own=Traits(colour="#333333"))
    writing = text_mapper.write(replace(read("0101 sea").hexmap, terrains=(ash,)))
    assert text_mapper.read(writing.content, KNOWN, SIZED).hexmap.terrains == (MapTerrain("Ash", "desert"),)
    assert re.search("colour, symbol or costs.*“Ash”", writing.remarks[0])


INTACT = b"""option horizontal
0101 green forest town "Wick &#38; Co" 20 "Downs" rotate(9)
0102 sludge cliff2
-01-01 white
03.02.00 peaks name="Top"
0101-0302--0101 river "Wend" left 5%
# arcadia size "2 km"
# arcadia terrain "peaks" "crags" "peaks"
# arcadia place 0102 "Pit" "mine" "Deep."
# arcadia wall 0101-0102
"""
SPLICES = [
    b"",
    b"\xff",
    b"\0",
    *(text.encode() for text in [*'-."“#\n 09(|٣²', "&#55296;", "&#x0;", "```text-mapper\n"]),
]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.lists(st.tuples(st.integers(0, len(INTACT)), st.integers(0, 6), st.sampled_from(SPLICES)), max_size=4))
def test_a_damaged_file_gives_a_sound_map_or_a_refusal(damage):
    content = INTACT
    for start, length, splice in damage:
        content = content[:start] + splice + content[start + length :]
    try:
        hexmap = text_mapper.read(content, KNOWN, Corrections()).hexmap
    except Refused:
        return
    assert_same(map_file.read(map_file.write(hexmap).content, KNOWN, Corrections()).hexmap, hexmap)


@pytest.mark.parametrize("first", [1, 2])
def test_water_is_sea_only_if_it_touches_the_sea_by_a_side(first):
    """Even columns are the lower ones, whichever the map starts with."""
    coast = {(first, row) for row in (1, 2, 3)}
    hexes = [(first + column, row) for column in range(4) for row in range(1, 7)]
    text = "\n".join(f"{c:02}{r:02} {'water' if (c, r) in {*coast, (first + 1, 4)} else 'hill'}" for c, r in hexes)
    assert read(text).hexmap.terrain_at(Hex(first + 1, 4)).name == ("lake" if first == 1 else "sea")
