from planner.core.clock import MAX_DAYS
from planner.core.course import course_of, has_more
from planner.core.errors import Refused
from planner.core.ground import Ground
from planner.core.itinerary import Itinerary, Outset
from planner.core.pace import pace_of
from planner.core.routing.route import TOO_LONG, best_route
from planner.core.trip import Trip
from planner.core.walking import walk


def plan(ground: Ground, trip: Trip, outset: Outset | None = None) -> Itinerary:
    """The earliest way to make a trip. Refuses one that cannot be made, saying why."""
    pace = pace_of(ground, trip.party, trip.means, trip.leftover)
    stops = trip.checked_stops(ground.hexmap)
    if sum(stop.nights for stop in stops) - len(stops) > MAX_DAYS:
        raise Refused(TOO_LONG)
    outset = outset or Outset(ground.rules.turn_days)
    course = course_of(stops, best_route(pace, stops, trip.avoid, outset.momentum))
    itinerary = walk(pace, course, trip.rest_every, outset)
    if has_more(itinerary.ahead):
        raise Refused(TOO_LONG)
    return itinerary
