"""What is in the way, when no route exists."""

from collections.abc import Collection
from itertools import pairwise

import numpy as np

from planner.core.errors import Refused
from planner.core.map.hexes import MAX_HEXES, Hex
from planner.core.rules.traveller import AFLOAT
from planner.core.travel.cost_table import CostTable
from planner.core.travel.routing.window import Window
from planner.core.travel.step_grid import NO_STEP
from planner.core.travel.steps import CUT_OFF

_MOST_REASONS = 3


class NoRoute(Refused):
    def __init__(self, message: str, start: Hex, goal: Hex) -> None:
        super().__init__(message)
        self.start, self.goal = start, goal


def obstacles(costs: CostTable, start: Hex, goal: Hex, avoid: Collection[Hex]) -> str:
    """Names what halts the route that has the fewest impossible steps. Empty if nothing does."""
    hexmap = costs.ground.hexmap
    window = Window(costs.ground, start, goal, margin=max(hexmap.grid.shape), avoid=())
    by_kind = np.ones(len(costs.search_lanes[0].prices))
    by_kind[list(costs.blocked)] = MAX_HEXES
    by_kind[NO_STEP] = np.inf
    prices = by_kind.take(window.kinds)
    prices.reshape(-1, 6)[[window.cell(at) for at in avoid if at in hexmap.grid]] += MAX_HEXES
    hexes = window.cheapest_path(prices)
    if not hexes:
        return "void hexes lie between them"

    reasons: dict[str, Hex] = {}
    for here, there in pairwise(hexes):
        blocked = costs.blocked.get(costs.ground.kind(here, there))
        if there in avoid:
            reasons.setdefault("the only way is through a hex to avoid", there)
        elif blocked is AFLOAT and (water := hexmap.terrain_at(here)):
            reasons.setdefault(f"{CUT_OFF} {water.name}", here)
        elif blocked:
            reasons.setdefault(blocked.reason, there)
    named = [f"{reason} (at {hexmap.numbering.label(at)})" for reason, at in reasons.items()]
    return "; ".join(named[:_MOST_REASONS])
