"""A map made ready for travel under one ruleset: the kind of every step on it."""

from copy import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray

from planner.core.cache import MAPS, Bulky
from planner.core.map.hexes import SIDES, Grid, Hex, opposite
from planner.core.map.hexmap import HAS_RIVER, VOID, Barrier, HexMap, Layer, Way
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.steps import Step
from planner.core.travel.travel_mode import Boat
from planner.core.travel.waters import FREE_CROSSINGS, PASSAGES, is_free_crossing, passages_by_side

Kinds = NDArray[np.unsignedinteger[Any]]

NO_STEP = 0
_WAYS, _BARRIERS = len(Way) + 1, len(Barrier) + 1
# A step crosses no river, or wades one, or goes by one of the free crossings.
_WADED, _FIRST_FREE = 1, 2
_RIVERS = _FIRST_FREE + len(FREE_CROSSINGS)


class StepGrid(Bulky):
    """`entering[row + 1, column + 1, side]` is the kind of the step into that hex across that side.

    A kind is a number, and `steps` says what it stands for. The ring of NO_STEP round the map spares the search any
    test for the edge.
    """

    def __init__(self, hexmap: HexMap, rules: Ruleset, boat: Boat | None = None) -> None:
        self.hexmap, self.rules, self.boat = hexmap, rules, boat
        self._passages = PASSAGES[boat] if boat else ()
        # A boat's passages turn on ports, which a party may have heard of anywhere.
        part = hexmap if boat else hexmap.ground_in(hexmap.detailed)
        entering = self._kinds_on(part)
        is_used = np.zeros(int(entering.max()) + 1, bool)
        is_used[entering.ravel()] = True
        self.steps = {kind: self._step(kind) for kind in np.flatnonzero(is_used).tolist() if kind != NO_STEP}
        self.entering = entering if part.grid == hexmap.grid else _stretched(entering, part.grid, hexmap.grid)

    @property
    def footprint(self) -> int:
        return self.entering.nbytes + self.hexmap.footprint

    def with_boat(self, boat: Boat | None) -> "StepGrid":
        return self if boat == self.boat else _with_boat(self, boat)

    def drawn_on(self, hexmap: HexMap) -> "StepGrid":
        """For wording steps that were taken on this ground as if on another map. It cannot be walked."""
        other = copy(self)
        other.hexmap = hexmap
        return other

    def _kinds_on(self, hexmap: HexMap) -> Kinds:
        grid, rules, bits = hexmap.grid, self.rules, len(self._passages)
        count = (len(hexmap.terrains) + 1) * _WAYS * _BARRIERS * _RIVERS * 2 << bits
        entering: Kinds = np.zeros((grid.rows + 2, grid.columns + 2, 6), np.uint32 if count >> 16 else np.uint16)
        water = np.array([0, *map(rules.is_water, hexmap.terrains)], np.uint8)[hexmap.terrain]
        on_map = (hexmap.terrain != VOID).view(np.uint8)
        entered = hexmap.terrain.astype(entering.dtype)
        river = self._river_crossings(hexmap)
        by_boat = passages_by_side(hexmap, rules, self.boat) if self.boat else None
        for side in SIDES:
            follows_river = (hexmap.rivers >> side | grid.across(hexmap.rivers, side) >> opposite(side)) & 1
            kind = entered * _WAYS + hexmap.ways[:, :, side]
            kind = kind * _BARRIERS + hexmap.barriers[:, :, side]
            kind = kind * _RIVERS + river * (follows_river == 0)
            kind = kind * 2 + grid.across(water, side)
            if by_boat:
                kind = kind << bits | next(by_boat)
            entering[1:-1, 1:-1, side] = kind * (on_map & grid.across(on_map, side))
        return entering

    def _river_crossings(self, part: HexMap) -> Layer:
        crossings = np.full(part.grid.shape, _WADED, np.uint8)
        for place in self.hexmap.places:
            if is_free_crossing(place) and place.hex in part.grid:
                crossings[part.grid.index(place.hex)] = _FIRST_FREE + FREE_CROSSINGS.index(place.kind.casefold())
        crossings[part.rivers & HAS_RIVER == 0] = 0
        return crossings

    def _step(self, kind: int) -> Step:
        by_boat = tuple(passage for bit, passage in enumerate(self._passages) if kind >> bit & 1)
        kind, from_water = divmod(kind >> len(self._passages), 2)
        kind, river = divmod(kind, _RIVERS)
        kind, barrier = divmod(kind, _BARRIERS)
        terrain, way = divmod(kind, _WAYS)
        return Step(
            terrain=self.hexmap.terrains[terrain - 1],
            way=Way(way) if way else None,
            barrier=Barrier(barrier) if barrier else None,
            fords_river=river == _WADED,
            from_water=bool(from_water),
            by_boat=by_boat,
            over_river_by=FREE_CROSSINGS[river - _FIRST_FREE] if river >= _FIRST_FREE else "",
        )

    def kind(self, start: Hex, end: Hex) -> int:
        """The kind of the step between two neighbours. Orders may still lead over hexes that were since cropped off."""
        grid = self.hexmap.grid
        if end not in grid:
            return NO_STEP
        (row, column), side = grid.index(end), grid.layout.side_towards(end, start)
        assert side is not None
        return int(self.entering[row + 1, column + 1, side])


@MAPS.keeps()
def _with_boat(ground: StepGrid, boat: Boat | None) -> StepGrid:
    return StepGrid(ground.hexmap, ground.rules, boat)


def _stretched(entering: Kinds, part: Grid, whole: Grid) -> Kinds:
    """The part's edge moves out to the map's, and the two plain rows or columns inside it are repeated in between."""
    for axis in (1, 0):
        before = whole.index(part.origin)[axis]
        after = whole.shape[axis] - part.shape[axis] - before
        own = list(range(entering.shape[axis]))
        lines = own[:2] + own[2:4] * (before // 2) + own[2:]
        if after:
            lines = lines[:-2] + own[-4:-2] * (after // 2) + own[-2:]
        entering = entering.take(lines, axis)
    return entering
