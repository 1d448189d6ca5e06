"""Where hexes and objects lie, in Tiled's pixels. A point is a complex number, x + yj, with y downwards."""

from cmath import rect
from collections.abc import Sequence
from math import radians

from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Hex, Layout
from planner.formats.maps.common.left_out import LeftOut
from planner.formats.maps.freehand.snapping import centre_near
from planner.formats.maps.tiled.document import Map, Object

_NEAR_CENTRE = 0.2


def layout_of(file: Map) -> Layout:
    return Layout(f"{file.staggerindex}-{'q' if file.staggeraxis == 'x' else 'r'}")


class Canvas:
    """The map's pixels, laid over the draft. `offset` is that of the layer that has the terrain."""

    def __init__(self, draft: MapBuilder, file: Map, offset: complex) -> None:
        self.draft, self.layout = draft, layout_of(file)
        self.left_out = LeftOut()
        self._offset = offset
        tile = self._turned(complex(file.tilewidth, file.tileheight))
        # Tiled rounds its steps down to whole pixels, which adds up across a large map.
        self._line_step, self._hex_step = (tile.real + file.hexsidelength) // 2, tile.imag // 2 * 2
        self._first_centre = complex(tile.real / 2, self._hex_step / (1 if file.staggerindex == "even" else 2))

    def point(self, pixel: complex) -> complex:
        """As `snapping` has it."""
        away = self._turned(pixel - self._offset) - self._first_centre
        line = away.real / self._line_step
        return self._turned(complex(line, away.imag / self._hex_step - line / 2))

    def hex_centred(self, centre: complex) -> Hex:
        q, r = int(centre.real), int(centre.imag)
        skewed_q, skewed_r = self.layout.axial(q, r)
        return Hex(2 * q - skewed_q, 2 * r - skewed_r)

    def hex_at(self, pixel: complex) -> Hex:
        return self.hex_centred(centre_near(self.point(pixel)))

    def hex_under(self, thing: Object, alignments: Sequence[str], offset: complex) -> Hex:
        """Of several alignments, the first that centres the object on a hex is taken to be its own."""
        points = [self.point(middle(thing, alignment) + offset) for alignment in alignments]
        centred = (point for point in points if abs(point - centre_near(point)) < _NEAR_CENTRE)
        return self.hex_centred(centre_near(next(centred, points[0])))

    def _turned(self, point: complex) -> complex:
        """A pointy-topped map is a flat-topped one with its axes swapped."""
        return point if self.layout.flat_topped else complex(point.imag, point.real)


def outline(thing: Object) -> list[complex]:
    """A polyline's points, or a polygon's with its first point again."""
    points = thing.polyline or [*thing.polygon, *thing.polygon[:1]]
    return [_placed(thing, complex(point.x, point.y)) for point in points]


def middle(thing: Object, alignment: str) -> complex:
    """`alignment` says where on a tile object its own point is. That of any other object is at its top left."""
    if points := outline(thing):
        if thing.polyline:
            return (points[len(points) // 2] + points[(len(points) - 1) // 2]) / 2
        return sum(points[1:]) / len(points[1:])
    if not thing.gid:
        alignment = "topleft"
    elif alignment == "unspecified":
        alignment = "bottomleft"
    right = alignment.endswith("left") - alignment.endswith("right")
    down = alignment.startswith("top") - alignment.startswith("bottom")
    return _placed(thing, complex(right * thing.width, down * thing.height) / 2)


def _placed(thing: Object, point: complex) -> complex:
    return complex(thing.x, thing.y) + point * rect(1, radians(thing.rotation))
