"""The line that the editor offers between two hexes."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from planner.core.errors import Refused, unknown
from planner.core.map.hexes import SIDES, Hex, Layout
from planner.core.map.hexmap import Way
from planner.core.rules.parts import Leftover
from planner.core.rules.traveller import Traveller
from planner.core.travel.cost_table import _kept_table
from planner.core.travel.routing.route import best_route
from planner.core.travel.routing.window import Window
from planner.core.travel.step_grid import NO_STEP, StepGrid
from planner.core.travel.trip import Stop, check_on_map

KINDS = (*(way.word for way in Way), "river")
MAX_LINE = 10_000
# A ferry goes this many hexes round by water, to spare one over land.
_PORTAGE = 50


def suggest(ground: StepGrid, walkers: Sequence[Traveller], kind: str, start: Hex, end: Hex) -> Sequence[Hex]:
    """Ways over land take the first walker's route, and ferries keep to water. Failing that, the line is straight."""
    hexmap = ground.hexmap
    if kind not in KINDS:
        raise Refused(unknown("kind of line", kind, KINDS))
    for at in (start, end):
        if at not in hexmap.grid:
            check_on_map(at, hexmap)
    if start == end:
        raise Refused("A line needs two different hexes.")
    if hexmap.grid.layout.distance(start, end) >= MAX_LINE:
        raise Refused(f"A line passes over {MAX_LINE:,} hexes at most. Lay it in parts.")
    if kind != "river" and hexmap.terrain_at(start) and hexmap.terrain_at(end):
        with suppress(Refused):
            if kind == "ferry":
                return _by_water(ground, start, end)
            if walkers:
                return best_route(_kept_table(ground, (walkers[0],), Leftover.CARRIED), [Stop(start), Stop(end)])[0]
    return _straight(ground, start, end)


def _by_water(ground: StepGrid, start: Hex, end: Hex) -> list[Hex]:
    window = Window(ground, start, end, ground.hexmap.grid.layout.distance(start, end) + 10, avoid=())
    by_kind = np.full(max(ground.steps, default=NO_STEP) + 1, np.inf)
    for kind, step in ground.steps.items():
        by_kind[kind] = 1 if ground.rules.is_water(step.terrain) else _PORTAGE
    drift = window.drift()
    prices = by_kind.take(window.kinds) + np.repeat(drift / (drift.max() + 1) / MAX_LINE, 6)
    hexes = window.cheapest_path(prices)
    if not hexes:
        raise Refused("Void hexes lie between them.")
    return hexes


def _straight(ground: StepGrid, start: Hex, end: Hex) -> list[Hex]:
    """Each step is one nearer the end, and keeps to the map and then to the true line."""
    grid = ground.hexmap.grid
    layout, hexes = grid.layout, [start]
    while (here := hexes[-1]) != end:
        around = [layout.neighbour(here, side) for side in SIDES]
        hexes.append(
            min(around, key=lambda at: (layout.distance(at, end), at not in grid, _drift(layout, start, end, at)))
        )
    return hexes


def _drift(layout: Layout, start: Hex, end: Hex, at: Hex) -> int:
    (q1, r1), (q2, r2), (q, r) = layout.axial(*start), layout.axial(*end), layout.axial(*at)
    return abs((q - q1) * (r2 - r1) - (r - r1) * (q2 - q1))
