"""A map written as other tools would save it, for the benchmark and for tests. Only terrain is in every format."""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from io import BytesIO
from xml.sax.saxutils import escape

from openpyxl import Workbook

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.map.lines import river_lines, way_lines

_TILED_GRID = {"orientation": "hexagonal", "tilewidth": 32, "tileheight": 28, "hexsidelength": 16, "staggeraxis": "x"}


def _names(hexmap: HexMap) -> list[str]:
    return ["Blank", *(terrain.name for terrain in hexmap.terrains)]


def _centre(hexmap: HexMap, at: Hex) -> tuple[int, int]:
    row, column = hexmap.grid.index(at)
    return 150 + 225 * column, 150 + 300 * row + 150 * (column % 2)


def _lines(hexmap: HexMap) -> Iterator[tuple[str, list[tuple[int, int]]]]:
    ways = [(kind.word, hexes) for kind, hexes in way_lines(hexmap)]
    for word, hexes in [*ways, *(("river", hexes) for hexes in river_lines(hexmap))]:
        yield word, [_centre(hexmap, at) for at in hexes]


def wxx(hexmap: HexMap) -> bytes:
    names = "\t".join(f"Classic/{name}\t{code}" for code, name in enumerate(_names(hexmap)))
    parts = [f'<map type="WORLD" hexOrientation="COLUMNS"><terrainmap>{names}</terrainmap>']
    parts.append(f'<tiles viewLevel="WORLD" tilesWide="{hexmap.grid.columns}" tilesHigh="{hexmap.grid.rows}">')
    for column in hexmap.terrain.T.tolist():
        parts += ["<tilerow>", *(f"{code}\t1\t0\t0\t0\tZ" for code in column), "</tilerow>"]
    parts.append("</tiles><features>")
    for place in hexmap.places:
        x, y = _centre(hexmap, place.hex)
        label = f"<label>{escape(place.name)}</label>"
        parts.append(f'<feature type="{place.kind}"><location x="{x}" y="{y}"/>{label}</feature>')
    parts.append("</features><shapes>")
    for word, points in _lines(hexmap):
        parts += [f'<shape type="Path" tags="{word}">', *(f'<p x="{x}" y="{y}"/>' for x, y in points), "</shape>"]
    return gzip.compress("\n".join([*parts, "</shapes></map>"]).encode("utf-16"), 1, mtime=0)


def hxm(hexmap: HexMap) -> bytes:
    names = _names(hexmap)
    lines = [f"{hexmap.grid.columns},{hexmap.grid.rows},48x42,id:1,truecolumns Hexographer", "hexes"]
    lines += [f"{names[code]}\televation:0\thasfeatures:0" for code in hexmap.terrain.T.ravel().tolist()]
    for word, points in _lines(hexmap):
        lines.append("\t".join(["Line", word, *"-----", *(f"{x},{y}" for x, y in points)]))
    return "\n".join(lines).encode("utf-16")


def tmx(hexmap: HexMap) -> bytes:
    size = f'width="{hexmap.grid.columns}" height="{hexmap.grid.rows}"'
    grid = " ".join(f'{key}="{value}"' for key, value in _TILED_GRID.items())
    tiles = "".join(f'<tile id="{index}" type="{terrain.name}"/>' for index, terrain in enumerate(hexmap.terrains))
    cells = b64encode(zlib.compress(hexmap.terrain.astype("<u4").tobytes())).decode()
    return (
        f'<map {grid} staggerindex="odd" {size}><tileset firstgid="1" name="land">{tiles}</tileset>'
        f'<layer name="Land" {size}><data encoding="base64" compression="zlib">{cells}</data></layer></map>'
    ).encode()


def tmj(hexmap: HexMap) -> bytes:
    size = {"width": hexmap.grid.columns, "height": hexmap.grid.rows}
    tiles = [{"id": index, "type": terrain.name} for index, terrain in enumerate(hexmap.terrains)]
    layer = {"type": "tilelayer", "name": "Land", **size, "data": hexmap.terrain.ravel().tolist()}
    parts = {"staggerindex": "odd", "tilesets": [{"firstgid": 1, "name": "land", "tiles": tiles}], "layers": [layer]}
    return json.dumps({**_TILED_GRID, **size, **parts}).encode()


def _grid_of_names(hexmap: HexMap) -> list[list[str]]:
    names = ["", *_names(hexmap)[1:]]
    return [[names[code] for code in row] for row in hexmap.terrain.tolist()]


def tsv(hexmap: HexMap) -> bytes:
    return "\n".join(map("\t".join, _grid_of_names(hexmap))).encode()


def xlsx(hexmap: HexMap) -> bytes:
    book, file = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet("Map")
    for row in _grid_of_names(hexmap):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


MAKERS: dict[str, Callable[[HexMap], bytes]] = {f".{make.__name__}": make for make in (wxx, hxm, tmx, tmj, tsv, xlsx)}
