"""Roads, trails and paths, each along the route that the planner's own router finds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, count

import numpy as np
from numpy.random import Generator
from scipy.spatial import Delaunay, KDTree

from planner.core.generator.country import Country
from planner.core.generator.lattice import Field
from planner.core.generator.survey import Survey
from planner.core.map.builder import MapBuilder
from planner.core.map.hexmap import Way
from planner.core.travel.routing.route import best_route
from planner.core.travel.trip import Stop

_SPUR_ROUNDS = 3
_WORLDS_APART = 1e7


class Roadworks:
    """Ways are laid in rounds. Each round sees those before it, so routes join them rather than run alongside."""

    def __init__(self, country: Country, draft: MapBuilder, survey: Survey) -> None:
        self._country, self._draft, self._survey = country, draft, survey
        self.reached = np.zeros(country.lattice.count, bool)

    def join_towns(self, towns: Sequence[int], dice: Generator) -> None:
        """Join each to its natural neighbours on the same land. No two roads of one round share an end."""
        by_landmass: dict[int, list[int]] = defaultdict(list)
        for town in towns:
            by_landmass[self._country.landmass[town]].append(town)
        rounds: dict[int, list[tuple[int, int]]] = defaultdict(list)
        busy: set[tuple[int, int]] = set()
        for group in by_landmass.values():
            # A nudge, since three towns in a line make no triangle.
            points = self._country.lattice.points[group] + dice.uniform(-0.2, 0.2, (len(group), 2))
            for first, second in _neighbouring(points):
                ends = group[first], group[second]
                number = next(n for n in count() if busy.isdisjoint((n, end) for end in ends))
                busy.update((number, end) for end in ends)
                rounds[number].append(ends)
        for links in rounds.values():
            for route in self._routes(links):
                self._lay(Way.ROAD, route)
        self.reached[list(towns)] = True

    def branch_to(self, cells: Sequence[int], way: Way) -> None:
        """Join each to the nearest way, nearest first. On a land with none, the first is where the others lead."""
        landmass, waiting = self._country.landmass, np.array(cells, np.int64)
        firsts = waiting[np.unique(landmass[waiting], return_index=True)[1]]
        self.reached[firsts[~np.isin(landmass[firsts], landmass[self.reached])]] = True
        points = np.column_stack([self._country.lattice.points, landmass * _WORLDS_APART])
        for rounds_left in range(_SPUR_ROUNDS, 0, -1):
            waiting, network = waiting[~self.reached[waiting]], np.flatnonzero(self.reached)
            if not len(waiting):
                return
            distance, nearest = KDTree(points[network]).query(points[waiting])
            now = np.argsort(distance, kind="stable")[: -(-len(waiting) // rounds_left)]
            links = zip(waiting[now].tolist(), network[np.asarray(nearest)[now]].tolist(), strict=True)
            for route in self._routes(list(links)):
                self._lay(way, route[: self.reached[route].argmax() + 1])

    def _routes(self, links: Sequence[tuple[int, int]]) -> Iterator[list[int]]:
        lattice = self._country.lattice
        costs = self._survey.costs(self._draft)
        for link in links:
            (route,) = best_route(costs, [Stop(lattice.hex(end)) for end in link])
            yield [lattice.cell(at) for at in route]

    def _lay(self, way: Way, route: list[int]) -> None:
        self._draft.add_line(way, [self._country.lattice.hex(cell) for cell in route])
        self.reached[route] = True


def _neighbouring(points: Field) -> list[tuple[int, int]]:
    """The Urquhart graph: a triangulation less each triangle's longest side. It is connected, and has a few loops."""
    if len(points) < 3:
        return list(combinations(range(len(points)), 2))
    triangles = [list(combinations(sorted(corners), 2)) for corners in Delaunay(points).simplices.tolist()]
    lengths = {side: float(np.hypot(*(points[side[0]] - points[side[1]]))) for sides in triangles for side in sides}
    longest = {max(sides, key=lengths.__getitem__) for sides in triangles}
    return sorted(lengths.keys() - longest, key=lambda side: (lengths[side], side))
