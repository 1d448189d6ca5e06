"""The best route through all of a trip's stops."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable
from planner.core.travel.itinerary import Momentum
from planner.core.travel.routing.arrivals import MAX_WORK, HeadStart, OutOfWork, WindowTooSmall
from planner.core.travel.routing.obstacles import NoRoute, obstacles
from planner.core.travel.routing.search import Arrival, CutOff, LegSearch, TooFar
from planner.core.travel.routing.window import Window
from planner.core.travel.trip import Stop

TOO_LONG = f"The journey would take more than {MAX_DAYS:,} days, which is the most that can be planned."


def best_route(
    costs: CostTable, stops: Sequence[Stop], avoid: Collection[Hex] = (), momentum: Momentum | None = None
) -> list[Sequence[Hex]]:
    """The hexes of each leg, both ends included: every stop on the earliest day, the last at the earliest time."""
    clock, hexmap = costs.search_clock, costs.ground.hexmap
    arrivals, work = [Arrival(clock.start)], MAX_WORK
    for number, (start, goal) in enumerate(pairwise(stops), 1):
        goes_on = number + 1 < len(stops) and not goal.nights
        margin = _first_margin(hexmap.grid.layout.distance(start.hex, goal.hex))
        while True:
            window = Window(costs.ground, start.hex, goal.hex, margin, avoid)
            search = LegSearch(costs, window, arrivals, work, goes_on=goes_on)
            try:
                arrivals = search.run(head_start(costs, start.hex, avoid, momentum) if number == 1 else None)
                break
            except WindowTooSmall:
                margin *= 3
            except CutOff:
                leg = f"from {hexmap.describe(start.hex)} to {hexmap.describe(goal.hex)}"
                leg += f" (leg {number})" if len(stops) > 2 else ""
                why = obstacles(costs, start.hex, goal.hex, avoid)
                raise NoRoute(f"There is no route {leg}: {why}.", start.hex, goal.hex) from None
            except TooFar:
                raise Refused(TOO_LONG) from None
            except OutOfWork:
                raise Refused("This journey is too much to work out in one go. Plan it in shorter parts.") from None
            finally:
                work -= len(search.nodes)
        if goal.nights:
            arrivals = [replace(arrivals[0], moment=clock.end_of_day(clock.day(arrivals[0].moment)))]

    legs, arrival = [], arrivals[0]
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
    return 3 + distance // 4 + distance**2 // 600
