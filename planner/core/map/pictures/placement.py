"""Where a map's hexes lie on a picture. A point is in hex radii, as in static/js/map/grid.js."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, hypot, sqrt
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from planner.core.errors import Refused
from planner.core.map.hexes import MAX_HEX_NUMBER, Grid, Hex, Layout

Reals = NDArray[np.float64]
Wholes = NDArray[np.int64]

_SPAN = sqrt(3)
_LEAST_RADIUS = 2
_NUDGE_RADII = 0.5


class Pin(NamedTuple):
    """A hex, and the pixel at its centre."""

    column: int
    row: int
    x: float
    y: float


@dataclass(frozen=True)
class Placement:
    """The centre of hex 0,0 is at the pixel `left`, `top`. A radius is `across` pixels wide and `down` high."""

    layout: Layout
    left: float = 0
    top: float = 0
    across: float = 1
    down: float = 1

    @classmethod
    def through(cls, layout: Layout, pins: Sequence[Pin]) -> Self:
        """Two pins in line with each other say nothing of a stretch, so there is taken to be none."""
        columns, rows, xs, ys = np.array(pins).T
        points = np.array(cls(layout).centres(columns.astype(np.int64), rows.astype(np.int64)))
        spans, pixels = np.diff(points).ravel(), np.diff([xs, ys]).ravel()
        scales = [float(pixels[axis] / spans[axis]) for axis in (0, 1) if abs(spans[axis]) > 1]
        if not scales:
            raise Refused("Choose two different hexes, far apart.")
        across, down = scales[0], scales[-1]
        if min(scales) < 0:
            raise Refused("Those numbers do not fit the pins: columns count to the right, and rows count down.")
        if min(scales) < _LEAST_RADIUS:
            raise Refused(
                f"That makes hexes under {2 * _LEAST_RADIUS} pixels across. Check the pins and their numbers."
            )
        return cls(layout, float(xs[0] - across * points[0, 0]), float(ys[0] - down * points[1, 0]), across, down)

    def centres(self, columns: Wholes, rows: Wholes) -> tuple[Reals, Reals]:
        q, r = self.layout.axial(columns, rows)
        x, y = (1.5 * q, _SPAN * (r + q / 2)) if self.layout.flat_topped else (_SPAN * (q + r / 2), 1.5 * r)
        return self.left + self.across * x, self.top + self.down * y

    def hexes_at(self, xs: ArrayLike, ys: ArrayLike) -> tuple[Wholes, Wholes]:
        """The columns and rows of the hexes under these pixels."""
        x, y = (np.asarray(xs) - self.left) / self.across, (np.asarray(ys) - self.top) / self.down
        over, along = (x, y) if self.layout.flat_topped else (y, x)
        # A point lies between two straight lines of hexes, and belongs to the nearer of a hex from each.
        before = np.floor(over / 1.5).astype(np.int64)
        steps, distances = [], []
        for line in (before, before + 1):
            start = Placement(self.layout).centres(*self._turned(line, 0 * line))[int(self.layout.flat_topped)]
            steps.append(np.rint((along - start) / _SPAN))
            distances.append((over - 1.5 * line) ** 2 + (along - start - _SPAN * steps[-1]) ** 2)
        is_after = distances[1] < distances[0]
        return self._turned(before + is_after, np.where(is_after, steps[1], steps[0]).astype(np.int64))

    def grid_over(self, width: int, height: int) -> Grid:
        """The least grid with every hex whose middle is on the picture."""
        firsts, lasts = [], []
        axes = ((self.left, self.across, width), (self.top, self.down, height))
        for (start, radius, length), (pitch, shift) in zip(axes, self._pitches(), strict=True):
            firsts.append(ceil((0.5 - start / radius - max(shift, 0)) / pitch))
            lasts.append(floor(((length - start) / radius - 0.5 - min(shift, 0)) / pitch))
        columns, rows = (last - first + 1 for first, last in zip(firsts, lasts, strict=True))
        if min(columns, rows) < 1 or max(map(abs, firsts + lasts)) > MAX_HEX_NUMBER:
            raise Refused("That puts no usable hexes on the picture. Check the pins and their numbers.")
        return Grid(self.layout, Hex(*firsts), columns, rows)

    def is_near(self, other: "Placement", width: int, height: int) -> bool:
        """Whether the grid moves by no more than a nudge, anywhere on a picture of that size."""
        across = max(abs((x - self.left) / self.across - (x - other.left) / other.across) for x in (0, width))
        down = max(abs((y - self.top) / self.down - (y - other.top) / other.down) for y in (0, height))
        return hypot(across, down) <= _NUDGE_RADII

    def _pitches(self) -> list[tuple[float, float]]:
        """For columns and then rows: the radii from one to the next, and how far the odd lines are shifted."""
        shift = -_SPAN / 2 if self.layout.startswith("even") else _SPAN / 2
        pitches = [(1.5, 0.0), (_SPAN, shift)]
        return pitches if self.layout.flat_topped else pitches[::-1]

    def _turned(self, lines: Wholes, steps: Wholes) -> tuple[Wholes, Wholes]:
        return (lines, steps) if self.layout.flat_topped else (steps, lines)
