"""Other routes. Ground near the routes found so far is made dearer, until the cheapest way runs somewhere else."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from planner.core.map.hexes import SIDES, Hex, Layout
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.course import stops_of
from planner.core.travel.itinerary import Itinerary
from planner.core.travel.planning import route_costs
from planner.core.travel.routing.cheapest import cells_among, cheapest_path
from planner.core.travel.routing.window import Window
from planner.core.travel.track import MAX_STEPS, Track
from planner.core.travel.trip import Trip
from planner.core.work import spend

MOST = 2
# A route differs if this share of its hexes lie outside the corridor of each other route.
LEAST_APART = 0.3
_HEXES_TO_A_RING, _MOST_RINGS = 15, 6
_PENALTIES = (1.25, 1.6, 2.2, 4.0)


def alternatives(replanner: Replanner) -> list[tuple[Trip, Itinerary]]:
    """The quickest first. None takes over half as long again as the present route, and a day."""
    present = replanner.present
    if not 1 < len(present.path) <= MAX_STEPS:
        return []
    layout = present.costs.ground.hexmap.grid.layout
    found: list[tuple[Trip, Itinerary]] = []
    paths, most_days = [tuple(present.path)], len(present.days) * 3 // 2 + 1
    corridor = cache(partial(corridor_of, layout=layout))
    for trip in _candidates(replanner, paths, corridor):
        other = replanner.plan(trip)
        if other and len(other.days) <= most_days:
            is_quicker = not found and len(other.days) < len(present.days)
            if is_quicker or all(apart(other.path, corridor(path)) >= LEAST_APART for path in paths):
                found.append((trip, other))
                paths.append(tuple(other.path))
        if len(found) == MOST:
            break
    return sorted(found, key=lambda pair: (len(pair[1].days), pair[1].clock))


def apart(path: Sequence[Hex], corridor: Collection[Hex]) -> float:
    return sum(at not in corridor for at in path) / len(path)


def farthest_from(path: Sequence[Hex], others: Sequence[Sequence[Hex]], layout: Layout) -> Hex:
    """Where a name for the route could not be taken for another's."""

    def cubic(hexes: Sequence[Hex]) -> NDArray[np.int64]:
        """The distance between two hexes is the largest difference among these."""
        q, r = layout.axial(*np.array(hexes).T)
        return np.column_stack([q, r, q + r])

    distances, _ = KDTree(cubic([at for other in others for at in other])).query(cubic(path), p=np.inf)
    return path[int(np.argmax(distances))]


def _candidates(
    replanner: Replanner, paths: Sequence[Sequence[Hex]], corridor: Callable[[Sequence[Hex]], set[Hex]]
) -> Iterator[Trip]:
    """`paths` grows as candidates are accepted."""
    trip, present = replanner.trip, replanner.present
    if trip.track or trip.keeps_to_roads:
        yield replace(trip, track=None, keeps_to_roads=False)
    costs = route_costs(present.costs, trip)
    layout, stops = costs.ground.hexmap.grid.layout, [stop.hex for stop in stops_of(present.course)]
    for penalty in _PENALTIES:
        tried = 0
        while tried < len(paths):
            tried, path = len(paths), stops[:1]
            near = set().union(*map(corridor, paths))
            spend(len(near))
            weigh = partial(_make_dearer, np.array(list(near)), penalty)
            for start, goal in pairwise(stops):
                if not replanner.may_go_on():
                    return
                path += cheapest_path(costs, start, goal, trip.avoid, weigh)[1:]
            # The exact search, fenced in beside that path, minds the ends of days and takes out needless bends.
            beside = _near(path, layout) - near | {*path}
            fenced = replanner.plan(replace(trip, track=None, avoid=trip.avoid | _near(beside, layout) - beside))
            if fenced and len(fenced.path) <= MAX_STEPS:
                yield replace(trip, track=Track.along(fenced.path, layout), keeps_to_roads=False)


def _make_dearer(near: NDArray[np.int64], penalty: float, window: Window, prices: NDArray[np.float64]) -> None:
    prices[cells_among(near, window)] *= penalty


def corridor_of(path: Sequence[Hex], layout: Layout) -> set[Hex]:
    """What counts as the same way. It widens with the trip: on a long voyage, a lane two hexes off is no news."""
    corridor, ring = set(path), set(path)
    for _ in range(min(1 + len(path) // _HEXES_TO_A_RING, _MOST_RINGS)):
        ring = _near(ring, layout) - corridor
        corridor |= ring
    return corridor


def _near(path: Collection[Hex], layout: Layout) -> set[Hex]:
    spend(7 * len(path))
    return {*path, *(layout.neighbour(at, side) for at in path for side in SIDES)}
