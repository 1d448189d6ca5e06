"""The part of the map that one leg is searched in, so that cost follows the trip and not the map."""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from planner.core.map.hexes import SIDES, Hex, Layout, opposite
from planner.core.travel.cost_table import Lane
from planner.core.travel.step_grid import NO_STEP, StepGrid
from planner.core.work import spend

UNREACHABLE = 1 << 62
_SIDES = np.array(SIDES)

# For each side: how many cells on the neighbour is, and how many places on, in `kinds`, is the step into it.
Moves = tuple[tuple[int, int], ...]


class Window:
    """A rectangle round a leg's two ends, its hexes numbered as *cells*, row by row.

    Its outermost cells are the *rim*. Where the window reaches the map's edge, the rim is off the map.
    """

    def __init__(self, ground: StepGrid, start: Hex, goal: Hex, margin: int, avoid: Collection[Hex]) -> None:
        grid = ground.hexmap.grid
        self._layout = grid.layout
        self._start, self._goal = start, goal
        self.distance = grid.layout.distance(start, goal)
        (row1, column1), (row2, column2) = grid.index(start), grid.index(goal)
        top, left = max(min(row1, row2) - margin, 0), max(min(column1, column2) - margin, 0)
        bottom, right = max(row1, row2) + margin + 3, max(column1, column2) + margin + 3
        entering = ground.entering[top:bottom, left:right].copy()
        self.rows: int = entering.shape[0]
        self.columns: int = entering.shape[1]
        self.size: int = self.rows * self.columns
        self._corner = grid.hex_at(top - 1, left - 1)
        for at in avoid:
            row, column = at.row - self._corner.row, at.column - self._corner.column
            if 0 <= row < self.rows and 0 <= column < self.columns:
                entering[row, column] = NO_STEP
        self.kinds = entering.ravel()
        self.start, self.goal = self.cell(start), self.cell(goal)
        self._pattern = _pattern(self._layout, self._corner.column & 1, self._corner.row & 1, self.columns)

    def cell(self, at: Hex) -> int:
        return (at.row - self._corner.row) * self.columns + at.column - self._corner.column

    def hex(self, cell: int) -> Hex:
        row, column = divmod(cell, self.columns)
        return Hex(self._corner.column + column, self._corner.row + row)

    def holds(self, at: Hex) -> bool:
        return 0 <= at.row - self._corner.row < self.rows and 0 <= at.column - self._corner.column < self.columns

    def moves(self) -> list[Moves]:
        """The moves out of each cell. A rim cell has none."""
        moves = (self._pattern[0] * (self.rows // 2 + 1))[: self.size]
        moves[: self.columns] = moves[-self.columns :] = [()] * self.columns
        return moves

    def least_remaining(self, lane: Lane) -> NDArray[np.int64]:
        """For each cell, a price that no route from there to the goal can undercut. Day ends are ignored."""
        remaining: NDArray[np.float64] = dijkstra(self.ringed_graph(lane.prices, lane.cheapest), indices=[self.goal])[0]
        return np.minimum(remaining, UNREACHABLE, out=remaining).astype(np.int64)

    def ringed_graph(self, by_kind: NDArray[np.float64], cheapest: float, *, in_part: bool = False) -> csr_array:
        """The reversed graph, with the rim as a ring road at the cheapest price.

        A route that leaves the window, pressed back onto the rim, is no longer than it was.
        """
        prices = by_kind.take(self.kinds)
        prices[self._along_the_rim] = cheapest
        return self.reversed_graph(prices, in_part=in_part)

    def ringed_kinds(self, ring: int) -> NDArray[np.uint32]:
        """`kinds`, with a kind of its own for the steps of that ring road."""
        kinds = self.kinds.astype(np.uint32)
        kinds[self._along_the_rim] = ring
        return kinds

    def onward(self, prices: NDArray[np.float64]) -> NDArray[np.int32]:
        """For each cell, the next on its cheapest way to the goal, with no thought of days. Negative if none."""
        cells: NDArray[np.int32] = dijkstra(self.reversed_graph(prices), indices=[self.goal], return_predecessors=True)[
            1
        ][0]
        return cells

    def path(self, start: Hex, onward: NDArray[np.int32]) -> Iterator[Hex]:
        """To the goal, with both its ends. Empty if there is none."""
        cell = self.cell(start)
        while cell != self.goal:
            if onward[cell] < 0:
                return
            yield self.hex(cell)
            cell = int(onward[cell])
        yield self._goal

    def cheapest_path(self, prices: NDArray[np.float64]) -> list[Hex]:
        return list(self.path(self._start, self.onward(prices)))

    def reversed_graph(self, prices: NDArray[np.float64], *, in_part: bool = False) -> csr_array:
        """Every step turned about. One more node stands for all that is outside. It shares the window's arrays.

        It counts the work of one whole sweep. A caller that sweeps it only `in_part` counts its own.
        """
        spend(150 + self.size // (40 if in_part else 4))
        starts = np.arange(0, 6 * self.size + 7, 6, dtype=np.int32)
        starts[-1] = starts[-2]
        return csr_array((prices, self.neighbours, starts), shape=(self.size + 1,) * 2)

    def drift(self) -> NDArray[np.int64]:
        """For each cell, a measure of how far it lies from the straight line between the leg's ends."""
        (q1, r1), (q2, r2) = self._layout.axial(*self._start), self._layout.axial(*self._goal)
        q, r = self._layout.axial(*self._columns_and_rows())
        return abs((q - q1) * (r2 - r1) - (r - r1) * (q2 - q1)).ravel()

    def hexes_from_start(self) -> NDArray[np.int64]:
        return self._layout.distances(self._start, *self._columns_and_rows()).ravel()

    def _columns_and_rows(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        column, row = self._corner
        return np.arange(column, column + self.columns), np.arange(row, row + self.rows)[:, None]

    @cached_property
    def neighbours(self) -> NDArray[np.int32]:
        two_rows = 2 * self.columns
        cells = (np.arange(0, self.size, two_rows, dtype=np.int32)[:, None] + self._pattern[1]).ravel()[: 6 * self.size]
        inside: NDArray[np.uint32] = np.minimum(cells.view(np.uint32), self.size)
        return inside.view(np.int32)

    @cached_property
    def _along_the_rim(self) -> NDArray[np.intp]:
        """The places in `kinds` of the steps from one rim cell to another."""
        is_rim = np.ones(self.size + 1, bool)
        is_rim[:-1].reshape(self.rows, self.columns)[1:-1, 1:-1] = is_rim[-1] = False
        steps = (6 * is_rim.nonzero()[0][:, None] + _SIDES).ravel()
        along: NDArray[np.intp] = steps[is_rim[self.neighbours[steps]]]
        return along


@lru_cache(maxsize=256)
def _pattern(
    layout: Layout, column_parity: int, row_parity: int, columns: int
) -> tuple[list[Moves], NDArray[np.int32]]:
    """The moves out of, and the neighbours of, a window's first two rows. Every later pair of rows is the same."""
    steps = np.empty((2, columns, 6, 2), np.int32)
    moves: list[Moves] = [()] * (2 * columns)
    for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
        here = Hex(column + column_parity, row + row_parity)
        around = [layout.neighbour(here, side) for side in SIDES]
        steps[row, column::2] = vectors = [(there.row - here.row, there.column - here.column) for there in around]
        offsets = [down * columns + right for down, right in vectors]
        inner = slice(row * columns + 2 - column, (row + 1) * columns - 1, 2)
        moves[inner] = [tuple((offset, 6 * offset + opposite(side)) for side, offset in enumerate(offsets))] * len(
            moves[inner]
        )
    to_row, to_column = np.arange(2)[:, None, None] + steps[..., 0], np.arange(columns)[:, None] + steps[..., 1]
    neighbours = np.where((to_column >= 0) & (to_column < columns), to_row * columns + to_column, 1 << 30)
    return moves, neighbours.ravel().astype(np.int32)
