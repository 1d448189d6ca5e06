import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner import builtin
from planner.core.errors import Refused
from planner.core.fields import one_line
from planner.core.map.hexes import Numbering
from planner.core.map.hexmap import Label, MapTerrain, Place, Traits, Way
from planner.formats.maps import map_file
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.reading import Corrections
from tests.making import RULES, along, hexmap, map_json, read_json
from tests.random_worlds import random_map
from tests.seeds import seeds


def same(one, other):
    layers = all(np.array_equal(getattr(one, k), getattr(other, k)) for k in ("terrain", "ways", "rivers", "barriers"))
    rest = ("name", "grid", "size", "numbering", "terrains", "places", "labels")
    return layers and set(one.secrets) == set(other.secrets) and all(getattr(one, k) == getattr(other, k) for k in rest)


@pytest.mark.parametrize("seed", seeds(range(10)))
def test_a_map_that_is_written_reads_back_the_same(seed):
    the_map = random_map(Random(seed), secrets=True)
    assert same(read_json(map_file.write(the_map).content), the_map)


NOTES = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=8)
NAMES = NOTES.map(one_line)
TRAITS = [None, Traits("#102030", water=False), Traits(costs=(("foot", 3), ("wheel", None)))]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 999), st.data())
def test_names_notes_secrets_and_own_terrains_read_back_the_same(seed, data):
    plain = random_map(Random(seed), most=4)
    hexes = st.sampled_from([plain.grid.origin, plain.grid.last])
    places = st.builds(Place, NAMES, hexes, NAMES.map(str.lower), NOTES, NOTES, st.booleans(), st.booleans())
    own = MapTerrain(f"zz{data.draw(NAMES)}", "hills", own=data.draw(st.sampled_from(TRAITS)))
    the_map = replace(
        plain,
        name=data.draw(NAMES),
        numbering=data.draw(st.sampled_from(Numbering)),
        terrains=(*plain.terrains[:-1], own),
        places=tuple(data.draw(st.lists(places, max_size=3))),
        labels=tuple(data.draw(st.lists(st.builds(Label, NAMES, hexes), max_size=2))),
    )
    assert same(read_json(map_file.write(the_map).content), the_map)


def test_the_gm_corrects_the_table_of_terrains():
    legend = {".": "plains", ",": "plains", "g": "goo", "a": "ash"}
    declared = {name: {"like": "swamp", "colour": "#102030"} for name in ("goo", "ash")}
    content = json.dumps({"legend": legend, "terrains": declared, "rows": [".,ga", "g. "]}).encode()
    chosen = {"plains": TerrainChoice(None), "ash": TerrainChoice("desert")}
    reading = map_file.read(content, RULES.terrains, Corrections(terrains=chosen))
    assert [(row.name, row.count) for row in reading.terrains] == [("plains", 3), ("goo", 2), ("ash", 1)]
    assert [reading.hexmap.terrain_at(reading.hexmap.find(f"{column},0")) for column in (1, 2, 3)] == [
        None,
        MapTerrain("goo", "swamp", own=Traits("#102030")),
        MapTerrain("desert"),
    ]


def test_the_sample_map_reads_back_the_same():
    assert same(read_json(map_file.write(builtin.sample_map()).content), builtin.sample_map())


def test_hexes_keep_the_files_numbers_and_short_rows_end_in_void():
    place = {"name": "Barrow", "hex": [-1, 4], "secret": True, "gm_notes": "A wight."}
    the_map = read_json(map_file.write(hexmap(".f", " ", origin=[-2, 4], places=[place])).content)
    assert the_map.terrain_at(the_map.find("barrow")).name == "forest"
    assert the_map.places == (Place("Barrow", (-1, 4), gm_notes="A wight.", secret=True),)
    assert the_map.terrain_at(the_map.find("-1,5")) is None


def test_a_secret_road_leaves_the_trail_beneath_it():
    the_map = hexmap("..", ways=[along("road", 0, 1, secret=True), along("trail", 0, 1)])
    assert the_map.ways.max() == Way.TRAIL
    assert the_map.revealing(the_map.secrets).ways.max() == Way.ROAD


def test_a_file_saved_on_windows_is_the_same_map():
    content = map_json(".f")
    assert same(read_json(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")), read_json(content))


@pytest.mark.parametrize(
    ("parts", "on_the_line", "message"),
    [
        ({"rows": ["..", ".?"]}, '".?"', "“\\?”, at hex 1,1, is not in the legend"),
        ({"legend": {".": "plians"}}, "plians", "Did you mean “plains”"),
        ({"legend": {"..": "plains"}}, "plains", "one character"),
        ({"terrains": {"goo": {"like": "swmap"}}}, "goo", "Did you mean “swamp”"),
        ({"size": "0 mi"}, "size", "more than 0"),
        ({"size": 5}, "size", "a number and a unit"),
        ({"layout": "odd-x"}, "layout", "no layout “odd-x”"),
        ({"palces": []}, "palces", "Did you mean “places”"),
        ({"ways": [along("raod", 0, 1)]}, "raod", "Did you mean “road”"),
        ({"ways": [{"kind": "road", "hexes": [[0, 0], [2, 0]]}]}, "{", "0,0 and 2,0 are not neighbours"),
        ({"places": [{"name": "Far", "hex": [9, 9]}]}, "{", "9,9 is off the map"),
        ({"places": [{"name": "Odd", "hex": [0.5, 0]}]}, '"hex"', "“hex” of “Odd” is .* two whole numbers"),
    ],
)
def test_a_fault_is_named_with_its_line(parts, on_the_line, message):
    text = json.dumps({"legend": {".": "plains"}, "rows": ["..."], **parts}, indent=1)
    with pytest.raises(Refused, match=rf"^Line \d+: .*{message}") as refusal:
        read_json(text.encode())
    line = int(str(refusal.value).split()[1].rstrip(":"))
    assert line > 1
    assert on_the_line in text.splitlines()[line - 1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b'{"rows": ["."],\n}', "Line 2.*comma too many"),
        (b'{"rows": ["."', "ends too early"),
        (b'{"rows": [],\n"name": "Caf\x81"}', "Save it as UTF-8"),
        (b'{"legend": {".": "plains", ".": "sea"}}', "given twice"),
        (b'{"tilesets": []}', "not an Arcadia map"),
        (b'{"rows": ["."]}', "“legend” is missing"),
        (b'{"rows": [], "version": 2}', "newer Arcadia"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(map_json("." * 1001, *[""] * 999), "the most is 1,000,000", id="huge"),
        pytest.param(map_json("  "), "no hexes", id="void"),
    ],
)
def test_a_broken_file_is_refused(content, message):
    with pytest.raises(Refused, match=message):
        read_json(content)


def test_a_mangled_file_gives_a_map_or_a_refusal():
    dice, refused = Random(0), 0
    content = map_file.write(random_map(Random(3), most=4, secrets=True)).content
    junk = [b"", b"null", b"-1", b"1e999", b"[]", b"{}", b'"', b"NaN", b"true", b"\\ud800", b"\\u0000", b"9" * 30]
    for _ in range(1500):
        at = dice.randrange(len(content))
        try:
            map_file.write(read_json(content[:at] + dice.choice(junk) + content[at + dice.randint(0, 3) :]))
        except Refused:
            refused += 1
    assert 1000 < refused < 1500
