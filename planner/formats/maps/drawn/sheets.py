"""A whole map as one scene."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from planner.core.text.figures import counted
from planner.core.work import spend
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn import fonts, ground, route
from planner.formats.maps.drawn.face import face
from planner.formats.maps.drawn.frame import Frame, extent
from planner.formats.maps.drawn.legend import HEADING_HEIGHT, heading, legend
from planner.formats.maps.drawn.lettering import Lettering
from planner.formats.maps.drawn.rivers import rivers
from planner.formats.maps.drawn.room import Room
from planner.formats.maps.drawn.scene import Item, Scene, Texts
from planner.formats.maps.drawn.ways import barriers, ways

FULL_RADIUS = 30
_LARGEST_RADIUS, _SMALL_MAP_PIXELS = 96, 4_000_000
_MARGIN, _LEAST_WIDTH = 28, 560


class Drawn(NamedTuple):
    """A scene, and a sentence for each thing that found no room in it."""

    scene: Scene
    remarks: tuple[str, ...] = ()


class _Marks(NamedTuple):
    """All that is put on the land, and competes for room."""

    items: list[Item]
    lettering: Lettering
    unnumbered_camps: int


def _marks(frame: Frame) -> _Marks:
    spend()
    taken, line, journey = Room(), Room(), frame.chart.route
    lettering = Lettering(frame, taken, line)
    markers = list(route.pins(frame, taken))
    if not journey:
        return _Marks([*lettering.items(), *markers], lettering, 0)
    course = list(route.line_of(frame, journey, line))
    markers += route.transfers(frame, journey, taken)
    camps = route.camps(frame, journey, taken)
    return _Marks([*course, *camps.leaders, *lettering.items(), *camps.numbers, *markers], lettering, camps.unnumbered)


def roomy_radius(chart: Chart) -> float:
    """A small map's hexes grow until each name has room for one line of full size."""
    size = extent(chart.hexmap.grid)
    largest = min(sqrt(_SMALL_MAP_PIXELS / (size.real * size.imag)), _LARGEST_RADIUS)
    radius: float = FULL_RADIUS
    while radius < largest and _marks(Frame(chart, radius)).lettering.is_cramped:
        radius = min(1.25 * radius, largest)
    return radius


def bare_map(chart: Chart, radius: float) -> Drawn:
    frame = Frame(chart, radius)
    marks, lettering, unnumbered = _marks(frame)
    items: list[Item] = []
    for layer in (ground.ground, face, rivers, barriers, ways, ground.numbers):
        spend()
        items += layer(frame)
    items += marks
    remarks = []
    if chart.has_numbers and not ground.has_numbers(frame):
        remarks.append("The hexes are too small to show their numbers. A PDF over several pages has them.")
    if lettering.unnamed:
        remarks.append(f"There was no room for {counted(lettering.unnamed, 'name')}.")
    if unnumbered:
        remarks.append(f"There was no room to number {counted(unnumbered, 'camp')}.")
    scene = Scene(frame.size.real, frame.size.imag, [item for item in items if len(item.points)])
    return Drawn(scene, tuple(remarks))


def poster(chart: Chart, radius: float) -> Drawn:
    """With its title and legend, on a sheet as large as it needs."""
    land, remarks = bare_map(chart, radius)
    width = max(land.width, _LEAST_WIDTH)
    key, top = legend(chart, width), HEADING_HEIGHT + 14
    items = [*heading(chart, radius, width), *land.at(complex((width - land.width) / 2, top))]
    whole = Scene(width, top + land.height + key.height, items + key.at(1j * (top + land.height)))
    return Drawn(Scene(width + 2 * _MARGIN, whole.height + 2 * _MARGIN, whole.at(_MARGIN * (1 + 1j))), remarks)


def missing_letters(scenes: Iterable[Scene]) -> tuple[str, ...]:
    texts = ("".join(item.words) for scene in scenes for item in scene.items if isinstance(item, Texts))
    letters = " ".join(fonts.unprintable("".join(texts))[:12])
    return (f"The typeface lacks some letters, such as {letters}. An SVG keeps them.",) if letters else ()
