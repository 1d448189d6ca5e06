"""How late a party may be in each hex, and still be somewhere else in time. For steps of which many fill a day."""

from collections.abc import Sequence
from operator import gt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse.csgraph import dijkstra

from planner.core.travel.clock import Clock
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.window import Window
from planner.core.work import spend

# Shares of a day are added as floats. This is more than they can be out by, and is always given to the party.
ROUNDING = 1e-10
_FEWEST_STEPS_A_DAY = 12


class Gauge:
    """A weighted mean of the lanes, in days. A party keeps within a day only if every gauge does."""

    def __init__(self, costs: CostTable, weights: Sequence[float]) -> None:
        self.weights = weights
        lanes = zip(costs.search_lanes, weights, strict=True)
        prices = sum(lane.prices * (lane.unit / costs.day_ticks * weight) for lane, weight in lanes if weight)
        # A step that is longer than a day takes at least the whole of one.
        self.prices: NDArray[np.float64] = np.where(np.isfinite(prices), np.minimum(prices, 1), np.inf)


class Allowance(NamedTuple):
    """Any earlier day is in time, and so is this `day` if no gauge has spent more of it than its share."""

    day: int
    gauges: Sequence[Gauge]
    shares: Sequence[float]

    def admits(self, clock: Clock, moment: int) -> bool:
        if clock.day(moment) != self.day:
            return clock.day(moment) < self.day
        return not any(map(gt, _readings([gauge.weights for gauge in self.gauges], clock, moment), self.shares))


class Allowances:
    """One for each cell. None is too strict, but some are too kind: each gauge may take its own way each day."""

    def __init__(
        self,
        costs: CostTable,
        window: Window,
        goals: NDArray[np.intp],
        at_goals: Allowance,
        first_day: int,
    ) -> None:
        """For being in time in any of the cells `goals`. Before `first_day`, everywhere is in time."""
        self._gauges = gauges = at_goals.gauges
        self._clock, self._weights = costs.search_clock, np.array([gauge.weights for gauge in gauges])
        self.days = np.full(window.size, first_day - 1)
        shares, limits = np.ones((window.size, len(gauges))), at_goals.shares
        for day in range(at_goals.day, first_day - 1, -1):
            cells, left = np.flatnonzero(self.days < first_day), np.empty((window.size, 0))
            for gauge, limit in zip(gauges, limits, strict=True):
                graph = window.ringed_graph(gauge.prices, gauge.prices.min(), in_part=True)
                least = dijkstra(graph, indices=goals, min_only=True, limit=limit + ROUNDING)
                spend(sweep_work(window, int(np.isfinite(least).sum())))
                kept = np.flatnonzero(np.isfinite(least[cells]))
                cells = cells[kept]
                left = np.column_stack([left[kept], np.maximum(limit - least[cells], 0)])
            if not cells.size:
                break
            self.days[cells], shares[cells] = day, left
            # Where the party may be at this day's dawn, it must be by the dusk of the day before.
            goals, limits = cells, [1.0] * len(gauges)
        self._days, self._shares = self.days.data, shares.ravel().data
        self._readings: dict[int, list[float]] = {}

    def at(self, cell: int) -> Allowance:
        count = len(self._weights)
        return Allowance(self._days[cell], self._gauges, self._shares[cell * count : (cell + 1) * count].tolist())

    def is_late(self, cell: int, moment: int) -> bool:
        clock = self._clock
        if (day := moment >> clock.day_shift) != self._days[cell]:
            return day > self._days[cell]
        if not (readings := self._readings.get(moment)):
            readings = self._readings[moment] = _readings(self._weights, clock, moment)
            spend(8)
        return any(map(gt, readings, self._shares[cell * len(readings) :]))


def _readings(weights: ArrayLike, clock: Clock, moment: int) -> list[float]:
    spent = [ticks / clock.day_ticks - ROUNDING for ticks in clock.spent(moment)]
    readings: list[float] = np.dot(weights, spent).tolist()
    return readings


def has_short_steps(costs: CostTable) -> bool:
    """Whether so many steps fill a day that it pays to sweep each day apart."""
    return all(lane.cheapest * lane.unit * _FEWEST_STEPS_A_DAY <= costs.day_ticks for lane in costs.search_lanes)


def sweep_work(window: Window, reached: int) -> int:
    """Of a sweep that ends after that many cells."""
    return 100 + window.size // 100 + reached // 4
