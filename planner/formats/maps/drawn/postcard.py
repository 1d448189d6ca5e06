"""A small picture of a party's map, for a chat or a link's preview."""

import numpy as np

from planner.core.cache import MAPS
from planner.core.fog.known_map import KnownMap
from planner.core.map.hexes import Hex
from planner.core.rules.ruleset import Ruleset
from planner.formats.maps.chart import Chart, Route
from planner.formats.maps.drawn import png
from planner.formats.maps.drawn.frame import extent
from planner.formats.maps.drawn.sheets import bare_map
from planner.formats.reports.report import Report

_WIDTH, _HEIGHT = 1200, 630
_LARGEST_RADIUS = 48
# How far from the party it can show, in columns and rows: of the known ground, and of a route.
_GROUND, _ROUTE = (20, 10), (120, 60)


@MAPS.keeps(len)
def postcard(
    known: KnownMap,
    rules: Ruleset,
    party: tuple[str, Hex],
    path: tuple[Hex, ...] = (),
    camps: tuple[tuple[int, Hex], ...] = (),
) -> bytes:
    """A PNG of the country round the path or, with none, of what is known round the party."""
    grid, (_, here) = known.grid, party
    centre = _within(here, grid.origin, grid.hex_at(grid.rows - 1, grid.columns - 1))
    path = tuple(at for at in path if at in grid and _is_near(at, centre))
    route = Route(path, (), [camp for camp in camps if camp[1] in path], Report("", "", [])) if path else None
    shown = path or _seen_round(centre, known)
    shape = _WIDTH / _HEIGHT * (1.15 if grid.layout.flat_topped else 0.87)
    chart = Chart(known, rules, route=route, parties=[party]).around([centre, *shown], shape)
    size = extent(chart.hexmap.grid)
    return png.paint(bare_map(chart, min(_WIDTH / size.real, 1.4 * _HEIGHT / size.imag, _LARGEST_RADIUS)).scene, 1)


def _seen_round(centre: Hex, known: KnownMap) -> list[Hex]:
    row, column = known.grid.index(centre)
    top, left = max(row - _GROUND[1], 0), max(column - _GROUND[0], 0)
    seen = np.argwhere(known.sight[top : row + _GROUND[1] + 1, left : column + _GROUND[0] + 1])
    return [known.grid.hex_at(top + down, left + across) for down, across in seen.tolist()]


def _is_near(at: Hex, centre: Hex) -> bool:
    return abs(at.column - centre.column) <= _ROUTE[0] and abs(at.row - centre.row) <= _ROUTE[1]


def _within(at: Hex, low: Hex, high: Hex) -> Hex:
    return Hex(min(max(at.column, low.column), high.column), min(max(at.row, low.row), high.row))
