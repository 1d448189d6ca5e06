"""The shortest crossings that join every settled land to the rest."""

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse.csgraph import dijkstra

from planner.core.generator.country import Country
from planner.core.generator.sites import SETTLEMENTS, Sites

# In hexes of sailing: what it is worth to use a harbour that is already there, and to go round an islet.
_NEW_LANDING, _OVER_LAND = 14.0, 30.0


def find_crossings(country: Country, sites: Sites) -> list[list[int]]:
    """Each is its cells, from shore to shore. The nearest shores meet in the water; Kruskal's rule picks from those."""
    lattice, settled = country.lattice, sites.settled_land()
    if len(np.unique(country.landmass[settled])) < 2:
        return []
    leaving = np.select([settled, country.land], [_NEW_LANDING, _OVER_LAND], 1.0)
    leaving[country.relief.mountains] *= 3
    leaving[sites.of(*SETTLEMENTS)] = 3
    leaving[sites.of("port", "city")] = 1
    shores = np.flatnonzero(settled & (lattice.around(settled) < 6))
    graph = lattice.graph(~settled[lattice.neighbours], leaving)
    distance, previous, shore = dijkstra(graph, indices=shores, min_only=True, return_predecessors=True)
    owner = np.where(shore >= 0, country.landmass[np.maximum(shore, 0)], -1)
    here, sides = np.nonzero((owner[:, None] >= 0) & (owner[:, None] < owner[lattice.neighbours]))
    there = lattice.neighbours[here, sides]
    cost = distance + leaving
    order = np.argsort(cost[here] + cost[there], kind="stable")

    def to_shore(cell: int) -> list[int]:
        cells = [cell]
        while previous[cells[-1]] >= 0:
            cells.append(int(previous[cells[-1]]))
        return cells

    joined = DisjointSet(np.unique(owner).tolist())
    return [
        [*reversed(to_shore(one)), *to_shore(other)]
        for one, other in zip(here[order].tolist(), there[order].tolist(), strict=True)
        if joined.merge(int(owner[one]), int(owner[other]))
    ]
