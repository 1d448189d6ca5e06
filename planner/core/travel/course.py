"""A route hex by hex, as it is ordered and walked."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from planner.core.map.hexes import Hex
from planner.core.travel.trip import Stop


class Waypoint(NamedTuple):
    hex: Hex
    nights: int = 0
    is_stop: bool = False


# It begins where the party stands, and each of its hexes is a neighbour of the one before.
Course = tuple[Waypoint, ...]


def course_of(stops: Sequence[Stop], legs: Sequence[Sequence[Hex]]) -> Course:
    course = [Waypoint(stops[0].hex, stops[0].nights, is_stop=True)]
    for leg, stop in zip(legs, stops[1:], strict=True):
        course += [*map(Waypoint, leg[1:-1]), Waypoint(stop.hex, stop.nights, is_stop=True)]
    return tuple(course)


def stops_of(course: Course) -> list[Stop]:
    return [Stop(point.hex, point.nights) for point in course if point.is_stop]


def legs_of(course: Course) -> list[list[Hex]]:
    ends = [index for index, point in enumerate(course) if point.is_stop]
    return [[point.hex for point in course[first : last + 1]] for first, last in pairwise(ends)]


def has_more(course: Course) -> bool:
    return len(course) > 1 or course[0].nights > 0
