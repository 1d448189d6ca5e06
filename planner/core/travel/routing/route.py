"""The best route through all of a trip's stops."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable
from planner.core.travel.itinerary import Momentum
from planner.core.travel.routing.arrivals import HeadStart
from planner.core.travel.routing.budget import within_budget
from planner.core.travel.routing.leg import Leg
from planner.core.travel.routing.search import Arrival, TooFar
from planner.core.travel.routing.stage import earliest_arrival
from planner.core.travel.trip import Stop

TOO_LONG = f"The journey would take more than {MAX_DAYS:,} days, which is the most that can be planned."


def best_route(
    costs: CostTable, stops: Sequence[Stop], avoid: Collection[Hex] = (), momentum: Momentum | None = None
) -> list[Sequence[Hex]]:
    """The hexes of each leg, both ends included: every stop on the earliest day, the last at the earliest time."""
    clock, layout = costs.search_clock, costs.ground.hexmap.grid.layout
    arrival, stage = Arrival(clock.start), []
    with within_budget("This journey is too much to work out in one go. Plan it in shorter parts."):
        for number, (start, goal) in enumerate(pairwise(stops), 1):
            margin = _first_margin(layout.distance(start.hex, goal.hex))
            begun = head_start(costs, start.hex, avoid, momentum) if number == 1 else None
            stage.append(Leg(costs, start.hex, goal.hex, avoid, margin, number if len(stops) > 2 else None, begun))
            if goal.nights or number + 1 == len(stops):
                try:
                    arrival = earliest_arrival(costs, stage, arrival)
                except TooFar:
                    raise Refused(TOO_LONG) from None
                arrival, stage = replace(arrival, moment=clock.end_of_day(clock.day(arrival.moment))), []

    legs = []
    while arrival.previous:
        legs.append(arrival.hexes)
        arrival = arrival.previous
    return legs[::-1]


def head_start(costs: CostTable, start: Hex, avoid: Collection[Hex], momentum: Momentum | None) -> HeadStart | None:
    there = momentum and momentum.heading_for
    if not momentum or not there or there in avoid or costs.ground.hexmap.grid.layout.distance(start, there) != 1:
        return None
    clock, kind = costs.search_clock, costs.ground.kind(start, there)
    return (
        HeadStart(there, clock.running_on(clock.start, costs.unpaid(kind, momentum.paid)))
        if kind in costs.ticks
        else None
    )


def _first_margin(distance: int) -> int:
    """Wide enough that most legs need no second window. A long leg's search strays wider for its length."""
    return 4 + distance // 3 + distance**2 // 700
