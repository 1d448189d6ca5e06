"""The fastest plain networkx that gives a lone traveller's earliest arrival."""

from fractions import Fraction

import networkx as nx
import numpy as np

from planner.core.map.hexes import SIDES, Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.trip import Trip


class ReadyBuiltGraph:
    """An integer for every hex, an edge for every step, and a weight that knows the time of day.

    Hexes are numbered so that the difference of two numbers tells how far apart they are. One ready-built list thus
    has the straight-line bound for every goal.
    """

    def __init__(self, costs: CostTable) -> None:
        grid = costs.ground.hexmap.grid
        self._layout, self._day = grid.layout, costs.day_ticks
        span = grid.rows + grid.columns
        self._width = 2 * span + 1
        q, r = np.mgrid[-span : span + 1, -span : span + 1]
        cheapest = min(ticks for (ticks,) in costs.ticks.values())
        self._bounds = ((abs(q) + abs(r) + abs(q + r)) // 2 * cheapest).ravel().tolist()
        hexes = [grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns)]
        nodes = {at: self._node(at) for at in hexes}
        self._graph = nx.DiGraph()
        for there, kinds in zip(hexes, costs.ground.entering[1:-1, 1:-1].reshape(-1, 6).tolist(), strict=True):
            for side in SIDES:
                if ticks := costs.ticks.get(kinds[side]):
                    self._graph.add_edge(nodes[grid.layout.neighbour(there, side)], nodes[there], ticks=ticks[0])

    def arrival(self, trip: Trip) -> Fraction:
        start, goal = (self._node(stop.hex) for stop in trip.stops)
        day, bounds, shift, reached = self._day, self._bounds, len(self._bounds) // 2 - goal, {start: 0}

        def weight(here: int, there: int, edge: dict[str, int]) -> int | None:
            now, ticks = reached[here], edge["ticks"]
            left = -now % day
            if ticks > left:
                ticks += left
            if there in reached and reached[there] <= now + ticks:
                return None
            reached[there] = now + ticks
            return ticks

        nx.astar_path(self._graph, start, goal, lambda here, _: bounds[here + shift], weight)
        return Fraction(reached[goal], day)

    def _node(self, at: Hex) -> int:
        q, r = self._layout.axial(*at)
        return q * self._width + r
