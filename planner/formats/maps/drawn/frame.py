"""Where a chart's hexes fall, at one size. Sides and corners are numbered as in static/js/map/grid.js."""

from cmath import rect
from collections.abc import Callable, Iterator
from math import radians, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import SIDES, Grid, Hex
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn.art import WHITE, colour
from planner.formats.maps.drawn.scene import Colour, Points, Stamps, Symbol

HEX_SPAN = sqrt(3)
_PALE_WATER, _PALE_FOG = "#e2edf4", "#eeece8"


def extent(grid: Grid) -> complex:
    """The width and height that a grid takes up at most, in hex radii."""
    if grid.layout.flat_topped:
        return complex(1.5 * grid.columns + 0.5, HEX_SPAN * (grid.rows + 0.5))
    return complex(HEX_SPAN * (grid.columns + 0.5), 1.5 * grid.rows + 0.5)


def box_round(points: Points) -> tuple[complex, complex]:
    """Its top left corner and its bottom right."""
    return complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())


class Frame:
    def __init__(self, chart: Chart, radius: float) -> None:
        self.chart, self.hexmap, self.radius = chart, chart.hexmap, radius
        self.grid = grid = chart.hexmap.grid
        self.size = extent(grid) * radius
        first = 30 if grid.layout.flat_topped else 0
        self.middles = [rect(radius * HEX_SPAN / 2, radians(first - 60 * side)) for side in SIDES]
        self.corners = [rect(radius, radians(first + 30 - 60 * corner)) for corner in range(7)]
        rows, columns = np.indices(grid.shape, np.int64)
        q, r = grid.layout.axial(columns + grid.origin.column, rows + grid.origin.row)
        centres: Points = 2 * (q * self.middles[0] + r * self.middles[5])
        low, high = box_round(centres)
        self.centres: Points = centres + (self.size - low - high) / 2
        self.looks = {code: chart.rules.look(terrain) for code, terrain in enumerate(self.hexmap.terrains, 1)}
        self.is_fog = chart.fog != 0
        self.is_known = (self.hexmap.terrain != 0) & ~self.is_fog
        is_water = np.array([False, *(look.water for look in self.looks.values())])
        self.is_water = is_water[self.hexmap.terrain] & self.is_known

    def centre(self, at: Hex) -> complex:
        return complex(self.centres[self.grid.index(at)])

    def ground(self, code: int) -> Colour:
        saves_ink, look = self.chart.saves_ink, self.looks[code]
        if self.hexmap.terrains[code - 1].is_guess:
            return colour(_PALE_FOG if saves_ink else "parchment")
        if saves_ink:
            return colour(_PALE_WATER) if look.water else WHITE
        return colour(look.colour)

    def beyond(self, mask: NDArray[np.bool_], side: int) -> NDArray[np.bool_]:
        return self.grid.across(mask.view(np.uint8), side) > 0

    def stamps(self, where: NDArray[np.bool_], make: Callable[..., Symbol], *traits: Any) -> Iterator[Stamps]:
        """One symbol for all the hexes that are alike in `traits`: layers of small numbers, which `make` is given."""
        if not where.any():
            return
        values = [np.broadcast_to(trait, where.shape)[where].astype(np.int64) for trait in traits]
        keys = np.ravel_multi_index(values, [int(value.max()) + 1 for value in values])
        order, centres = np.argsort(keys, kind="stable"), self.centres[where]
        for alike in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1):
            yield Stamps(make(*(int(value[alike[0]]) for value in values)), centres[alike])

    def chance(self, choices: int, seed: int) -> NDArray[np.int64]:
        return np.random.default_rng(seed).integers(choices, size=self.grid.shape)
