"""One leg: networkx's A* over arrivals, on a graph that is made as it is walked.

What a step costs depends on what has been spent that day, so a node is not a hex but an *arrival*: a hex and a
moment. The graph offers only arrivals that no earlier one at their hex beats.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import networkx as nx

from planner.core.clock import MAX_DAYS
from planner.core.hexes import Hex
from planner.core.pace import Pace
from planner.core.routing.window import UNREACHABLE, Window

_SETTING_OUT, _ARRIVED = -1, -2
# A priority is the soonest that the goal could be reached, and then, in its low bits, the drift off the straight line.
_DRIFT_BITS = 28


class WindowTooSmall(Exception):
    """The best route may run outside the window."""


class CutOff(Exception):
    """No route leads to the goal."""


class TooFar(Exception):
    """No route reaches the goal within MAX_DAYS."""


class OutOfWork(Exception):
    """The search has made as many arrivals as it was allowed."""


@dataclass(frozen=True)
class Arrival:
    """A way of reaching a stop: when, by which hexes, and from which way of reaching the stop before."""

    moment: int
    hexes: Sequence[Hex] = ()
    previous: "Arrival | None" = None


class _LazyGraph(nx.DiGraph):  # type: ignore[misc]
    def __init__(self, adjacency: object) -> None:
        self._adj = adjacency

    def __contains__(self, node: object) -> bool:
        return True


class LegSearch:
    """Nodes are positions in `self._nodes`. The object itself is the graph's adjacency."""

    def __init__(self, pace: Pace, window: Window, departures: Sequence[Arrival], work: int, *, goes_on: bool) -> None:
        """If the party `goes_on` that day, every unbeaten arrival is wanted, since any may suit the next leg best."""
        self._clock = clock = pace.search_clock
        self._window = window
        self._departures = departures
        self._work = work
        self._lanes = [
            (shift, window.least_remaining(lane).data, lane.unit)
            for shift, lane in zip(clock.lane_shifts, pace.search_lanes, strict=True)
        ]
        self._is_party = len(self._lanes) > 1
        self._wants_all = goes_on and self._is_party
        self._kinds, self._drift, self._moves = window.kinds.data, window.drift().data, window.moves()
        self._beaten_from = [clock.never] * window.size
        self._unbeaten: dict[int, list[int]] = {}
        self._nodes: list[tuple[int, int, int]] = []
        self._priorities: dict[int, int] = {}
        self._at_goal: list[int] = []

    @property
    def work_done(self) -> int:
        return len(self._nodes)

    def run(self) -> list[Arrival]:
        if self._lanes[0][1][self._window.start] == UNREACHABLE:
            raise CutOff
        too_late = self._priority(self._window.goal, self._clock.end_of_day(MAX_DAYS + 1))
        try:
            # A node holds its own moment, so its priority is the whole estimate, and edges weigh nothing more.
            nx.astar_path(_LazyGraph(self), _SETTING_OUT, _ARRIVED, self._priorities.get, _weightless, cutoff=too_late)
        except nx.NetworkXNoPath:
            raise TooFar from None
        arrivals = [self._trace(node) for node in self._at_goal if not self._is_beaten(node)]
        return arrivals if self._wants_all else arrivals[:1]

    def __getitem__(self, node: int) -> dict[int, None]:
        """The nodes that one more step leads to."""
        onward: dict[int, None] = {}
        if node == _SETTING_OUT:
            for index, departure in enumerate(self._departures):
                self._offer(self._window.start, departure.moment, ~index, onward)
            return onward
        if self._is_beaten(node):
            return onward
        cell, moment, _ = self._nodes[node]
        if cell == self._window.goal:
            return self._arrive(node, moment)
        moves = self._moves[cell]
        if not moves:
            raise WindowTooSmall
        if node > self._work:
            raise OutOfWork
        after, kinds, beaten_from, sides = self._clock.after, self._kinds, self._beaten_from, 6 * cell
        for offset, side in moves:
            limit = beaten_from[cell + offset]
            if moment < limit and (later := after(moment, kinds[sides + side])) < limit:
                self._offer(cell + offset, later, node, onward)
        return onward

    def _offer(self, cell: int, moment: int, parent: int, onward: dict[int, None]) -> None:
        if not self._is_party:
            self._beaten_from[cell] = moment
        elif not self._joins_unbeaten(cell, moment):
            return
        node = len(self._nodes)
        self._nodes.append((cell, moment, parent))
        self._priorities[node] = self._priority(cell, moment)
        onward[node] = None

    def _joins_unbeaten(self, cell: int, moment: int) -> bool:
        """An earlier day beats a later one. Within a day, an arrival beats one in which no lane has spent less."""
        clock = self._clock
        next_day = (moment >> clock.day_shift) + 1 << clock.day_shift
        if next_day < self._beaten_from[cell]:
            self._beaten_from[cell], self._unbeaten[cell] = next_day, [moment]
            return True
        rivals, spent_no_more = self._unbeaten[cell], clock.spent_no_more
        for rival in rivals:
            if spent_no_more(rival, moment):
                return False
        self._unbeaten[cell] = [*[rival for rival in rivals if not spent_no_more(moment, rival)], moment]
        return True

    def _is_beaten(self, node: int) -> bool:
        cell, moment, _ = self._nodes[node]
        return moment not in self._unbeaten[cell] if self._is_party else moment > self._beaten_from[cell]

    def _priority(self, cell: int, moment: int) -> int:
        clock, latest = self._clock, 0
        for shift, remaining, unit in self._lanes:
            ticks = (moment >> shift & clock.lane_mask) + remaining[cell] * unit
            if ticks > latest:
                latest = ticks
        return (moment >> clock.day_shift) * clock.day_ticks + latest << _DRIFT_BITS | self._drift[cell]

    def _arrive(self, node: int, moment: int) -> dict[int, None]:
        """The first arrival is the earliest. Others on the same day may follow until the day's end is the least."""
        self._at_goal.append(node)
        end_of_day = self._priority(self._window.goal, self._clock.end_of_day(self._clock.day(moment)))
        self._priorities[_ARRIVED] = end_of_day + (1 << _DRIFT_BITS) - 1 if self._wants_all else 0
        return {_ARRIVED: None}

    def _trace(self, node: int) -> Arrival:
        moment, cells = self._nodes[node][1], []
        while node >= 0:
            cell, _, node = self._nodes[node]
            cells.append(cell)
        return Arrival(moment, [self._window.hex(cell) for cell in reversed(cells)], self._departures[~node])


def _weightless(node: int, neighbour: int, edge: None) -> int:
    return 0
