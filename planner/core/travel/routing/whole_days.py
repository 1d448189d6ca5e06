"""A bound that counts what is lost at each day's end, by filling days backwards from the goal.

The plain sweep ignores that loss. Over a long leg it comes to many days, and the search must try every route within
that margin. This bound leaves a margin of less than a day for one walker, and little more for a party.
"""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from planner.core.rules.parts import Leftover
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.window import UNREACHABLE, Window
from planner.core.work import spend

Cells = NDArray[np.intp]
Times = NDArray[np.float64]

# It takes longer to find than the plain sweep, and repays that only on a long leg with few steps to a day.
_LONG_LEG = 80
_MOST_STEPS_A_DAY = 30
_STEPS_A_ROUND = 4


def until_the_last_dusk(costs: CostTable, window: Window) -> list[NDArray[np.int64]] | None:
    """By lane and cell, the least time to the goal for a party that arrives as a day ends. None if it would not help.

    No library sweeps with prices that depend on the time. This goes in rounds, each a few steps back from all the most
    promising cells at once. It gives up if the start is cut off, and in a maze, where rounds are many and thin.
    """
    if not _would_help(costs, window.distance):
        return None
    sweep = _Sweep(costs, window)
    times, day, waiting = sweep.times[0], sweep.day[0, 0], np.array([window.goal])
    to_start = window.hexes_from_start() * float(costs.search_lanes[0].cheapest)
    for _ in range(window.rows + window.columns):
        promise = times[waiting] + to_start[waiting]
        if (best := promise.min(initial=np.inf)) >= times[window.start] + day:
            return sweep.bounds(np.ceil((best - to_start) / day)) if times[window.start] < np.inf else None
        cells = waiting[is_due := promise <= best + 2 * day]
        for _ in range(_STEPS_A_ROUND):
            cells = sweep.step_back(cells)
        waiting = np.concatenate([waiting[~is_due], cells])
    return None


def _would_help(costs: CostTable, distance: int) -> bool:
    lanes = costs.search_lanes
    return (
        distance >= _LONG_LEG
        and costs.leftover is Leftover.LOST
        and all(lane.is_exact for lane in lanes)
        and any(costs.day_ticks <= _MOST_STEPS_A_DAY * lane.cheapest * lane.unit for lane in lanes)
    )


class _Sweep:
    """`times` is by lane and cell, in each lane's units. A cell's lanes all have the same number of days begun.

    Where two ways take the same days, each lane keeps the lesser of its own, though the party cannot take both.
    """

    def __init__(self, costs: CostTable, window: Window) -> None:
        lanes = costs.search_lanes
        spend(window.size // 12)
        self.day = np.array([[float(costs.day_ticks // lane.unit)] for lane in lanes])
        self.times = np.full((len(lanes), window.size + 1), np.inf)
        self.times[:, [window.goal, window.size]] = 0
        self._prices = np.array([np.append(lane.prices, lane.cheapest) for lane in lanes])
        self._kinds = window.ringed_kinds(ring=self._prices.shape[1] - 1).reshape(-1, 6)
        self._neighbours = window.neighbours.reshape(-1, 6)
        self._has_long_steps = bool((np.isfinite(self._prices) & (self._prices > self.day)).any())
        self._places = np.zeros(window.size, np.intp)

    def step_back(self, cells: Cells) -> Cells:
        """Returns the neighbours whose times it has bettered."""
        times, day = self.times, self.day
        spend(30 + len(cells) * (1 + len(day)) // 5)
        before = self._neighbours.take(cells, 0).ravel().astype(np.intp)
        price = self._prices.take(self._kinds.take(cells, 0).ravel(), 1)
        now, known = times.take(cells, 1).repeat(6, 1), times.take(before, 1)
        # Most steps would better nothing even with no day's end in the way.
        hopeful = _in_any_lane(now + price < known).nonzero()[0]
        offered = self._times_before(now.take(hopeful, 1), price.take(hopeful, 1))
        better = _in_any_lane(offered < known.take(hopeful, 1)).nonzero()[0]
        before = before[hopeful[better]]
        for lane in range(len(day)):
            np.minimum.at(times[lane], before, offered[lane][better])
        # Of a cell that is named twice, one place is written last.
        self._places[before] = better
        once: Cells = before[self._places[before] == better]
        return once

    def _times_before(self, now: Times, price: Times) -> Times:
        day = self.day
        dawn, running_on = np.ceil(now / day) * day, now + price
        misfit = dawn + price
        if self._has_long_steps:
            # Such a step begins at a dawn.
            misfit = np.where(_in_any_lane(price > day), np.ceil(running_on / day).max(0) * day, misfit)
        return np.where(_in_any_lane(running_on > dawn), misfit, running_on)

    def bounds(self, days_begun: NDArray[np.float64]) -> list[NDArray[np.int64]]:
        """No way that is still to be found can have fewer than `days_begun`, by cell."""
        unfound = np.clip((days_begun - 1) * self.day + 1, 0, UNREACHABLE)
        return list(np.minimum(self.times[:, :-1], unfound).astype(np.int64))


def _in_any_lane(holds: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """On arrays this small, `any` takes several times as long."""
    in_any: NDArray[np.bool_] = reduce(np.logical_or, holds)
    return in_any
