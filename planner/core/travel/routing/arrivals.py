"""The graph that networkx searches, made as it is walked.

What a step costs depends on what has been spent that day, so a node is not a hex but an *arrival*: a hex and a
moment. The graph offers only arrivals that no earlier one at their hex beats.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.priorities import Order, by_time
from planner.core.travel.routing.window import Window
from planner.core.work import spend

SETTING_OUT, DONE = -1, -2


class WindowTooSmall(Exception):
    """The search has come to the window's rim."""


class HeadStart(NamedTuple):
    """Where and when a step that was part paid for ends."""

    hex: Hex
    moment: int


class _LazyGraph(nx.DiGraph):  # type: ignore[misc]
    def __init__(self, adjacency: object) -> None:
        self._adj = adjacency

    def __contains__(self, node: object) -> bool:
        return True


class Arrivals:
    """Nodes are positions in `nodes`, which has the cell, moment and parent of each. The object is the adjacency.

    `remaining` has, for each of the pace's search lanes, a lower bound in each cell.
    """

    def __init__(
        self,
        costs: CostTable,
        window: Window,
        remaining: Sequence[NDArray[np.int64]],
        order: Order = by_time,
    ) -> None:
        self.clock = clock = costs.search_clock
        self.window = window
        self.nodes: list[tuple[int, int, int]] = []
        self.priorities: dict[int, int] = {}
        self.priority = order(costs, remaining, window.drift().data)
        self.goal = -1
        # Of a cell and a moment. A party's arrival that is too late to matter is not made.
        self.is_late: Callable[[int, int], bool] | None = None
        self._is_party = len(remaining) > 1
        self._kinds, self._moves = window.kinds.data, window.moves()
        self._beaten_from = [clock.never] * window.size
        self._unbeaten: dict[int, list[int]] = {}
        self._first: dict[int, None] = {}

    def set_out(self, moments: Sequence[int], head_start: HeadStart | None) -> None:
        """The parent of a first node is the complement of its position in `moments`."""
        firsts = [(self.window.start, moment, ~index) for index, moment in enumerate(moments)]
        if head_start:
            firsts.append((self.window.cell(head_start.hex), head_start.moment, 0))
        self.begin_with(firsts)

    def begin_with(self, firsts: Sequence[tuple[int, int, int]]) -> None:
        for cell, moment, parent in firsts:
            if not self._is_party:
                self._beaten_from[cell] = moment
            elif not self._joins_unbeaten(cell, moment):
                continue
            self._first[len(self.nodes)], self.priorities[len(self.nodes)] = None, self.priority(cell, moment)
            self.nodes.append((cell, moment, parent))

    def explore(self, cutoff: int) -> bool:
        """Whether the search came to DONE before it ran out of priorities up to `cutoff`."""
        try:
            # A node holds its own moment, so its priority is the whole estimate, and edges weigh nothing more.
            nx.astar_path(_LazyGraph(self), SETTING_OUT, DONE, self.priorities.get, _weightless, cutoff=cutoff)
        except nx.NetworkXNoPath:
            return False
        return True

    def at_goal(self, node: int, moment: int) -> dict[int, None]:
        return {}

    def __getitem__(self, node: int) -> dict[int, None]:
        """The nodes that one more step leads to. Nearly all of a search's time is spent here."""
        if node == SETTING_OUT:
            return self._first
        nodes, beaten_from, is_party = self.nodes, self._beaten_from, self._is_party
        cell, moment, _ = nodes[node]
        if moment not in self._unbeaten[cell] if is_party else moment > beaten_from[cell]:
            return {}
        if cell == self.goal:
            return self.at_goal(node, moment)
        if not (moves := self._moves[cell]):
            raise WindowTooSmall
        if not node & 63:
            spend(64 * (5 + 3 * len(self.clock.lane_shifts)))
        onward: dict[int, None] = {}
        clock, kinds, sides = self.clock, self._kinds, 6 * cell
        today = clock.today
        for offset, side in moves:
            limit = beaten_from[there := cell + offset]
            if moment < limit and (later := moment + today[kind := kinds[sides + side]]) < limit:
                if later & clock.overspent and (later := clock.after(moment, kind)) >= limit:
                    continue
                if not is_party:
                    beaten_from[there] = later
                elif not self._joins_unbeaten(there, later):
                    continue
                onward[new := len(nodes)] = None
                self.priorities[new] = self.priority(there, later)
                nodes.append((there, later, node))
        return onward

    def is_beaten(self, node: int) -> bool:
        cell, moment, _ = self.nodes[node]
        return moment not in self._unbeaten[cell] if self._is_party else moment > self._beaten_from[cell]

    def _joins_unbeaten(self, cell: int, moment: int) -> bool:
        """An earlier day beats a later one. Within a day, an arrival beats one in which no lane has spent less."""
        day_shift, spent_no_more = self.clock.day_shift, self.clock.spent_no_more
        next_day = (moment >> day_shift) + 1 << day_shift
        rivals = () if next_day < self._beaten_from[cell] else self._unbeaten[cell]
        if len(rivals) > 5:
            spend(len(rivals) // 3)
        for rival in rivals:
            if spent_no_more(rival, moment):
                return False
        if self.is_late and self.is_late(cell, moment):
            return False
        if not rivals:
            self._beaten_from[cell], self._unbeaten[cell] = next_day, [moment]
            return True
        self._unbeaten[cell] = [*[rival for rival in rivals if not spent_no_more(moment, rival)], moment]
        return True


def _weightless(node: int, neighbour: int, edge: None) -> int:
    return 0
