"""The orders in which the search takes arrivals. A priority's low bits are the drift off the straight line."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable

DRIFT_BITS = 28

# Of a cell and a moment.
Priority = Callable[[int, int], int]
# For each of the search's lanes, a bound in each cell.
Remaining = Sequence[NDArray[np.int64]]
Order = Callable[[CostTable, Remaining, memoryview], Priority]


def by_time(costs: CostTable, remaining: Remaining, drift: memoryview) -> Priority:
    """The soonest that the goal could be reached."""
    clock, lanes = costs.search_clock, _lanes(costs, remaining)
    day_shift, day_ticks, mask = clock.day_shift, clock.day_ticks, clock.lane_mask
    _, least, unit = lanes[0]

    def priority_alone(cell: int, moment: int) -> int:
        return (moment >> day_shift) * day_ticks + (moment & mask) + least[cell] * unit << DRIFT_BITS | drift[cell]

    def priority(cell: int, moment: int) -> int:
        latest = 0
        for shift, least, unit in lanes:
            ticks = (moment >> shift & mask) + least[cell] * unit
            if ticks > latest:
                latest = ticks
        return (moment >> day_shift) * day_ticks + latest << DRIFT_BITS | drift[cell]

    return priority if len(lanes) > 1 else priority_alone


def by_day(costs: CostTable, remaining: Remaining, drift: memoryview) -> Priority:
    """For a bound that tells only the first day on which the goal could be reached: that day, then the time now."""
    clock, lanes = costs.search_clock, _lanes(costs, remaining)
    day_shift, day_ticks, mask = clock.day_shift, clock.day_ticks, clock.lane_mask
    first_tick, time_bits = clock.moment(0, [1] * len(lanes)) & mask, (2 * MAX_DAYS * mask).bit_length()

    def priority(cell: int, moment: int) -> int:
        now = latest = 0
        for shift, least, unit in lanes:
            if (ticks := moment >> shift & mask) > now:
                now = ticks
            if (ticks := ticks + least[cell] * unit) > latest:
                latest = ticks
        today = moment >> day_shift
        last_day = today + (latest - first_tick) // day_ticks
        return (last_day << time_bits) + today * day_ticks + now << DRIFT_BITS | drift[cell]

    return priority


def _lanes(costs: CostTable, remaining: Remaining) -> list[tuple[int, memoryview, int]]:
    lanes = zip(costs.search_clock.lane_shifts, remaining, costs.search_lanes, strict=True)
    return [(shift, least.data, lane.unit) for shift, least, lane in lanes]
