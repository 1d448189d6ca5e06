"""Choosing the best cells for things that should not crowd each other."""

from math import ceil

import numpy as np

from planner.core.generator.lattice import Field, Lattice, Mask

_FURTHEST = 8


class Spacing:
    """`room` is each cell's distance from the nearest one taken, where that is only a few hexes."""

    def __init__(self, lattice: Lattice) -> None:
        self._lattice = lattice
        self.room = np.full(lattice.count, np.inf)

    def take(self, cell: int) -> None:
        self._crowd(self.room, cell, _FURTHEST)

    def pick(self, merit: Field, among: Mask, count: int, *, apart: float, room: float = 0) -> list[int]:
        """Take up to `count` cells, best first: `apart` from each other, and with `room` from all taken before."""
        cells = np.flatnonzero(among & (self.room >= room))
        own_room, picked = np.full(self._lattice.count, np.inf), list[int]()
        for cell in cells[np.argsort(-merit[cells], kind="stable")].tolist():
            if len(picked) >= count:
                break
            if own_room[cell] >= apart:
                picked.append(cell)
                self._crowd(own_room, cell, apart)
                self.take(cell)
        return picked

    def _crowd(self, room: Field, cell: int, reach: float) -> None:
        lattice, span = self._lattice, ceil(reach * 1.2)
        row, column = divmod(cell, lattice.grid.columns)
        window = np.s_[max(row - span, 0) : row + span + 1, max(column - span, 0) : column + span + 1]
        offsets = lattice.points.reshape(*lattice.grid.shape, 2)[window] - lattice.points[cell]
        near = room.reshape(lattice.grid.shape)[window]
        np.minimum(near, np.hypot(offsets[..., 0], offsets[..., 1]), out=near)
