"""A *stage* is the legs from one stop with a night to the next. Within it, how a party reaches a stop tells later."""

from collections.abc import Sequence

import numpy as np

from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.allowances import Allowance, Gauge, has_short_steps
from planner.core.travel.routing.leg import Leg
from planner.core.travel.routing.search import Arrival


def earliest_arrival(costs: CostTable, legs: Sequence[Leg], departure: Arrival) -> Arrival:
    """Every stop on its earliest day, and the last at the earliest time."""
    arrivals = [departure]
    if len(costs.search_lanes) > 1 and has_short_steps(costs) and not legs[0].head_start:
        while len(legs) > 1:
            guess = _guess(legs, arrivals)
            if not (better := _better_than(guess, costs, legs, arrivals)):
                return guess[-1]
            done, arrivals = better
            legs = legs[done:]
    for leg in legs:
        arrivals = leg.arrivals(arrivals, goes_on=leg is not legs[-1])
    return arrivals[0]


def _guess(legs: Sequence[Leg], departures: Sequence[Arrival]) -> list[Arrival]:
    """An arrival at each stop, each leg going on from only the earliest at the last. It is seldom bettered."""
    guess = []
    for leg in legs:
        departures = leg.arrivals(departures, goes_on=False)
        guess.append(departures[0])
    return guess


def _better_than(
    guess: Sequence[Arrival], costs: CostTable, legs: Sequence[Leg], departures: list[Arrival]
) -> tuple[int, list[Arrival]] | None:
    """After how many legs the guess can first be bettered, and the unbeaten arrivals there.

    On small hexes a stop has thousands of unbeaten arrivals. This makes only those that could still be at some later
    stop a day before the guess, or at the last one a moment before it.
    """
    clock = costs.search_clock
    days = [clock.day(arrival.moment) for arrival in guess]
    sooner = max(clock.spent(guess[-1].moment)) - 1
    by_lane = [sooner // lane.unit * lane.unit / costs.day_ticks for lane in costs.search_lanes]
    gauges = _gauges(costs, guess)
    allowances = [Allowance(days[-1], gauges, [float(np.dot(gauge.weights, by_lane)) for gauge in gauges])]
    for leg, first_day in zip(legs[:0:-1], days[-2::-1], strict=True):
        allowances.append(leg.allowance_at_start(allowances[-1], first_day))

    arrivals = departures
    for done, (leg, allowance, day) in enumerate(zip(legs, reversed(allowances), days, strict=True), 1):
        if not (arrivals := leg.arrivals(arrivals, goes_on=leg is not legs[-1], allowance=allowance)):
            return None
        if clock.day(arrivals[0].moment) < day:
            return done, arrivals
    # Rounding may have let in an arrival that is no better than the guess, but then none is.
    return (len(legs), arrivals) if clock.time(arrivals[0].moment) < clock.time(guess[-1].moment) else None


def _gauges(costs: CostTable, guess: Sequence[Arrival]) -> list[Gauge]:
    """Each lane, and the mean of the two that spend the most, since the party's way is often a compromise of theirs."""
    totals = [sum(lane) for lane in zip(*(costs.search_clock.spent(one.moment) for one in guess), strict=True)]
    alone = np.eye(len(totals))[sorted(range(len(totals)), key=totals.__getitem__, reverse=True)]
    return [Gauge(costs, weights.tolist()) for weights in (*alone, alone[:2].mean(axis=0))]
