"""Text Mapper draws every map as even-q, so one of another layout is moved or turned until it is that."""

from dataclasses import dataclass
from typing import Self

from planner.core.map.hexes import Grid, Hex, Layout
from planner.formats.maps.text_mapper.numbers import clockwise_sides

# The sides of a pointy-topped hex that a quarter turn brings to the north-west, the north, and so on.
_TURNED_SIDES = (4, 3, 2, 1, 0, 5)


@dataclass(frozen=True)
class Framing:
    """A map of that `layout` has its column 0 in the file's column `shift`; or its row 0, if it is pointy-topped."""

    layout: Layout
    shift: int = 0

    @classmethod
    def of(cls, grid: Grid) -> Self:
        is_odd = grid.layout.startswith("odd")
        if grid.layout.flat_topped:
            return cls(grid.layout, int(is_odd))
        beyond = grid.last.row + 1
        return cls(grid.layout, beyond + (beyond + is_odd) % 2)

    @property
    def cliff_sides(self) -> tuple[int, ...]:
        """The map's sides that the marks cliff0 to cliff5 lie on."""
        return clockwise_sides(self.layout) if self.layout.flat_topped else _TURNED_SIDES

    def in_file(self, at: Hex) -> Hex:
        return Hex(at.column + self.shift, at.row) if self.layout.flat_topped else Hex(self.shift - at.row, at.column)

    def on_map(self, at: Hex) -> Hex:
        return Hex(at.column - self.shift, at.row) if self.layout.flat_topped else Hex(at.row, self.shift - at.column)
