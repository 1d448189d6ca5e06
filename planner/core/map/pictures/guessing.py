"""Guessing terrain from colours: a hex is taken to be what the labelled hex that looks most like it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from math import log2, pi, sqrt

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused
from planner.core.map.hexes import Grid, Hex
from planner.core.map.hexmap import Layer
from planner.core.map.pictures.placement import Placement
from planner.core.map.pictures.pyramid import Box, Pyramid

UNGUESSED = -1

_MOST_SAMPLES = 250
# Samples keep this far from a hex's centre, in radii, to stay clear of grid lines and of a slip in lining up.
_REACH = 0.72
_ENOUGH_RADIUS = 12
_BLOCK = 1024
# The middle ones find the ground's colour, whatever is drawn on it; the outer ones find what is drawn.
_QUANTILES = np.array([0.1, 0.3, 0.5, 0.7, 0.9])
# The root mean square difference, out of 255, beyond which two hexes do not look alike.
_ALIKE_WITHIN = 40


@dataclass(frozen=True, eq=False)
class Looks:
    """For each hex of the grid, the quantiles of its red, green and blue, and whether it is on the picture at all."""

    grid: Grid
    colours: Layer
    is_pictured: NDArray[np.bool_]

    def guess(self, labels: Mapping[Hex, int], *, leaves_unlike: bool) -> NDArray[np.int16]:
        """For each hex, one of the labels or UNGUESSED."""
        from scipy.spatial import KDTree

        spots = {self.grid.index(at): label for at, label in labels.items() if at in self.grid}
        spots = {spot: label for spot, label in spots.items() if self.is_pictured[spot]}
        if not spots:
            raise Refused("Label a hex of the picture first: choose a terrain, then pick a hex that has it.")
        examples, names = tuple(np.array(list(spots)).T), np.array([*spots.values(), UNGUESSED])
        within = _ALIKE_WITHIN * sqrt(self.colours.shape[-1]) if leaves_unlike else np.inf
        _, nearest = KDTree(self.colours[examples]).query(self.colours[self.is_pictured], distance_upper_bound=within)
        guessed = np.full(self.grid.shape, UNGUESSED, np.int16)
        guessed[self.is_pictured] = names[nearest]
        guessed[examples] = names[:-1]
        return guessed


def looks_of(grid: Grid, placement: Placement, pyramid: Pyramid, read: Callable[[int, Box], Layer]) -> Looks:
    """`read` gives the colours of a box of one level's pixels. It is asked for a block at a time."""
    radius = min(placement.across, placement.down)
    level = min(max(int(log2(radius / _ENOUGH_RADIUS)), 0), pyramid.top.level)
    width, height = pyramid.width >> level or 1, pyramid.height >> level or 1
    rows, columns = np.indices(grid.shape)
    xs, ys = (pixels / 2**level for pixels in placement.centres(columns + grid.origin.column, rows + grid.origin.row))
    spiral = _spiral(min(round(pi * (_REACH * radius / 2**level) ** 2), _MOST_SAMPLES)) * _REACH / 2**level
    ranks = (_QUANTILES * len(spiral)).astype(int)
    is_pictured = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    colours = np.zeros((*grid.shape, 3 * len(ranks)), np.uint8)
    across, down = np.where(is_pictured, xs // _BLOCK, -1), ys // _BLOCK
    for block_x, block_y in product(range(width // _BLOCK + 1), range(height // _BLOCK + 1)):
        here = np.nonzero((across == block_x) & (down == block_y))
        if len(here[0]):
            x = np.clip(xs[here][:, None] + spiral.real * placement.across, 0, width - 1).astype(int)
            y = np.clip(ys[here][:, None] + spiral.imag * placement.down, 0, height - 1).astype(int)
            left, top = int(x.min()), int(y.min())
            samples = read(level, (left, top, int(x.max()) + 1, int(y.max()) + 1))[y - top, x - left]
            colours[here] = np.sort(samples, axis=1)[:, ranks].reshape(len(samples), -1)
    return Looks(grid, colours, is_pictured)


def _spiral(count: int) -> NDArray[np.complex128]:
    """Points spread evenly over the unit disc, as a sunflower's seeds are."""
    steps = np.arange(count)
    points: NDArray[np.complex128] = np.sqrt((steps + 0.5) / count) * np.exp(1j * pi * (3 - sqrt(5)) * steps)
    return points
