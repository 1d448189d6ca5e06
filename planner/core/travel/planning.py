from collections.abc import Sequence
from itertools import pairwise

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import CostTable, cost_table_of
from planner.core.travel.course import course_of, has_more
from planner.core.travel.itinerary import Itinerary, TurnClock
from planner.core.travel.routing.boat_hints import boat_hint
from planner.core.travel.routing.obstacles import NoRoute
from planner.core.travel.routing.route import TOO_LONG, best_route
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.core.travel.walking import walk


def plan(ground: StepGrid, trip: Trip, turn_clock: TurnClock | None = None) -> Itinerary:
    """The earliest way to make a trip, unless it asks for another. Refuses one that cannot be made, saying why."""
    return plan_with(cost_table_of(ground, trip.party, trip.mode, trip.leftover), trip, turn_clock)


def plan_with(costs: CostTable, trip: Trip, turn_clock: TurnClock | None = None) -> Itinerary:
    ground = costs.ground
    stops = trip.checked_stops(ground.hexmap)
    if sum(stop.nights for stop in stops) - len(stops) > MAX_DAYS:
        raise Refused(TOO_LONG)
    turn_clock = turn_clock or TurnClock(ground.rules.turn_days)
    try:
        legs = chosen_legs(costs, trip) or best_route(route_costs(costs, trip), stops, trip.avoid, turn_clock.momentum)
    except NoRoute as failure:
        raise Refused(f"{failure} {boat_hint(ground, trip, failure)}".strip()) from None
    course = course_of(stops, legs)
    itinerary = walk(costs, course, trip.rest_every, turn_clock)
    if has_more(itinerary.ahead):
        raise Refused(TOO_LONG)
    return itinerary


def route_costs(costs: CostTable, trip: Trip) -> CostTable:
    return costs.keeping_to_roads if trip.keeps_to_roads else costs


def chosen_legs(costs: CostTable, trip: Trip) -> list[Sequence[Hex]]:
    """Those of the trip's track. Empty if it has none, or one that does not suit its stops or cannot be walked."""
    if not trip.track:
        return []
    ground = costs.ground
    legs = trip.track.legs([stop.hex for stop in trip.checked_stops(ground.hexmap)], ground.hexmap.grid.layout)
    steps = (step for leg in legs for step in pairwise(leg))
    return (
        [] if any(there in trip.avoid or ground.kind(here, there) in costs.blocked for here, there in steps) else legs
    )
