"""A day's reach where leftover is lost: sweeps settle nearly every hex, and the search settles those left in doubt.

A gauge's sweep rules out the hexes to which even its cheapest way is longer than a day. It makes sure of those to
which every walker can follow that way in a day.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import dijkstra

from planner.core.map.hexes import SIDES, opposite
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.allowances import ROUNDING, Allowance, Allowances, Gauge, sweep_work
from planner.core.travel.routing.arrivals import Arrivals
from planner.core.travel.routing.window import Window
from planner.core.travel.step_grid import NO_STEP
from planner.core.work import spend

Cells = NDArray[np.intp]
Weights = tuple[float, ...]

_MOST_SWEEPS = 6
_OPPOSITE = np.array([opposite(side) for side in SIDES], np.int32)


class DayReach:
    """No step in the window may be longer than a day."""

    def __init__(self, costs: CostTable, window: Window) -> None:
        self._costs, self._window = costs, window
        self._neighbours = window.neighbours.reshape(-1, 6)
        entering = np.append(window.kinds, np.full(6, NO_STEP, window.kinds.dtype))
        self._leaving = entering.take(6 * self._neighbours + _OPPOSITE).ravel()
        self._alone: list[Weights] = [tuple(row) for row in np.eye(len(costs.search_lanes)).tolist()]

    def from_dawn(self, dawn: Cells, is_new: NDArray[np.bool_]) -> Cells:
        """The new cells that a day's travel from any of the cells `dawn` can lead to."""
        in_doubt, is_sure = is_new.copy(), np.zeros_like(is_new)
        slowest = max(zip((lane.cheapest * lane.unit for lane in self._costs.search_lanes), self._alone, strict=True))
        # For each sweep: by lane and cell, whether the sweep's way there takes that lane more than a day.
        swept: dict[Weights, NDArray[np.bool_]] = {}
        weights: Weights | None = slowest[1]
        while weights and len(swept) < _MOST_SWEEPS:
            is_within, swept[weights] = self._sweep(dawn, weights)
            is_sure |= is_within & ~swept[weights].any(axis=0)
            in_doubt &= is_within & ~is_sure
            weights = self._next_weights(swept, np.flatnonzero(in_doubt))
        if in_doubt.any():
            is_sure[self._searched(dawn, np.flatnonzero(in_doubt), list(swept))] = True
        return np.flatnonzero(is_sure & is_new)

    def _next_weights(self, swept: dict[Weights, NDArray[np.bool_]], in_doubt: Cells) -> Weights | None:
        """Lanes that overspend are swept alone. Then comes the mean of two sweeps that fail in different lanes."""
        failures = {weights: overspends[:, in_doubt] for weights, overspends in swept.items()}
        by_lane = np.sum(list(failures.values()), axis=(0, 2))
        scores = {weights: float(count) for weights, count in zip(self._alone, by_lane, strict=True)}
        for first, fails in failures.items():
            for second, also_fails in failures.items():
                mean = tuple((one + other) / 2 for one, other in zip(first, second, strict=True))
                nearness = 1 - max(abs(one - other) for one, other in zip(first, second, strict=True)) / 4
                scores.setdefault(mean, nearness * int((~(fails & also_fails).any(axis=0)).sum()))
        untried = {weights: score for weights, score in scores.items() if score and weights not in swept}
        return max(untried, key=untried.__getitem__, default=None)

    def _sweep(self, dawn: Cells, weights: Weights) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        window, lanes = self._window, self._costs.search_lanes
        graph = window.reversed_graph(Gauge(self._costs, weights).prices.take(self._leaving), in_part=True)
        least, before, _ = dijkstra(graph, indices=dawn, min_only=True, limit=1 + ROUNDING, return_predecessors=True)
        is_within = np.isfinite(least[:-1])
        cells = np.flatnonzero(is_within)
        spend(2 * sweep_work(window, cells.size))
        overspends = np.zeros((len(lanes), window.size), bool)
        days = np.array([[float(self._costs.day_ticks // lane.unit)] for lane in lanes])
        overspends[:, cells] = self._spent_on_the_way(cells, before[cells]) > days
        return is_within, overspends

    def _spent_on_the_way(self, cells: Cells, parents: NDArray[np.int32]) -> NDArray[np.float64]:
        """By lane and cell, in the lane's units, rounded up."""
        is_root = parents < 0
        kinds = self._window.kinds[6 * cells + (self._neighbours[cells] == parents[:, None]).argmax(axis=1)]
        spent = np.array([lane.prices.take(kinds) + (not lane.is_exact) for lane in self._costs.search_lanes])
        spent[:, is_root] = 0
        places = np.empty(self._window.size, np.intp)
        places[cells] = np.arange(cells.size)
        # Each round doubles the number of steps that every cell has counted back towards dawn.
        above = places[np.where(is_root, cells, parents)]
        while not is_root[above].all():
            spent += spent.take(above, axis=1)
            above = above[above]
        return spent

    def _searched(self, dawn: Cells, goals: Cells, swept: list[Weights]) -> list[int]:
        """Cells that can be reached, among them all the `goals` that can."""
        costs, window, clock = self._costs, self._window, self._costs.search_clock
        gauges = [Gauge(costs, weights) for weights in swept]
        allowances = Allowances(costs, window, goals, Allowance(1, gauges, [1.0] * len(gauges)), first_day=1)
        arrivals = Arrivals(costs, window, [np.zeros(window.size, np.int64)] * len(costs.search_lanes))
        arrivals.is_late = allowances.is_late
        arrivals.begin_with([(cell, clock.start, -1) for cell in dawn[allowances.days[dawn] == 1].tolist()])
        arrivals.explore(cutoff=arrivals.priority(window.start, clock.end_of_day(1)))
        return [cell for cell, moment, _ in arrivals.nodes if clock.day(moment) <= 1]
