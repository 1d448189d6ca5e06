"""Each hex's terrain, and the extra terrain that 2025's layers lay over it."""

import re
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted
from planner.formats.maps.common.secrecy import is_secret, yes_or_no
from planner.formats.maps.text_mapper.quoting import as_name
from planner.formats.maps.worldographer.items import ViewLevel, short_name
from planner.formats.maps.worldographer.sheet import PixelFrame, WorldSheet, WorldTile

# Terrain, elevation, icy and GM-only. Resources follow.
_TILE = re.compile(r"(\S+)(?:\t[^\t\n]*\t([^\t\n]*)\t([^\t\n]*))?.*")


def paint(sheet: WorldSheet, root: Element, level: Element, view: ViewLevel) -> None:
    tiles, positions = _ground(root, level, sheet.frame)
    if level is root.find("tiles"):
        for at, tile in _extras(sheet, root, view):
            row, column = sheet.draft.grid.index(at)
            position = column * sheet.frame.rows + row
            tiles.append(tile._replace(is_gm_only=tile.is_gm_only or tiles[positions[position]].is_gm_only))
            positions[position] = len(tiles) - 1
    else:
        for _ in root.iterfind("extraTerrain/mapLayer/terrainAndLocation"):
            sheet.left_out.add("extra tile", "of another zoom level")
    sheet.paint(tiles, positions)


def _ground(root: Element, level: Element, frame: PixelFrame) -> tuple[list[WorldTile], list[int]]:
    columns = level.findall("tilerow")
    if len(columns) != frame.columns:
        raise Refused(f"The file is damaged: it has {counted(len(columns), 'column')} of hexes, not {frame.columns:,}.")
    kinds: dict[tuple[str, ...], int] = {}
    positions = []
    for count, column in enumerate(columns, 1):
        lines = islice(_TILE.finditer(column.text or ""), frame.rows + 1)
        positions += [kinds.setdefault(line.groups(), len(kinds)) for line in lines]
        if len(positions) != count * frame.rows:
            raise Refused(f"The file is damaged: column {count:,} does not have {counted(frame.rows, 'hex', 'hexes')}.")
    fields = root.findtext("terrainmap", "").strip().split("\t")
    names = dict(zip(map(str.strip, fields[1::2]), fields[::2], strict=False))
    for index, icy, _ in kinds:
        if index not in names:
            raise Refused(f"The file is damaged: a hex has the terrain {quoted(index)}, which the file does not name.")
        if icy is None:
            raise Refused("The file is damaged: a hex's line has too few parts.")
    return [_tile(names[index], icy, is_secret(gm_only)) for index, icy, gm_only in kinds], positions


def _extras(sheet: WorldSheet, root: Element, view: ViewLevel) -> Iterator[tuple[Hex, WorldTile]]:
    """From the bottom layer up: the file lists its layers from the top down."""
    depths = {name: depth for depth, name in enumerate(view.layers)}
    layers = root.findall("extraTerrain/mapLayer")
    for layer in sorted(layers, key=lambda layer: -depths.get(layer.get("name", ""), 0)):
        for extra in layer.iterfind("terrainAndLocation"):
            x, _, y = extra.get("location", "").partition(",")
            # The location is the top left of the hex's box.
            at = sheet.hex_at(sheet.point(x, y) - sheet.point("0", "0"))
            if at not in sheet.draft.grid:
                sheet.left_out.add("tile", "off the map")
                continue
            is_gm_only = is_secret(extra.get("gmOnly", "")) or layer.get("name") in view.hidden_layers
            if not (tile := _tile(extra.get("name"), extra.get("icy"), is_gm_only)).is_blank:
                yield at, tile


def _tile(name: str | None, icy: str | None, is_gm_only: bool) -> WorldTile:
    return WorldTile(as_name(short_name(name)), bool(yes_or_no(icy or "")), is_gm_only)
