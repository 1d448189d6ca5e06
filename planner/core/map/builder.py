"""Building a map piece by piece, as a file's reader does."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import SIDES, Grid, Hex, Numbering
from planner.core.map.hexmap import (
    DEFAULT_SIZE,
    HAS_RIVER,
    MAX_TERRAINS,
    VOID,
    Barrier,
    HexMap,
    Label,
    MapTerrain,
    Patch,
    Place,
    Secret,
    Way,
    folded,
    lay,
)
from planner.core.map.lengths import Length
from planner.core.map.regions import MAX_REGIONS, Regions, Run


class MapBuilder:
    """Ways and rivers may run off the grid: they are kept as far as its edge."""

    def __init__(self, grid: Grid, numbering: Numbering = Numbering.COMMA) -> None:
        self.grid = grid
        self.numbering = numbering
        self.terrain = np.zeros(grid.shape, np.uint8)
        self._codes: dict[MapTerrain, int] = {}
        self._ways = np.zeros((*grid.shape, 6), np.uint8)
        self._barriers = np.zeros((*grid.shape, 6), np.uint8)
        self._rivers = np.zeros(grid.shape, np.uint8)
        self._places: list[Place] = []
        self._labels: list[Label] = []
        self._secrets: list[Secret] = []
        self._secret_ground: set[Hex] = set()
        self._region_names: dict[str, str] = {}
        self._regions = np.zeros(grid.shape, np.uint8)

    def code(self, terrain: MapTerrain) -> int:
        """The number that stands for this terrain in `self.terrain`."""
        if terrain not in self._codes and len(self._codes) == MAX_TERRAINS:
            raise Refused(f"A map can have {MAX_TERRAINS} terrains at most.")
        return self._codes.setdefault(terrain, len(self._codes) + 1)

    def add_line(self, kind: Way | Barrier, hexes: Sequence[Hex], *, secret: bool = False) -> None:
        """Add a way along the hexes, or a barrier between two."""
        for start, end in pairwise(hexes):
            self._side(start, end)
            if not secret:
                lay(self._ways if isinstance(kind, Way) else self._barriers, self.grid, kind, start, end)
        if secret:
            self._secrets.append(Secret(kind, tuple(hexes)))

    def add_secret_ground(self, hexes: Iterable[Hex]) -> None:
        """Hide these hexes from players. They are given their true terrain like any others, before or after."""
        for at in hexes:
            self._check_on_grid(at)
            self._secret_ground.add(at)

    def add_river(self, hexes: Sequence[Hex]) -> None:
        """Add a river, listed from its source down."""
        outflows = [1 << self._side(start, end) for start, end in pairwise(hexes)]
        for at, outflow in zip(hexes, [*outflows, 0], strict=False):
            if at in self.grid:
                self._rivers[self.grid.index(at)] |= HAS_RIVER | outflow

    def add_place(self, place: Place) -> None:
        self._check_on_grid(place.hex)
        self._places.append(place)

    def add_label(self, label: Label) -> None:
        self._check_on_grid(label.hex)
        self._labels.append(label)

    def add_region(self, name: str, runs: Iterable[Run]) -> None:
        if folded(name) in self._region_names:
            raise Refused(f"Two regions are called {quoted(name)}.")
        if len(self._region_names) == MAX_REGIONS:
            raise Refused(f"A map can have {MAX_REGIONS} regions at most.")
        self._region_names[folded(name)] = name
        for row, first, last in runs:
            start, end = sorted([Hex(first, row), Hex(last, row)])
            self._check_on_grid(start)
            self._check_on_grid(end)
            down, left = self.grid.index(start)
            run = self._regions[down, left : left + end.column - start.column + 1]
            if run.any():
                at = self.grid.hex_at(down, left + int(np.flatnonzero(run)[0]))
                raise Refused(f"Hex {self.numbering.label(at)} is in a region already.")
            run[:] = len(self._region_names)

    def finish(self, name: str, size: Length = DEFAULT_SIZE, *, may_be_void: bool = False) -> HexMap:
        """Only what is to be laid over another map `may_be_void` all over."""
        if not may_be_void and (self.terrain == VOID).all():
            raise Refused("The map has no hexes.")
        names = tuple(self._region_names.values())
        return HexMap(
            name=name,
            grid=self.grid,
            size=size,
            numbering=self.numbering,
            terrains=tuple(self._codes),
            terrain=self.terrain,
            ways=self._ways,
            barriers=self._barriers,
            rivers=self._rivers,
            places=tuple(self._places),
            labels=tuple(self._labels),
            secrets=(*self._secrets, *self._patches()),
            regions=Regions(names, self.grid.origin, self._regions) if names else Regions(),
        )

    def _patches(self) -> Iterator[Secret]:
        """Secret hexes that touch are one secret, which a GM reveals at one go."""
        left = self._secret_ground.copy()
        for first in sorted(left):
            if first in left:
                left.remove(first)
                patch = [first]
                for at in patch:
                    touching = left.intersection(self.grid.layout.neighbour(at, side) for side in SIDES)
                    left -= touching
                    patch.extend(touching)
                yield Secret(Patch.GROUND, tuple(sorted(patch)))

    def _side(self, start: Hex, end: Hex) -> int:
        side = self.grid.layout.side_towards(start, end)
        if side is None:
            first, second = self.numbering.label(start), self.numbering.label(end)
            raise Refused(f"Hexes {first} and {second} are not neighbours in the layout {self.grid.layout}.")
        return side

    def _check_on_grid(self, at: Hex) -> None:
        if at not in self.grid:
            raise Refused(f"Hex {self.numbering.label(at)} is off the map.")
