"""Maps that give a search the most trouble: all ties, all detours, and no way at all."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import process_time

import networkx as nx
import numpy as np

from benchmarks.support.baseline import ReadyBuiltGraph
from benchmarks.support.maps import Bench
from benchmarks.support.site import FRAGMENT, Game, content_of
from benchmarks.support.trips import FOUR_RACES, LONE, trip_query
from benchmarks.timing import at_most, print_table, timed
from planner import builtin
from planner.core.errors import Refused
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Grid, Hex, Layout
from planner.core.map.hexmap import HexMap, Layer, MapTerrain
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip

_GRID = Grid(Layout.ODD_Q, Hex(0, 0), 348, 204)
_ROOM = 12
_ENDS = (Stop(Hex(66, 54)), Stop(Hex(282, 150)))


def run(bench: Bench) -> None:
    rows, slowest, lone = [], 0.0, Trip(LONE, _ENDS)
    for name, is_sea in (("open plain", _no_sea()), ("maze", _maze(bench.seed)), ("goal cut off", _moat())):
        ground, game = StepGrid(hexmap := _plain_with(is_sea), builtin.rules()), Game(hexmap)
        graph = ReadyBuiltGraph(cost_table_of(ground, LONE, lone.mode))
        party = replace(lone, party=FOUR_RACES)
        page, answer = timed(partial(game.gm.get, game.planner, trip_query(party), headers=FRAGMENT), 2, process_time)
        (ours, steps), (ours_party, _) = (
            timed(partial(_steps, ground, trip), 2, process_time) for trip in (lone, party)
        )
        assert (b"There is no route" in content_of(answer)) == (steps is None) == (name == "goal cut off")
        times = (timed(partial(_search, graph, lone), clock=process_time)[0], ours, ours_party, page)
        rows.append([name, str(steps or "no route"), *(f"{ms:.0f}" for ms in times)])
        slowest = max(slowest, page)
    print_table(
        f"Ends {_GRID.layout.distance(*(stop.hex for stop in _ENDS))} hexes apart on 348 x 204, in processor ms",
        ["map", "steps", "ready-built A*, lone", "our whole plan, lone", "four races", "their fragment"],
        rows,
    )
    at_most(1000, " ms", "the slowest fragment on a hard map", slowest)


def _steps(ground: StepGrid, trip: Trip) -> int | None:
    with suppress(Refused):
        return len(plan(ground, trip).path) - 1
    return None


def _search(graph: ReadyBuiltGraph, trip: Trip) -> None:
    with suppress(nx.NetworkXNoPath):
        graph.arrival(trip)


def _plain_with(is_sea: Layer) -> HexMap:
    draft = MapBuilder(_GRID)
    draft.terrain[:] = np.where(is_sea, draft.code(MapTerrain("sea")), draft.code(MapTerrain("plains")))
    return draft.finish("Hard")


def _no_sea() -> Layer:
    return np.zeros(_GRID.shape, np.uint8)


def _maze(seed: int) -> Layer:
    """Square rooms with walls of sea, and one way only from any room to another."""
    is_sea, dice = _no_sea(), np.random.default_rng(seed)
    is_sea[::_ROOM] = is_sea[:, ::_ROOM] = 1
    rooms = nx.grid_2d_graph(_GRID.rows // _ROOM, _GRID.columns // _ROOM)
    nx.set_edge_attributes(rooms, {door: dice.random() for door in rooms.edges}, "weight")
    for (row, column), (next_row, next_column) in nx.minimum_spanning_tree(rooms).edges:
        is_sea[(row + next_row + 1) * _ROOM // 2, (column + next_column + 1) * _ROOM // 2] = 0
    return is_sea


def _moat() -> Layer:
    """Each side of it has half the map, so that it is not quickly found from either end."""
    is_sea = _no_sea()
    is_sea[:, _GRID.columns // 2] = 1
    return is_sea
