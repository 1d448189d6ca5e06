import gzip
from dataclasses import replace

import pytest

from benchmarks.support.foreign_files import MAKERS
from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Layout, Numbering
from planner.core.map.hexmap import Barrier, Patch, Place, Secret, Way
from planner.core.map.lines import barrier_sides, river_lines, way_lines
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections
from tests.formats.worldographer_files import CURVE, EXTRA, GM_ONLY, NOTES, RICH, feature, label, shape, wxx
from tests.making import RULES, along, hexmap


def read(content, name="vale.wxx", **corrections):
    return read_map(content, name, RULES.terrains, Corrections(**corrections))


@pytest.mark.parametrize("suffix", [".wxx", ".hxm"])
def test_a_map_comes_back_whatever_the_file_is_called(suffix):
    before = hexmap(".fm~", "h. .", ways=[along("road", 0, 3)], rivers=[{"hexes": [[0, 0], [0, 1]]}], layout="odd-q")
    chosen = {"terrains": {"Blank": TerrainChoice(None)}, "answers": {"ways-are-public": "yes"}}
    after = read(MAKERS[suffix](before), "download", **chosen).hexmap
    hexes = [Hex(column, row) for column in range(4) for row in range(2)]
    assert [after.terrain_at(at) for at in hexes] == [before.terrain_at(at) for at in hexes]
    assert (after.ways == before.ways).all()
    assert (after.rivers == before.rivers).all()


@pytest.mark.parametrize(
    ("orientation", "point", "layout"), [("COLUMNS", (825, 600), Layout.EVEN_Q), ("ROWS", (1200, 375), Layout.EVEN_R)]
)
def test_hexes_keep_the_numbers_that_the_tool_shows(orientation, point, layout):
    numbers = 'numberFirstCol="1" numberFirstRow="1" numberSeparator=""'
    tiles = {(3, 1): "0\t1\t0\t0\t0\tZ"}
    found = read(wxx(feature("Wick", *point), orientation=orientation, numbers=numbers, tiles=tiles)).hexmap
    assert (found.grid.layout, found.numbering) == (layout, Numbering.DIGITS)
    assert found.places == (Place("Wick", Hex(4, 2), "village"),)
    assert found.terrain_at(Hex(4, 2)).name == "swamp"


def test_icy_terrain_is_chosen_apart():
    content = wxx(tiles={(0, 1): "0\t1\t1\t0\t0\tZ"})
    assert read(content).hexmap.terrain_at(Hex(0, 1)).name == "swamp"
    assert read(content, terrains={"Flat Swamp (icy)": TerrainChoice("ice")}).hexmap.terrain_at(Hex(0, 1)).name == "ice"


@pytest.mark.parametrize("flag", ["1", "true", "maybe"])
def test_gm_only_terrain_is_itself_and_secret(flag):
    reading = read(wxx(EXTRA, tiles={(0, 2): f"0\t1\t0\t{flag}\t0\tZ"}))
    found = reading.hexmap
    assert [found.terrain_at(Hex(*at)).name for at in ((0, 2), (1, 0), (2, 0))] == ["swamp", "hills", "hills"]
    assert found.secrets == (Secret(Patch.GROUND, ((0, 2),)), Secret(Patch.GROUND, ((2, 0),)))
    assert "Secret ground: 2 hexes" in " ".join(reading.remarks)


def two_levels(*parts):
    column = "<tilerow>" + "0\t1\t0\t0\t0\tZ\n" * 12 + "</tilerow>"
    return wxx(f'<tiles viewLevel="CONTINENT" tilesWide="15" tilesHigh="12">{column * 15}</tiles>', *parts)


@pytest.mark.parametrize("factor", [b'continentFactor="3"', b'continentFactor="-1"'])
def test_what_shows_at_the_chosen_level_comes_in_and_the_rest_is_named(factor):
    both = 'isWorld="true" isContinent="true"'
    content = two_levels(
        feature("Capital", 600, 450, both),
        feature("Realm", 150, 150, 'isWorld="true" isContinent="false"'),
        feature("Hamlet", 450, 1350, both).replace("WORLD", "CONTINENT"),
        shape("road", (150, 150), (150, 450), more=f'currentShapeViewLevel="WORLD" {both}'),
        '<informations><information title="Nations">The Duchy</information></informations>',
    ).replace(b"<map ", b"<map %s " % factor)
    world, continent = read(content), read(content, layer="CONTINENT")
    assert {one.name: one.hex for one in world.hexmap.places} == {"Capital": (2, 1), "Realm": (0, 0), "Hamlet": (0, 1)}
    assert {one.name: one.hex for one in continent.hexmap.places} == {"Capital": (7, 4), "Hamlet": (1, 4)}
    assert [len(hexes) for _, hexes in way_lines(continent.hexmap)] == [4]
    assert "only at other zoom levels (“Realm”); 1 page of world information (“Nations”)" in continent.remarks[-1]


def hxm(*lines, encoding="utf-16"):
    head = ["1,3,48x42,id:1,truecolumns Hexographer", "terrain_template\tCastle", "hexes"]
    hexes = ["Forêt\televation:0\thasfeatures:0"] * 2 + ["Hills\televation:0\thasfeatures:1", "Feature\tCastle"]
    return " \r\n".join([*head, *hexes, *lines]).encode(encoding)


def hxm_line(style, *more):
    fields = ["creationstyle:BASIC", "style:0", "hashinvert:false", "-1", "9.0", *more, "150.0,150.0", "150.0,450.0"]
    return "\t".join(["Line", style, *fields])


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8", "cp1252"])
def test_hexographers_roads_and_features_are_secret_until_the_gm_says_otherwise(encoding):
    content = hxm(hxm_line("infrastructure road "), hxm_line("natural river "), encoding=encoding)
    reading = read(content)
    found = reading.hexmap
    assert (found.secrets, found.ways.any()) == ((Secret(Way.ROAD, ((0, 0), (0, 1))),), False)
    assert (found.places, found.rivers.any()) == ((Place("", Hex(0, 2), "castle", secret=True),), True)
    assert reading.terrains[0].name == "Forêt"
    found = read(content, answers={question.key: "yes" for question in reading.questions}).hexmap
    assert (found.secrets, found.ways.any(), found.places[0].secret) == ((), True, False)


def test_no_answer_shows_a_hexographer_line_that_is_marked():
    content = hxm(hxm_line("infrastructure road ", "gmonly:true"), hxm_line("natural river ", "true"))
    reading = read(content, answers={"ways-are-public": "yes"})
    assert (len(reading.hexmap.secrets), reading.hexmap.ways.any(), reading.hexmap.rivers.any()) == (1, False, False)
    assert "1 GM-only river" in reading.remarks[-1]


@pytest.mark.parametrize(
    "content",
    [
        wxx(feature("Lair", 150, 150, GM_ONLY)),
        wxx(feature("Lair", 150, 150, label_more=GM_ONLY)),
        wxx(feature("Lair", 150, 150, 'mapLayer="Plots"')),
        wxx('<maplayer name="Faded" opacity="0.0"/>', feature("Lair", 150, 150, 'mapLayer="Faded"')),
        wxx(feature("Lair", 150, 150, 'isWorld="false" isKingdom="true"')),
        wxx(feature("Lair", 150, 150), tiles={(0, 0): "0\t1\t0\t1\t0\tZ"}),
        wxx(feature("", 150, 150), f"<labels>{label('Lair', 150, 150, GM_ONLY)}</labels>"),
    ],
)
def test_a_gm_only_name_is_secret(content):
    assert [place.secret for place in read(content).hexmap.places if place.name == "Lair"] == [True]


def test_labels_name_features_and_notes_are_the_gms():
    labels = f"<labels>{label('Wick', 380, 350)}{label('AA 0101', 150, 150)}</labels>"
    content = wxx(feature("", 375, 300, 'uuid="a"'), feature("", 150, 150, kind="Coasts Curve"), labels, NOTES)
    assert read(content).hexmap.places == (
        Place("Wick", Hex(1, 0), "village", gm_notes="Plot\n\nRats & more\n\nrats."),
        Place("Cache", Hex(2, 1), gm_notes="Gold.", secret=True),
    )


def test_a_curve_is_followed():
    [(kind, hexes)] = way_lines(read(wxx(shape("road", (150, 150), CURVE))).hexmap)
    assert (kind, hexes[0], hexes[-1]) == (Way.ROAD, (0, 0), (4, 0))
    assert (2, 3) in hexes


def test_a_river_along_sides_is_a_stream():
    found = read(wxx(shape("river", (300, 150), (225, 300), (300, 450)))).hexmap
    assert {link for _, link in barrier_sides(found)} == {((0, 0), (1, 0)), ((0, 1), (1, 0))}
    assert river_lines(found) == []


def test_gm_only_lines_are_secret_or_left_out():
    through, beside = [(150, 150), (150, 450)], [(225, 300), (300, 450)]
    lines = [("trail", through), ("river", through), ("river", beside)]
    reading = read(wxx(*(shape(tags, *points, more=GM_ONLY) for tags, points in lines)))
    found = reading.hexmap
    assert found.secrets == (Secret(Way.TRAIL, ((0, 0), (0, 1))), Secret(Barrier.STREAM, ((0, 1), (1, 0))))
    assert [layer.any() for layer in (found.ways, found.rivers, found.barriers)] == [False] * 3
    assert "1 GM-only river" in reading.remarks[-1]


@pytest.mark.parametrize("layout", Layout)
def test_corrections_overrule_the_file(layout):
    found = read(RICH, layout=layout, numbering=Numbering.LETTERED).hexmap
    assert (found.grid, found.numbering) == (replace(read(RICH).hexmap.grid, layout=layout), Numbering.LETTERED)
    assert found.ways.any()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (wxx(orientation="SQUARE"), "square grid"),
        (b'<map type="WORLD-CONFIG"/>', "icon pack"),
        (gzip.compress(RICH)[:-20], "cut short"),
        (RICH[:-20], "cut short"),
        (RICH.replace(b'tilesHigh="4"', b'tilesHigh="400000"'), "1,000,000"),
        (wxx(shape("road", (0, 0), (0, 900_000_000))), "500,000 hexes long"),
        (b'<!DOCTYPE map [<!ENTITY a "b">]>' + RICH, "entities"),
        (b"\x89PNG\r\n", "a picture"),
        (b"%PDF-1.7", "a PDF"),
        (b'<?xml version="1.0"?>\n<tileset name="a"/>', "tileset"),
        (b"PK\x03\x04vale.txt", "zip archive"),
        (b"PK\x03\x04....arcadia.json", "campaign file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, message):
    with pytest.raises(Refused, match=message):
        read(content)


def test_a_blank_hex_is_still_a_hex_and_the_gm_is_told():
    reading = read(MAKERS[".wxx"](hexmap(". .")))
    assert reading.hexmap.terrain_at(Hex(1, 0)).name == "Blank"
    assert "“Blank” like plains" in " ".join(reading.remarks)
