import gzip
import json
import zlib
from base64 import b64encode
from dataclasses import replace

import numpy as np
import pytest

from planner.core.errors import Refused
from planner.core.map.hexes import Grid, Hex, Layout
from planner.core.map.hexmap import Label, MapTerrain, Place, Secret, Way
from planner.core.map.lengths import Length
from planner.core.map.lines import river_lines, way_lines
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.maps.map_files import read_map
from planner.formats.maps.tiled.layers import zstd
from planner.formats.reading import Corrections
from tests.making import RULES

GRID = {"orientation": "hexagonal", "tilewidth": 40, "tileheight": 30, "hexsidelength": 20, "staggeraxis": "x"}
TILES = '<tileset firstgid="1" name="land"><tile id="0" type="grass"/><tile id="1" class="forest"/></tileset>'
CELLS = [1, 2, 0, 0xF0000002, 0x10000001, 1]
PACKED = np.array(CELLS, "<u4").tobytes()
PICTURE = [["plains", "forest", None], ["forest", "plains", "plains"]]


def tmx(*parts, width=3, height=2, **attributes):
    attributes = " ".join(f'{key}="{value}"' for key, value in (GRID | attributes).items())
    return f'<map width="{width}" height="{height}" {attributes}>{"".join(parts)}</map>'


def layer(cells, name="Tiles", form='encoding="csv"', width=3, height=2, more=""):
    text = cells if isinstance(cells, str) else ",\n".join(map(str, cells))
    return f'<layer name="{name}" width="{width}" height="{height}" {more}><data {form}>\n{text}\n</data></layer>'


def tmj(*layers, **parts):
    tiles = {"firstgid": 1, "tiles": [{"id": 0, "type": "grass"}, {"id": 1, "class": "forest"}]}
    return json.dumps({**GRID, "width": 3, "height": 2, "tilesets": [tiles], "layers": layers, **parts})


def json_layer(**parts):
    return {"type": "tilelayer", "name": "Tiles", "width": 3, "height": 2, **parts}


def base64(content):
    return b64encode(content).decode()


def read(text, **corrections):
    name = "map.json" if text.startswith("{") else "map.tmx"
    return read_map(text.encode(), name, RULES.terrains, Corrections(size=Length.parse("6 mi"), **corrections))


def picture(hexmap):
    return [[hexmap.terrains[code - 1].name if code else None for code in row] for row in hexmap.terrain.tolist()]


def with_objects(objects, group="", tiles=TILES, **attributes):
    field = layer([1] * 100, width=10, height=10)
    return tmx(tiles, field, f"<objectgroup {group}>{objects}</objectgroup>", width=10, height=10, **attributes)


def properties(**values):
    return "<properties>" + "".join(f'<property name="{k}" value="{v}"/>' for k, v in values.items()) + "</properties>"


FORMS = {
    "csv": tmx(TILES, layer(CELLS)),
    "tags": tmx(TILES, layer("".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in CELLS), form="")),
    "base64": tmx(TILES, layer(base64(PACKED), form='encoding="base64"')),
    "zlib": tmx(TILES, layer(base64(zlib.compress(PACKED)), form='encoding="base64" compression="zlib"')),
    "gzip": tmx(TILES, layer(base64(gzip.compress(PACKED, mtime=0)), form='encoding="base64" compression="gzip"')),
    "zstd": tmx(TILES, layer(base64(zstd.compress(PACKED)), form='encoding="base64" compression="zstd"')),
    "json": tmj(json_layer(data=CELLS)),
    "json zlib": tmj(json_layer(data=base64(zlib.compress(PACKED)), encoding="base64", compression="zlib")),
    "json chunks": tmj(json_layer(chunks=[{"x": 0, "y": 0, "width": 3, "height": 2, "data": CELLS}]), infinite=True),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_encoding_gives_the_same_map_however_tiles_are_flipped(form):
    assert picture(read(FORMS[form]).hexmap) == PICTURE


def test_an_infinite_map_is_as_large_as_what_is_painted():
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk><chunk x="0" y="0" width="2" height="1">1,0</chunk>'
    )
    hexmap = read(tmx(TILES, layer("", "Empty"), layer(chunks), infinite=1, width=40, height=40)).hexmap
    assert hexmap.grid == Grid(Layout.ODD_Q, Hex(-1, -1), 2, 2)
    assert picture(hexmap) == [["forest", None], [None, "plains"]]


@pytest.mark.parametrize(
    ("axis", "index", "layout", "centres"),
    [
        ("x", "odd", "odd-q", [(80, 45), (110, 60)]),
        ("x", "even", "even-q", [(80, 60), (110, 45)]),
        ("y", "odd", "odd-r", [(120, 40), (160, 40)]),
        ("y", "even", "even-r", [(100, 40), (140, 40)]),
    ],
)
def test_each_stagger_and_where_its_objects_fall(axis, index, layout, centres):
    near = [(x + right, y + down) for x, y in centres for right, down in [(-9, -12), (9, -12), (-9, 12), (9, 12)]]
    objects = "".join(f'<object name="Wick" x="{x}" y="{y}"/>' for x, y in near)
    hexmap = read(with_objects(objects, staggeraxis=axis, staggerindex=index)).hexmap
    assert hexmap.grid.layout == layout
    assert [place.hex for place in hexmap.places] == [(2, 1)] * 4 + [(3, 1)] * 4


@pytest.mark.parametrize(
    ("layers", "likeliest"),
    [
        ([layer([9] * 6, "Fog"), layer([8] * 6, "terrain", more='visible="0"')], "terrain"),
        ([layer([9] * 6, "Hexes"), layer([1] * 6, "Old terrain", more='visible="0"')], "All visible layers"),
        ([layer([0] * 6, "Ground"), f'<group name="North">{layer(CELLS)}</group>'], "North/Tiles"),
        ([layer(CELLS, more='visible="0"'), layer(CELLS)], "All visible layers"),
    ],
)
def test_the_likeliest_layer_is_read(layers, likeliest):
    assert read(tmx(TILES, *layers)).layer == likeliest


def test_the_gm_picks_the_layer_and_corrects_its_terrains():
    text = tmx(TILES, layer(CELLS, "Ground"), layer([7, 7, 8, 0, 0, 0], "Old"), layer([0] * 6, "Bare"), "<imagelayer/>")
    reading = read(text, layer="Old", terrains={"land #6": TerrainChoice("sea")}, layout=Layout.EVEN_R)
    assert (reading.layer, reading.layers) == ("Old", ("All visible layers", "Ground", "Old", "Bare"))
    assert [(row.name, row.count) for row in reading.terrains] == [("land #6", 2), ("land #7", 1)]
    assert (picture(reading.hexmap)[0], reading.hexmap.grid.layout) == (["sea", "sea", "land #7"], "even-r")
    assert reading.remarks == (
        "Terrain that the rules lack keeps its name, and is priced like another: “land #7” like plains.",
        "Left out: 1 layer of tiles other than “Old” (“Ground”); 1 layer holding a picture.",
    )
    for name, cause in [("Bare", "has no tiles"), ("Grund", "Did you mean “Ground”")]:
        with pytest.raises(Refused, match=cause):
            read(text, layer=name)


NESTED = f'<properties><property name="Info" type="class">{properties(cost=2, kind="Marsh")}</property></properties>'
WANG = (
    '<wangsets><wangset><wangcolor name="Sand"/><wangcolor name="Sea"/><wangtile tileid="1" wangid="0,1,0,2,0,2,0,2"/>'
)


@pytest.mark.parametrize(
    ("inside", "name", "terrain"),
    [
        (f'<tile id="1" type="forest">{properties(Terrain="Blight")}</tile>', "Blight", ("Blight", "plains")),
        (f'<tile id="1">{NESTED}</tile>', "Marsh", ("marsh",)),
        (f'<tile id="1">{properties(ice="false", swamp="true")}</tile>', "swamp", ("swamp",)),
        ('<tile id="1" type="Tile"><image source="forest/tileSnow.png"/></tile>', "tileSnow", ("snow",)),
        ('<tile id="0" type="Odd"/><tile id="1" type="Odd"/>', "Odd #1", ("Odd #1", "plains")),
        (f"{WANG}</wangset></wangsets>", "Sea", ("sea",)),
        ('<terraintypes><terrain name="Bog"/></terraintypes><tile id="1" terrain="0,,0,"/>', "Bog", ("marsh",)),
        ('<image source="art\\desert.png"/>', "set #1", ("set #1", "desert")),
    ],
)
def test_a_tile_is_named_from_its_tileset_whether_embedded_or_given(inside, name, terrain):
    tileset = f'<tileset firstgid="4" name="set">{inside}</tileset>'
    linked = tmx(TILES, '<tileset firstgid="4" source="../Set.tsx"/>', layer([5] * 6))
    for reading in read(tmx(TILES, tileset, layer([5] * 6))), read(linked, companions={"set.tsx": tileset.encode()}):
        (only,) = reading.hexmap.terrains
        assert (reading.terrains[0].name, replace(only, own=None)) == (name, MapTerrain(*terrain))


def test_nameless_tiles_have_colours_of_their_own_until_the_gm_says_what_they_are_like():
    chosen = {"tileset #5": TerrainChoice("sea", keeps_name=True)}
    *nameless, sea = read(tmx(layer(range(1, 7))), terrains=chosen).hexmap.terrains
    assert len({RULES.look(terrain).colour for terrain in nameless}) == 5
    assert sea == MapTerrain("tileset #5", "sea")


def test_a_tileset_is_read_only_if_it_is_given(tmp_path):
    tile = {"id": 0, "properties": [{"name": "Biome", "type": "class", "value": {"kind": "Jungle"}}]}
    (path := tmp_path / "hills.tsj").write_text(json.dumps({"type": "tileset", "tiles": [tile]}))
    text = tmj(json_layer(data=[1] * 6), tilesets=[{"firstgid": 1, "source": str(path)}])
    assert read(text).hexmap.terrains == (MapTerrain("hills"),)
    assert "never fetched: “hills.tsj”" in read(text).remarks[0]
    assert read(text, companions={path.name: path.read_bytes()}).hexmap.terrains == (MapTerrain("jungle"),)
    assert "not use these files: “sea.tsj”" in read(text, companions={"sea.tsj": path.read_bytes()}).remarks[1]
    with pytest.raises(Refused, match=r"“hills.tsx”: This is not a Tiled tileset"):
        read(text, companions={"hills.tsx": FORMS["csv"].encode()})


def test_the_commonest_of_very_many_tiles_keep_their_names():
    hexmap = read(tmx(layer([*range(1, 400), 399], width=20, height=20), width=20, height=20)).hexmap
    assert picture(hexmap)[-1][-3:] == ["other plains", "tileset #398", "tileset #398"]


@pytest.mark.parametrize(
    ("thing", "place"),
    [
        ('name="Wick" type="Keep" x="60" y="30" width="40" height="30">', Place("Wick", (2, 1), "castle")),
        ('name="Wick" x="100" y="60" width="40" height="30" rotation="180">', Place("Wick", (2, 1))),
        ('gid="2147483649" x="60" y="60" width="40" height="30">', Place("", (2, 1), "tower")),
        ('gid="2" x="80" y="45" width="40" height="30">', Place("", (2, 1), "cave", secret=True)),
        ('class="Cairn" x="80" y="45" visible="0">', Place("", (2, 1), "cairn", secret=True)),
        (f'name="A" x="80" y="45">{properties(isGMOnly="true")}', Place("A", (2, 1), secret=True)),
        (f'name="A" x="80" y="45">{properties(secret="false", gm_notes="Rats")}', Place("A", (2, 1), gm_notes="Rats")),
        ('name="A" x="20" y="15"><polygon points="0,0 120,0 60,90"/>', Place("A", (2, 1))),
        ('x="80" y="45" visible="0"><text>Lair</text>', Place("Lair", (2, 1), secret=True)),
        ('template="kinds/inn.tx" x="80" y="45">', Place("", (2, 1), "inn", secret=True)),
    ],
)
def test_objects_become_places(thing, place):
    tiles = (
        '<tileset firstgid="1"><tile id="0"><image source="tower.png"/></tile></tileset>'
        f'<tileset firstgid="2" objectalignment="center"><tile id="0" type="cave">{properties(gm=1)}</tile></tileset>'
    )
    assert read(with_objects(f"<object {thing}</object>", tiles=tiles)).hexmap.places == (place,)


@pytest.mark.parametrize("group", [{"visible": False}, {"name": "GM only"}, {"properties": {"secret": True}}])
def test_a_group_moves_and_hides_what_is_in_it(group):
    objects = {"type": "objectgroup", "offsetx": 30, "objects": [{"name": "Lair", "x": 20.5, "y": 15}]}
    text = tmj(json_layer(data=CELLS), {"type": "group", "offsetx": 30, "offsety": 30, "layers": [objects], **group})
    assert read(text).hexmap.places == (Place("Lair", Hex(2, 1), secret=True),)


def test_half_a_character_does_not_reach_the_map():
    thing = {"name": "Wick\ud800", "x": 20, "y": 15, "properties": {"notes": "Rats\ud800\0"}}
    hexmap = read(tmj(json_layer(data=CELLS), {"type": "objectgroup", "objects": [thing]})).hexmap
    assert hexmap.places == (Place("Wick", Hex(0, 0), gm_notes="Rats?"),)


LINES = with_objects(
    '<object name="Salt Road" x="20" y="15"><polyline points="0,0 0,60"/></object>'
    '<object type="river" x="80" y="75"><polyline points="0,0 0,-60"/></object>'
    '<object x="140" y="15"><polyline points="0,0 0,30"/></object>'
    '<object name="Elf path" x="200" y="15" visible="0"><polyline points="0,0 0,30"/></object>'
    '<object name="Styx" type="river" x="260" y="15" visible="0"><polyline points="0,0 0,30"/></object>'
    '<object type="border" x="260" y="15"><polyline points="0,0 0,30"/></object>'
    '<object x="80" y="45"><text>The Downs</text></object><object x="1" y="1"/><object name="Far" x="-99"/>',
    group='name="Trails"',
)


def test_polylines_become_ways_and_rivers():
    reading = read(LINES)
    hexmap = reading.hexmap
    assert list(way_lines(hexmap)) == [(Way.ROAD, [(0, 0), (0, 1), (0, 2)]), (Way.TRAIL, [(4, 0), (4, 1)])]
    assert river_lines(hexmap) == [[(2, 2), (2, 1), (2, 0)]]
    assert hexmap.secrets == (Secret(Way.PATH, ((6, 0), (6, 1))),)
    assert hexmap.labels == (Label("Salt Road", (0, 1)), Label("The Downs", (2, 1)))
    for part in ["1 GM-only river", "1 line drawn as “border”", "1 object with no name", "1 object off the map"]:
        assert part in reading.remarks[-1]


BOMB = layer(base64(zlib.compress(bytes(10**6))), form='encoding="base64" compression="zlib"')
FAR_APART = "".join(f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (0, 5000))
REFUSALS = {
    "a square grid": tmx(layer(CELLS), orientation="orthogonal"),
    "an isometric grid": tmj(orientation="staggered"),
    "“lzma”.*Tile Layer Format": tmx(layer("AAAA", form='encoding="base64" compression="lzma"')),
    "cannot be unpacked": tmx(layer("AAAAAAAA", form='encoding="base64" compression="zstd"')),
    "its size allows": tmx(layer(base64(zstd.compress(bytes(10**6))), form='encoding="base64" compression="zstd"')),
    "cut short": FORMS["csv"][:-20],
    "ends too early": FORMS["json"][:-1],
    "“Tiles”: It has 5 tiles": tmx(layer(CELLS[:5])),
    "tiles are damaged": tmx(layer([1, 2, "x", 1, 1, 1])),
    "more tiles than its size": tmx(BOMB),
    "no tiles in any layer": tmx(layer([0] * 6)),
    "“tilewidth” must be a whole number": tmx(layer(CELLS), tilewidth="wide"),
    "the most is 1,000,000": tmx(layer(CELLS), width=1001, height=1000),
    "5,001 by 5,001": tmx(layer(FAR_APART), infinite=1),
    "more than 200 MB": tmx(*[layer("1", width=1000, height=1000)] * 60),
    "more than 1,000 layers": tmx(f"<group>{'<layer/>' * 600}</group>" * 2),
    "nested more than": tmx("<group>" * 60, "</group>" * 60),
    "hexes long": with_objects('<object type="road"><polyline points="0,0 0,99999999"/></object>'),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Refused, match=cause):
        read(REFUSALS[cause])
