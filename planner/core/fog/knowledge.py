"""What one party knows of one map. A change to it is a value of the same type, added or taken away."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Self

import numpy as np

from planner.core.map.hexes import Grid, Hex
from planner.core.map.hexmap import Layer


class Sight(IntEnum):
    """These numbers are stored. `AFAR`, which tells only the terrain, is less than `SEEN`: compare with `clearer`."""

    UNKNOWN = 0
    SEEN = 1
    VISITED = 2
    AFAR = 4


def close_up(sight: Layer) -> Layer:
    """With what was seen only from afar as unknown."""
    return sight & np.uint8(Sight.SEEN | Sight.VISITED)


def clearer(one: Layer, other: Layer) -> Layer:
    near = np.maximum(close_up(one), close_up(other))
    sight: Layer = near | (one | other) * (near == Sight.UNKNOWN)
    return sight


class Fact(StrEnum):
    """What a party can be told about a place, or about a secret way, barrier or patch of ground, whatever the fog."""

    REVEALED = "revealed"
    RUMOUR = "rumour"
    GM_NOTES = "gm-notes"

    def about(self, record_id: str) -> str:
        return f"{self}:{record_id}"


@dataclass(frozen=True, eq=False)
class Knowledge:
    """`sight` is a rectangle of `Sight` that begins at the hex `corner`, so it stays put if the map grows."""

    corner: Hex = field(default=Hex(0, 0))
    sight: Layer = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    facts: frozenset[str] = frozenset()

    @classmethod
    def of_layer(cls, corner: Hex, sight: Layer, facts: Iterable[str] = ()) -> Self:
        rows, columns = np.flatnonzero(sight.any(axis=1)), np.flatnonzero(sight.any(axis=0))
        if not len(rows):
            return cls(facts=frozenset(facts))
        cropped = sight[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()
        return cls(Hex(corner.column + int(columns[0]), corner.row + int(rows[0])), cropped, frozenset(facts))

    @classmethod
    def of_area(cls, grid: Grid, one_corner: Hex, other_corner: Hex) -> Self:
        """Every hex of the grid in the rectangle between two, as seen."""
        sight = np.zeros(grid.shape, np.uint8)
        spans = zip(grid.index(one_corner), grid.index(other_corner), strict=True)
        sight[tuple(slice(max(min(ends), 0), max(max(ends) + 1, 0)) for ends in spans)] = Sight.SEEN
        return cls.of_layer(grid.origin, sight)

    @classmethod
    def around(cls, grid: Grid, centres: Collection[Hex], radius: int, at_centre: Sight = Sight.SEEN) -> Self:
        """Every hex of the grid within `radius` of a centre, as seen."""
        sight = np.zeros(grid.shape, np.uint8)
        on_grid = [at for at in centres if at in grid]
        for at in on_grid:
            row, column = grid.index(at)
            rows = slice(max(row - radius, 0), min(row + radius + 1, grid.rows))
            columns = slice(max(column - radius, 0), min(column + radius + 1, grid.columns))
            down, across = np.ogrid[rows, columns]
            sight[rows, columns] |= (
                grid.layout.distances(at, across + grid.origin.column, down + grid.origin.row) <= radius
            )
        for at in on_grid:
            sight[grid.index(at)] = at_centre
        return cls.of_layer(grid.origin, sight)

    @property
    def hex_count(self) -> int:
        return int(np.count_nonzero(self.sight))

    @property
    def seen_count(self) -> int:
        return int(np.count_nonzero(close_up(self.sight)))

    def has_seen(self, at: Hex) -> bool:
        return self._sight_of(at) in (Sight.SEEN, Sight.VISITED)

    def has_visited(self, at: Hex) -> bool:
        return self._sight_of(at) == Sight.VISITED

    def knows_terrain(self, at: Hex) -> bool:
        return self._sight_of(at) != Sight.UNKNOWN

    def _sight_of(self, at: Hex) -> int:
        row, column = at.row - self.corner.row, at.column - self.corner.column
        rows, columns = self.sight.shape
        return int(self.sight[row, column]) if 0 <= row < rows and 0 <= column < columns else Sight.UNKNOWN

    def on(self, grid: Grid) -> Layer:
        return self._within(grid.origin, grid.shape)

    def plus(self, other: "Knowledge") -> "Knowledge":
        parts = [part for part in (self, other) if part.sight.size] or [self]
        corner = Hex(min(part.corner.column for part in parts), min(part.corner.row for part in parts))
        shape = (
            max(part.corner.row + part.sight.shape[0] for part in parts) - corner.row,
            max(part.corner.column + part.sight.shape[1] for part in parts) - corner.column,
        )
        sight = clearer(self._within(corner, shape), other._within(corner, shape))
        return Knowledge(corner, sight, self.facts | other.facts)

    def without_fog(self, grid: Grid) -> "Knowledge":
        return self.plus(Knowledge.of_area(grid, grid.origin, grid.last))

    def minus(self, other: "Knowledge") -> "Knowledge":
        kept = other._within(self.corner, self.sight.shape) == Sight.UNKNOWN
        return Knowledge.of_layer(self.corner, self.sight * kept, self.facts - other.facts)

    def _within(self, corner: Hex, shape: tuple[int, ...]) -> Layer:
        layer = np.zeros(shape, np.uint8)
        paste(self.sight, self.corner, layer, corner)
        return layer


def paste(source: Layer, source_corner: Hex, target: Layer, target_corner: Hex) -> None:
    """Copy the hexes that two rectangles have in common."""
    down, right = source_corner.row - target_corner.row, source_corner.column - target_corner.column
    top, left = max(down, 0), max(right, 0)
    bottom, edge = min(down + source.shape[0], target.shape[0]), min(right + source.shape[1], target.shape[1])
    if top < bottom and left < edge:
        target[top:bottom, left:edge] = source[top - down : bottom - down, left - right : edge - right]
