"""A grid's hexes as *cells*, numbered row by row, so that every stage can work on flat arrays."""

from math import sqrt

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from planner.core.map.hexes import SIDES, Grid, Hex

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Cells = NDArray[np.int64]

# What a cubic B-spline leaves of the spread of the random numbers that it joins.
_SPLINE_SPREAD = 0.48


class Lattice:
    """`points` are the hexes' centres, one apart. Off the map's edge, a cell is its own neighbour."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.count = grid.columns * grid.rows
        self.cells = np.arange(self.count)
        self.row, self.column = np.divmod(self.cells, grid.columns)
        q, r = grid.layout.axial(self.column, self.row)
        pitch = sqrt(3) / 2
        self.points = np.column_stack((q * pitch, r + q / 2) if grid.layout.flat_topped else (q + r / 2, r * pitch))
        self.neighbours = np.column_stack([self._across(side) for side in SIDES])
        self.is_edge: Mask = np.any(self.neighbours == self.cells[:, None], axis=1)
        # Features keep their size in hexes, except on a map too small to hold them.
        self.scale = min(1.0, max(0.4, sqrt(self.count) / 50))

    def _across(self, side: int) -> Cells:
        parity = (self.column if self.grid.layout.flat_topped else self.row) & 1
        steps = np.array([np.subtract(self.grid.layout.neighbour(Hex(n, n), side), n) for n in (0, 1)])
        column, row = self.column + steps[parity, 0], self.row + steps[parity, 1]
        is_on = (column >= 0) & (column < self.grid.columns) & (row >= 0) & (row < self.grid.rows)
        return np.where(is_on, row * self.grid.columns + column, self.cells)

    def hex(self, cell: int) -> Hex:
        return self.grid.hex_at(*divmod(int(cell), self.grid.columns))

    def cell(self, at: Hex) -> int:
        return at.row * self.grid.columns + at.column

    def noise(self, dice: Generator, width: float, octaves: int = 1, roughness: float = 0.55) -> Field:
        """Smooth, with a spread of about 1 and swells about `width` hexes across. Each octave adds finer detail."""
        total, weights = np.zeros(self.count), roughness ** np.arange(octaves)
        for octave, weight in enumerate(weights):
            at = self.points.T * (2**octave / (width * self.scale)) + 2 + dice.random((2, 1))
            knots = dice.standard_normal(at.max(axis=1).astype(int) + 3)
            total += weight * ndimage.map_coordinates(knots, at, order=3, prefilter=False)
        return total / (_SPLINE_SPREAD * sqrt(np.square(weights).sum()))

    def blurred(self, values: Field | Mask, radius: float, *, fades_at_edge: bool = False) -> Field:
        square = values.reshape(self.grid.shape).astype(np.float64)
        return ndimage.gaussian_filter(square, radius, mode="constant" if fades_at_edge else "nearest").ravel()

    def around(self, mask: Mask) -> Cells:
        """How many of each cell's six neighbours are in the mask."""
        counts: Cells = mask[self.neighbours].sum(axis=1)
        return counts

    def distance_to(self, mask: Mask) -> Field:
        """Roughly, in hexes; infinite if the mask is empty."""
        if not mask.any():
            return np.full(self.count, np.inf)
        return np.ravel(ndimage.distance_transform_edt(~mask.reshape(self.grid.shape)))

    def graph(self, is_open: Mask, costs: Field) -> csr_array:
        """The steps that `is_open` allows, by [cell, side], each at the cost of the cell that it leaves."""
        counts = is_open.sum(axis=1)
        starts = np.concatenate([[0], np.cumsum(counts)]).astype(np.int32)
        targets = self.neighbours[is_open].astype(np.int32)
        return csr_array((np.repeat(costs, counts), targets, starts), shape=(self.count, self.count))

    def regions(self, mask: Mask) -> tuple[Cells, Cells]:
        """For each cell, the number of its connected part of the mask, and that part's size: 0 outside the mask."""
        graph = self.graph(mask[:, None] & mask[self.neighbours], np.ones(self.count))
        numbers = connected_components(graph, directed=False)[1].astype(np.int64)
        return numbers, np.bincount(numbers)[numbers] * mask


def highest(values: Field, among: Mask, share: float) -> Mask:
    """That share of the cells `among` which have the highest values."""
    cells, chosen = np.flatnonzero(among), np.zeros_like(among)
    chosen[cells[np.argsort(-values[cells], kind="stable")[: round(share * len(cells))]]] = True
    return chosen
