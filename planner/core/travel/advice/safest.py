"""The route with the fewest encounters to expect. Time is made dearer where they are likelier, and the odds judge."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from planner.core.day.encounters import is_settlement
from planner.core.day.odds import Conditions, odds_of
from planner.core.day.settings import Part
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import stops_of
from planner.core.travel.itinerary import Itinerary
from planner.core.travel.routing.cheapest import Weighing, cells_among, cheapest_path
from planner.core.travel.routing.window import Window
from planner.core.travel.track import MAX_STEPS, Track
from planner.core.travel.trip import Trip

_DAYS_TRIED, _LEAST_RUNS, _MOST_RUNS = 2000, 5, 200
# On small hexes, the steps of a run are more work than its days.
_HEXES_LIKE_A_DAY = 6
# What a day counts for with no encounter in it, in sixths of one: little, so that it only parts equals, or more.
_CALM_DAYS = (0.05, 1.0)
# How many times as long a step across country is taken to be, where a party can get lost.
_TRACKLESS = 1.4
# A route is added only if it has this share of the encounters of those that are there, or less.
_WORTH_ADDING = 0.97


class Weighed(NamedTuple):
    trip: Trip
    itinerary: Itinerary
    encounters: float


def with_the_safest(
    replanner: Replanner, conditions: Conditions, others: Sequence[tuple[Trip, Itinerary]]
) -> list[Weighed]:
    """The present route, the others, and last a safer one than any of them, if one is found."""

    def weighed(trip: Trip, itinerary: Itinerary) -> Weighed:
        days = max(len(itinerary.days), len(itinerary.path) // _HEXES_LIKE_A_DAY)
        runs = max(min(_DAYS_TRIED // days, _MOST_RUNS), _LEAST_RUNS)
        return Weighed(trip, itinerary, odds_of(trip, itinerary, conditions, runs, may_go_on=replanner.may_go_on).risk)

    routes = [weighed(*route) for route in ((replanner.trip, replanner.present), *others)]
    wary: list[Weighed] = []
    for trip in _candidates(replanner, Part.LOST in conditions.settings.parts):
        if (planned := replanner.plan(trip)) and all(planned.path != one.itinerary.path for one in routes + wary):
            wary.append(weighed(trip, planned))
    to_beat = _WORTH_ADDING * min(one.encounters for one in routes)
    return routes + sorted((one for one in wary if one.encounters < to_beat), key=lambda one: one.encounters)[:1]


def _candidates(replanner: Replanner, can_get_lost: bool) -> Iterator[Trip]:
    trip, costs = replanner.trip, replanner.present.costs
    stops = [stop.hex for stop in stops_of(replanner.present.course)]
    for calm_day in _CALM_DAYS:
        path, weigh = stops[:1], _weighing(costs, calm_day, can_get_lost)
        for start, goal in pairwise(stops):
            if not replanner.may_go_on():
                return
            path += cheapest_path(costs, start, goal, trip.avoid, weigh)[1:]
        if len(path) <= MAX_STEPS:
            yield replace(trip, track=Track.along(path, costs.ground.hexmap.grid.layout), keeps_to_roads=False)


def _weighing(costs: CostTable, calm_day: float, can_get_lost: bool) -> Weighing:
    ground, weights = costs.ground, np.ones(len(costs.slowest_prices))
    for kind in costs.ticks:
        weights[kind] = calm_day + ground.rules.chances_on(ground.steps[kind].terrain).encounter_in_6
        if can_get_lost and costs.is_across_country(kind):
            weights[kind] *= _TRACKLESS
    havens = np.array([place.hex for place in ground.hexmap.places if is_settlement(place)], np.int64)

    def weigh(window: Window, prices: NDArray[np.float64]) -> None:
        by_cell = weights.take(window.kinds).reshape(-1, 6)
        by_cell[cells_among(havens, window)] = calm_day
        prices *= by_cell

    return weigh
