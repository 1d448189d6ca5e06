"""A whole map as one scene."""

from collections.abc import Iterable
from typing import NamedTuple

from planner.core.figures import counted
from planner.formats.chart import Chart
from planner.formats.drawn import fonts, ground, route
from planner.formats.drawn.face import face
from planner.formats.drawn.frame import Frame
from planner.formats.drawn.legend import HEADING_HEIGHT, heading, legend
from planner.formats.drawn.lettering import Lettering
from planner.formats.drawn.rivers import rivers
from planner.formats.drawn.room import Room
from planner.formats.drawn.scene import Item, Scene, Texts
from planner.formats.drawn.ways import barriers, ways

FULL_RADIUS = 30
_MARGIN, _LEAST_WIDTH = 28, 560


class Drawn(NamedTuple):
    """A scene, and a sentence for each thing that found no room in it."""

    scene: Scene
    remarks: tuple[str, ...] = ()


def bare_map(chart: Chart, radius: float) -> Drawn:
    frame, taken, line = Frame(chart, radius), Room(), Room()
    items: list[Item] = [*ground.ground(frame), *face(frame), *rivers(frame), *barriers(frame), *ways(frame)]
    items += ground.numbers(frame)
    lettering = Lettering(frame, taken, line)
    markers = list(route.pins(frame, taken))
    if chart.route:
        items += route.line_of(frame, chart.route, line)
        markers += route.transfers(frame, chart.route, taken)
        markers += route.camps(frame, chart.route, taken)
    items += [*lettering.items(), *markers]
    remarks = []
    if chart.has_numbers and not ground.has_numbers(frame):
        remarks.append("The hexes are too small to show their numbers. A PDF over several pages has them.")
    if lettering.unnamed:
        remarks.append(f"There was no room for {counted(lettering.unnamed, 'name')}.")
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
