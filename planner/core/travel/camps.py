"""Choosing where a day ends. A chosen camp is a stop with one night."""

from collections.abc import Sequence

import numpy as np

from planner.core.map.hexes import Hex, Layout
from planner.core.map.hexmap import Place
from planner.core.travel.course import stops_of
from planner.core.travel.itinerary import Day, Itinerary
from planner.core.travel.trip import Stop

_ALWAYS_NEAR, _MOST_NEAR = 2, 3


def movable_camps(itinerary: Itinerary) -> dict[int, Day]:
    """By number, the days that end on the way: not at the goal, nor at a stop of several nights."""
    course, steps, days = itinerary.course, 0, {}
    for day in itinerary.days:
        steps += len(day.strides)
        if day.strides and steps < len(course) - 1 and course[steps].nights <= 1:
            days[day.number] = day
    return days


def stop_days(itinerary: Itinerary) -> list[int]:
    """The day on which each stop is reached. The start has day 0."""
    numbers = [0, *(day.number for day in itinerary.days for _ in day.strides)]
    return [number for number, point in zip(numbers, itinerary.course, strict=True) if point.is_stop]


def with_camp(itinerary: Itinerary, day: Day, at: Hex) -> tuple[list[Stop], int]:
    """The trip's stops with that day's camp moved, and the camp's position among them."""
    stops, reached = stops_of(itinerary.course), stop_days(itinerary)
    distance = itinerary.costs.ground.hexmap.grid.layout.distance
    # A leg has the position of the stop that it leads to. The present one holds the day's last step.
    steps = sum(len(past.strides) for past in itinerary.days[: day.number])
    present = sum(point.is_stop for point in itinerary.course[:steps])
    if itinerary.course[steps].nights:
        stops[present] = Stop(at, 1)
        return stops, present

    def detour(position: int) -> tuple[int, int]:
        before, after = stops[position - 1].hex, stops[position].hex
        return distance(before, at) + distance(at, after) - distance(before, after), abs(position - present)

    # Any leg that is walked on that day or the next will do, so a camp can be drawn past a stop that has no night.
    tomorrow = next(later.number for later in itinerary.days[day.number :] if later.strides)
    legs = [
        position
        for position in range(1, len(stops))
        if reached[position] >= day.number
        and reached[position - 1] <= tomorrow
        and not any(stop.nights for stop in stops[present:position])
    ]
    position = min(legs, key=detour)
    for passed in (position - 1, position):
        if 0 < passed < len(stops) - 1 and stops[passed] == Stop(at):
            stops[passed] = Stop(at, 1)
            return stops, passed
    stops.insert(position, Stop(at, 1))
    return stops, position


class Shelters:
    def __init__(self, places: Sequence[Place], layout: Layout) -> None:
        self._places, self._layout = places, layout
        self._columns, self._rows = np.array([place.hex for place in places], np.int64).reshape(-1, 2).T

    def near(self, day: Day) -> list[tuple[Place, int]]:
        """The nearest few to the day's camp, each with how many hexes off it is. Near is a third of the day's march."""
        distances = self._layout.distances(day.camp, self._columns, self._rows)
        close = np.flatnonzero(distances <= max(_ALWAYS_NEAR, len(day.strides) // 3))
        found = [(self._places[index], int(distances[index])) for index in close.tolist()]
        others = [(place, hexes) for place, hexes in found if place.hex not in (day.camp, day.start)]
        return sorted(others, key=lambda one: one[1])[:_MOST_NEAR]
