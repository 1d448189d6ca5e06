"""A map on paper."""

from collections.abc import Sequence
from typing import NamedTuple

from planner.formats.maps.chart import PAPERS, Chart
from planner.formats.maps.drawn.frame import extent
from planner.formats.maps.drawn.legend import HEADING_HEIGHT, heading, legend
from planner.formats.maps.drawn.scene import Item, Scene
from planner.formats.maps.drawn.sheets import bare_map

POINTS_TO_A_PIXEL = 0.55
# A home printer leaves about this much of the paper bare.
_MARGIN = 50
_LARGEST_RADIUS = 64
_SIDE_LEGEND = 280


class Pages(NamedTuple):
    scenes: Sequence[Scene]
    remarks: tuple[str, ...] = ()


class _Placed(NamedTuple):
    items: list[Item]
    corner: complex
    radius: float
    remarks: tuple[str, ...]


def printable(chart: Chart) -> list[complex]:
    """The size of the page within its margins: upright, and on its side."""
    width, height = (points / POINTS_TO_A_PIXEL - 2 * _MARGIN for points in PAPERS[chart.paper])
    return [complex(width, height), complex(height, width)]


def page(area: complex, items: Sequence[Item]) -> Scene:
    return Scene(area.real + 2 * _MARGIN, area.imag + 2 * _MARGIN, Scene(0, 0, items).at(_MARGIN * (1 + 1j)))


def fitted_map(chart: Chart, area: complex, title: str = "", remark: str = "") -> tuple[_Placed, float]:
    """The map as large as fits, with its legend below it or beside it; and how far down they reach."""
    size, room = extent(chart.hexmap.grid), area - 1j * HEADING_HEIGHT
    below, beside = legend(chart, area.real), legend(chart, _SIDE_LEGEND)

    def radius_in(space: complex) -> float:
        return min(space.real / size.real, space.imag / size.imag, _LARGEST_RADIUS)

    shorter, narrower = room - 1j * below.height, room - _SIDE_LEGEND - 20
    is_beside = beside.height <= room.imag and radius_in(narrower) > radius_in(shorter)
    space = narrower if is_beside else shorter
    radius = radius_in(space)
    land, remarks = bare_map(chart, radius)
    corner = complex((space.real - land.width) / 2, HEADING_HEIGHT)
    key = beside if is_beside else below
    key_corner = complex(area.real - key.width, HEADING_HEIGHT + (0 if is_beside else land.height))
    items = [*heading(chart, radius, area.real, title, remark), *land.at(corner), *key.at(key_corner)]
    return _Placed(items, corner, radius, remarks), max(HEADING_HEIGHT + land.height, key_corner.imag + key.height)


def one_page(chart: Chart) -> Pages:
    area = best_way_up(chart)
    placed, _ = fitted_map(chart, area)
    return Pages([page(area, placed.items)], placed.remarks)


def best_way_up(chart: Chart) -> complex:
    size = extent(chart.hexmap.grid)
    return max(printable(chart), key=lambda area: min(area.real / size.real, (area.imag - 200) / size.imag))
