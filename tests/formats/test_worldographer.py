import gzip
from dataclasses import replace

import pytest

from benchmarks.foreign_files import MAKERS
from planner.core.errors import Refused
from planner.core.hexes import Hex, Layout, Numbering
from planner.core.hexmap import Barrier, Place, Secret, Way
from planner.core.lines import barrier_sides, river_lines, way_lines
from planner.formats.maps import read_map
from planner.formats.reading import Corrections
from planner.formats.terrain_table import TerrainChoice
from tests.formats.worldographer_files import CURVE, EXTRA, GM_ONLY, NOTES, RICH, feature, label, shape, wxx
from tests.making import RULES, along, hexmap


def read(content, name="vale.wxx", **corrections):
    return read_map(content, name, RULES.terrains, Corrections(**corrections))


@pytest.mark.parametrize("suffix", [".wxx", ".hxm"])
def test_a_map_comes_back_whatever_the_file_is_called(suffix):
    before = hexmap(".fm~", "h. .", ways=[along("road", 0, 3)], rivers=[{"hexes": [[0, 0], [0, 1]]}], layout="odd-q")
    after = read(MAKERS[suffix](before), "download", terrains={"Blank": TerrainChoice(None)}).hexmap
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


def test_icy_and_gm_only_terrain_is_chosen_apart():
    content = wxx(EXTRA, tiles={(0, 1): "0\t1\t1\t0\t0\tZ", (0, 2): "0\t1\t0\t1\t0\tZ"})

    def ground(**corrections):
        found = read(content, **corrections).hexmap
        return [getattr(found.terrain_at(Hex(*at)), "name", None) for at in ((0, 1), (0, 2), (1, 0), (2, 0))]

    assert ground() == ["swamp", None, "hills", "plains"]
    chosen = {"Flat Swamp (icy)": "ice", "Flat Swamp (GM only)": "swamp", "Hills (GM only)": "hills"}
    terrains = {name: TerrainChoice(terrain) for name, terrain in chosen.items()}
    assert ground(terrains=terrains) == ["ice", "swamp", "hills", "hills"]
    assert "GM-only terrain is left out" in " ".join(read(content).remarks)


@pytest.mark.parametrize(
    "content",
    [
        wxx(feature("Lair", 150, 150, GM_ONLY)),
        wxx(feature("Lair", 150, 150, label_more=GM_ONLY)),
        wxx(feature("Lair", 150, 150, 'mapLayer="Plots"')),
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
