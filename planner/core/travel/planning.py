from collections.abc import Sequence
from itertools import pairwise

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.cost_table import Pace, pace_of
from planner.core.travel.course import course_of, has_more
from planner.core.travel.itinerary import Itinerary, Outset
from planner.core.travel.routing.boat_hints import boat_hint
from planner.core.travel.routing.obstacles import NoRoute
from planner.core.travel.routing.route import TOO_LONG, best_route
from planner.core.travel.step_grid import Ground
from planner.core.travel.trip import Trip
from planner.core.travel.walking import walk


def plan(ground: Ground, trip: Trip, outset: Outset | None = None) -> Itinerary:
    """The earliest way to make a trip, unless it asks for another. Refuses one that cannot be made, saying why."""
    pace = pace_of(ground, trip.party, trip.mode, trip.leftover)
    stops = trip.checked_stops(ground.hexmap)
    if sum(stop.nights for stop in stops) - len(stops) > MAX_DAYS:
        raise Refused(TOO_LONG)
    outset = outset or Outset(ground.rules.turn_days)
    try:
        legs = chosen_legs(pace, trip) or best_route(route_pace(pace, trip), stops, trip.avoid, outset.momentum)
    except NoRoute as failure:
        raise Refused(f"{failure} {boat_hint(ground, trip, failure)}".strip()) from None
    course = course_of(stops, legs)
    itinerary = walk(pace, course, trip.rest_every, outset)
    if has_more(itinerary.ahead):
        raise Refused(TOO_LONG)
    return itinerary


def route_pace(pace: Pace, trip: Trip) -> Pace:
    return pace.keeping_to_roads if trip.keeps_to_roads else pace


def chosen_legs(pace: Pace, trip: Trip) -> list[Sequence[Hex]]:
    """Those of the trip's track. Empty if it has none, or one that does not suit its stops or cannot be walked."""
    if not trip.track:
        return []
    ground = pace.ground
    legs = trip.track.legs([stop.hex for stop in trip.checked_stops(ground.hexmap)], ground.hexmap.grid.layout)
    steps = (step for leg in legs for step in pairwise(leg))
    return [] if any(there in trip.avoid or ground.kind(here, there) in pace.blocked for here, there in steps) else legs
