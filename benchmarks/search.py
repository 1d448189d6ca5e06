"""Our search beside networkx's A* on a ready-built graph, and beside itself with only a straight-line bound."""

from fractions import Fraction
from functools import partial
from statistics import median

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from benchmarks.support.maps import Bench
from benchmarks.support.trips import BANDS, FOUR_RACES, LONE, random_trips
from benchmarks.timing import at_least, at_most, print_table, timed
from planner.core.map.hexes import SIDES
from planner.core.travel.cost_table import CostTable, Lane
from planner.core.travel.course import course_of
from planner.core.travel.itinerary import TurnClock
from planner.core.travel.routing.route import best_route
from planner.core.travel.routing.search import Arrival, LegSearch
from planner.core.travel.routing.window import Window
from planner.core.travel.trip import Trip
from planner.core.travel.walking import walk

Axial = tuple[int, int]

_TIMES_AS_FAST = {"5-25": 2, "26-90": 4, "200+": 8}


class ReadyBuiltGraph:
    """Plain networkx, for one traveller: an edge for every step, and a weight that knows the time of day."""

    def __init__(self, costs: CostTable) -> None:
        grid = costs.ground.hexmap.grid
        self._layout, self._day = grid.layout, costs.day_ticks
        self._cheapest = min(ticks for (ticks,) in costs.ticks.values())
        self._graph = nx.DiGraph()
        for row, cells in enumerate(costs.ground.entering[1:-1, 1:-1].tolist()):
            for column, kinds in enumerate(cells):
                there = grid.hex_at(row, column)
                for side in SIDES:
                    if ticks := costs.ticks.get(kinds[side]):
                        here = grid.layout.neighbour(there, side)
                        self._graph.add_edge(grid.layout.axial(*here), grid.layout.axial(*there), ticks=ticks[0])

    def arrival(self, trip: Trip) -> Fraction:
        start, goal = (self._layout.axial(*stop.hex) for stop in trip.stops)
        day, cheapest, reached = self._day, self._cheapest, {start: 0}

        def weight(here: Axial, there: Axial, edge: dict[str, int]) -> int:
            now, ticks = reached[here], edge["ticks"]
            left = -now % day
            if ticks > left:
                ticks += left
            if there not in reached or now + ticks < reached[there]:
                reached[there] = now + ticks
            return ticks

        def straight_line(here: Axial, there: Axial) -> int:
            q, r = here[0] - there[0], here[1] - there[1]
            return (abs(q) + abs(r) + abs(q + r)) // 2 * cheapest

        nx.astar_path(self._graph, start, goal, straight_line, weight)
        return Fraction(reached[goal], day)


class StraightLineWindow(Window):
    def least_remaining(self, lane: Lane) -> NDArray[np.int64]:
        corner = self.hex(0)
        rows, columns = np.divmod(np.arange(self.size), self.columns)
        return self._layout.distances(self._goal, columns + corner.column, rows + corner.row) * lane.cheapest


def _straight_line_only(costs: CostTable, trip: Trip) -> tuple[float, Fraction]:
    """Its window and its bound are made before the timer starts."""
    start, goal = (stop.hex for stop in trip.stops)
    window = StraightLineWindow(costs.ground, start, goal, max(costs.ground.hexmap.grid.shape), ())
    search = LegSearch(costs, window, [Arrival(costs.search_clock.start)], 10**9, goes_on=False)
    milliseconds, (arrival,) = timed(search.run)
    return milliseconds, costs.search_clock.time(arrival.moment)


def run(bench: Bench) -> None:
    ground, seed = bench.middle.ground, bench.seed
    rules = ground.rules
    lone, party = (CostTable(ground, rules.travellers(movers), rules.leftover) for movers in (LONE, FOUR_RACES))
    building, graph = timed(lambda: ReadyBuiltGraph(lone))
    lone_rows, party_rows, gains, party_costs = [], [], {}, {}
    for band in BANDS:
        ours, plain, ours_party, plain_party = [], [], [], []
        for trip in random_trips(ground, FOUR_RACES, band, seed):
            ours.append(_ours(lone, trip))
            plain.append(timed(partial(graph.arrival, trip), repeats=2))
            ours_party.append(_ours(party, trip))
            plain_party.append(_straight_line_only(party, trip))
        if ours:
            lone_rows.append([band, *_compare(ours, plain)])
            gains[band], party_costs[band] = _median(plain) / _median(ours), _median(ours_party) / _median(ours)
            party_rows.append([band, *_compare(ours_party, plain_party), f"{party_costs[band]:.1f}x"])
    header = ["hexes apart", "trips", "ours, ms"]
    print_table(
        f"A lone traveller (medians; building the graph took {building:.0f} ms more)",
        [*header, "ready-built A*, ms", "ours is faster by"],
        lone_rows,
    )
    for band, gain in gains.items():
        at_least(_TIMES_AS_FAST[band], "x", f"a lone traveller at {band} hexes, against the ready-built A*", gain)
    print_table(
        "A party of four races (medians)",
        [*header, "straight-line bound only, ms", "ours is faster by", "times a lone traveller"],
        party_rows,
    )
    at_most(3, "x", "a party of four races, against a lone traveller", max(party_costs.values()))


def _median(results: list[tuple[float, Fraction]]) -> float:
    return median(time for time, _ in results)


def _ours(costs: CostTable, trip: Trip) -> tuple[float, Fraction]:
    milliseconds, legs = timed(lambda: best_route(costs, trip.stops), repeats=2)
    return milliseconds, walk(costs, course_of(trip.stops, legs), None, TurnClock(costs.ground.rules.turn_days)).clock


def _compare(ours: list[tuple[float, Fraction]], baseline: list[tuple[float, Fraction]]) -> list[str]:
    if [answer for _, answer in ours] != [answer for _, answer in baseline]:
        raise SystemExit("The two searches gave different arrivals.")
    our_time, their_time = _median(ours), _median(baseline)
    return [str(len(ours)), f"{our_time:.2f}", f"{their_time:.2f}", f"{their_time / our_time:.1f}x"]
