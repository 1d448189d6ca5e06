"""Routes by one sweep back from the goal, with no thought of where days end."""

from collections.abc import Callable, Collection, Iterator

import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.window import Window

# It changes, in place, the price in days of entering each cell across each side.
Weighing = Callable[[Window, NDArray[np.float64]], None]


def cells_among(hexes: NDArray[np.int64], window: Window) -> NDArray[np.int64]:
    """Of those that it holds. Each row of `hexes` is a hex."""
    columns, rows = (hexes.reshape(-1, 2) - window.hex(0)).T
    is_held = (columns >= 0) & (columns < window.columns) & (rows >= 0) & (rows < window.rows)
    cells: NDArray[np.int64] = (rows * window.columns + columns)[is_held]
    return cells


class Sweep:
    """The cheapest way to a leg's goal from every hex round the leg."""

    def __init__(self, costs: CostTable, window: Window, weigh: Weighing | None) -> None:
        prices = costs.slowest_prices.take(window.kinds).reshape(-1, 6)
        if weigh:
            weigh(window, prices)
        # Of equal routes, the one that looks natural.
        drift = window.drift()
        prices *= 1 + 1e-4 * drift[:, None] / (drift.max() + 1)
        self._window, self._onward = window, window.onward(prices.ravel())

    def leads_from(self, start: Hex) -> bool:
        cell = self._window.cell(start)
        return self._window.holds(start) and (cell == self._window.goal or self._onward[cell] >= 0)

    def path(self, start: Hex) -> Iterator[Hex]:
        return self._window.path(start, self._onward)


def sweeps(
    costs: CostTable, start: Hex, goal: Hex, avoid: Collection[Hex], weigh: Weighing | None = None
) -> Iterator[Sweep]:
    """Of the country near a leg, and then of the whole map."""
    grid = costs.ground.hexmap.grid
    for margin in (grid.layout.distance(start, goal) * 2 // 3 + 6, max(grid.shape)):
        yield Sweep(costs, Window(costs.ground, start, goal, margin, avoid), weigh)


def cheapest_path(costs: CostTable, start: Hex, goal: Hex, avoid: Collection[Hex], weigh: Weighing) -> list[Hex]:
    """Empty if there is none."""
    return next(
        (list(one.path(start)) for one in sweeps(costs, start, goal, avoid, weigh) if one.leads_from(start)), []
    )
