"""The shapes that are drawn on a map."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from planner.formats.maps.freehand.pen import Pen, is_travelled
from planner.formats.maps.freehand.snapping import Segment
from planner.formats.maps.text_mapper.quoting import as_name
from planner.formats.maps.worldographer.items import ViewLevel
from planner.formats.maps.worldographer.sheet import WorldSheet

_COLOUR = re.compile(r"(\d\.\d+),\d\.\d+,(\d\.\d+)")
_CONTROLS = {"c": (("cx1", "cy1"), ("cx2", "cy2"))}


def draw(sheet: WorldSheet, root: Element, view: ViewLevel) -> None:
    pen = Pen(sheet)
    for shape in root.iterfind("shapes/shape"):
        tags = as_name(shape.get("tags", ""))
        if (scale := view.scale(shape, shape.get("currentShapeViewLevel"), tags)) is None:
            continue
        if shape.get("type", "Path") != "Path":
            sheet.left_out.add("shape", "other than a line", tags)
            continue
        layer = as_name(shape.get("mapLayer", ""))
        style = tags or (layer if is_travelled(layer) else "")
        colour = _COLOUR.match(shape.get("strokeColor", ""))
        is_blue = colour is not None and float(colour[2]) - float(colour[1]) > 0.2
        for path in _paths(sheet, shape, scale):
            pen.draw(style, path, secret=view.is_secret(shape), is_blue=is_blue)


def _paths(sheet: WorldSheet, shape: Element, scale: float) -> Iterator[list[Segment]]:
    path: list[Segment] = []
    last = None
    for mark in shape.iterfind("p"):
        kind, end = mark.get("type", ""), sheet.point(mark.get("x"), mark.get("y"), scale)
        if last is not None and kind != "m":
            controls = (sheet.point(mark.get(x), mark.get(y), scale) for x, y in _CONTROLS.get(kind, ()))
            path.append((last, *controls, end))
        elif path:
            yield path
            path = []
        last = end
    if path:
        yield path
