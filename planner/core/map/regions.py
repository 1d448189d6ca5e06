"""The named areas that a GM paints. They are the GM's secret, so no map that a party knows has any."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import Grid, Hex

MAX_REGIONS = 250

# A row, and the first and last columns of a stretch of it.
Run = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Regions:
    """`layer` is indexed [row, column] from `corner`, and holds 0, or 1 + a position in `names`."""

    names: tuple[str, ...] = ()
    corner: Hex = Hex(0, 0)
    layer: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((0, 0), np.uint8), repr=False)

    def at(self, at: Hex) -> str:
        row, column = at.row - self.corner.row, at.column - self.corner.column
        rows, columns = self.layer.shape
        code: int = self.layer.item(row, column) if 0 <= row < rows and 0 <= column < columns else 0
        return self.names[code - 1] if code else ""

    def on(self, grid: Grid) -> NDArray[np.uint8]:
        """The layer, for a grid that holds all of it."""
        whole = np.zeros(grid.shape, np.uint8)
        if self.layer.size:
            whole[grid.slices(Grid(grid.layout, self.corner, *self.layer.shape[::-1]))] = self.layer
        return whole

    def runs(self) -> dict[str, list[Run]]:
        """Each region's hexes, from north to south."""
        found: dict[str, list[Run]] = {name: [] for name in self.names}
        padded = np.pad(self.layer, [(0, 0), (1, 1)])
        differs, is_painted = padded[:, 1:] != padded[:, :-1], self.layer != 0
        starts = np.argwhere(differs[:, :-1] & is_painted).tolist()
        lasts = np.nonzero(differs[:, 1:] & is_painted)[1].tolist()
        left, top = self.corner
        for (row, first), last in zip(starts, lasts, strict=True):
            found[self.names[self.layer.item(row, first) - 1]].append((top + row, left + first, left + last))
        return found
