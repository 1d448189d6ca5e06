"""A .wxx file, made into a map."""

import re
from collections.abc import Collection
from dataclasses import replace
from xml.etree.ElementTree import Element

from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexes import Hex
from planner.core.map.lengths import Length
from planner.core.text.figures import listed
from planner.formats.maps.common import xml_file
from planner.formats.maps.text_mapper.quoting import as_name
from planner.formats.maps.worldographer import shapes, tiles
from planner.formats.maps.worldographer.items import ViewLevel
from planner.formats.maps.worldographer.places import Places
from planner.formats.maps.worldographer.sheet import PixelFrame, WorldSheet, number
from planner.formats.reading import Corrections, Reading

_SCALE = re.compile(r"(?i)\s*(?:1|one)\s*hex\s*(?:=|is|:)(.*)")


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    root = xml_file.parse(xml_file.unpack(content) if content.startswith(xml_file.GZIP_MARK) else content)
    levels = {grid.get("viewLevel", "WORLD"): grid for grid in root.iterfind("tiles")}
    _check_is_hex_map(root, levels)
    level = corrections.layer or next(iter(levels))
    if level not in levels:
        raise Refused(unknown("zoom level", level, levels))
    sheet = WorldSheet(_frame(root, levels[level]), known_terrains, corrections)
    view = ViewLevel(root, levels, level, sheet)
    tiles.paint(sheet, root, levels[level], view)
    Places(sheet, view).read(root)
    shapes.draw(sheet, root, view)
    sheet.remarks.extend(view.remarks())
    for page in root.iterfind("informations/information"):
        sheet.left_out.add("page", "of world information", as_name(page.get("title", "")))
    if (projection := root.get("mapProjection", "FLAT")) != "FLAT":
        sheet.remarks.append(
            f"The map's projection is {quoted(projection)}. It is read as flat: its edges do not join."
        )
    if len(levels) == 1:
        return sheet.finish(_stated_size(root))
    sheet.remarks.append(f"This is the zoom level {quoted(level)}, of {listed([quoted(name) for name in levels])}.")
    return replace(sheet.finish(), layers=tuple(levels), layer=level)


def _check_is_hex_map(root: Element, levels: Collection[str]) -> None:
    if root.get("type", "").endswith("CONFIG"):
        raise Refused("This is a Worldographer icon pack, not a map. Open a map that you saved in Worldographer.")
    if root.get("hexOrientation") == "SQUARE":
        raise Refused("This map has a square grid, as a battlemat has. Only hex maps can be read.")
    if root.tag != "map" or root.get("hexOrientation") not in ("COLUMNS", "ROWS") or not levels:
        raise Refused("This is not a Worldographer hex map: it has no hexes in columns or rows.")


def _frame(root: Element, grid: Element) -> PixelFrame:
    found = root.find("gridandnumbering")
    numbers = {} if found is None else found.attrib
    first = (
        int(number(numbers.get(key, "0"), "the first hex's number")) for key in ("numberFirstCol", "numberFirstRow")
    )
    return PixelFrame(
        columns=int(number(grid.get("tilesWide"), "the map's width")),
        rows=int(number(grid.get("tilesHigh"), "the map's height")),
        flat_topped=root.get("hexOrientation") == "COLUMNS",
        first=Hex(*first),
        separator=numbers.get("numberSeparator", "."),
        row_comes_first=numbers.get("numberOrder") == "ROW_COL",
    )


def _stated_size(root: Element) -> Length | None:
    """The map key's free text, where it reads like "1 Hex = 6 miles"."""
    key = root.find("mapkey")
    scale = _SCALE.match("" if key is None else key.get("scaleText", ""))
    try:
        return Length.parse(scale[1].rstrip(". ")) if scale else None
    except Refused:
        return None
