"""The shape of the land: coasts, ranges and hills."""

from dataclasses import dataclass
from math import cos, pi, sin, sqrt

import numpy as np
from numpy.random import Generator
from scipy.spatial import KDTree

from planner.core.generator.choices import Choices, Mountains
from planner.core.generator.lattice import Field, Lattice, Mask, highest
from planner.core.generator.spacing import Spacing

_MOUNTAIN_SHARE = {Mountains.NONE: 0.0, Mountains.FEW: 0.05, Mountains.SOME: 0.11, Mountains.MANY: 0.21}
_HEXES_IN_A_RANGE = 125
_SMALLEST_INLAND_SEA = 150


@dataclass(frozen=True)
class Relief:
    """`hills` takes in the `mountains`, and those the `peaks`. `inland` is the distance from the sea."""

    height: Field
    inland: Field
    sea: Mask
    hills: Mask
    mountains: Mask
    peaks: Mask


def raise_land(lattice: Lattice, choices: Choices, dice: Generator) -> Relief:
    share, sea_share = _MOUNTAIN_SHARE[choices.mountains], choices.sea / 100
    swells = 0.8 * lattice.noise(dice, 15, 4, 0.66)
    base = swells + _continents(lattice, dice)
    ridges = _ridges(lattice, base, highest(base, np.ones(lattice.count, bool), 1 - sea_share), share, dice)
    islands = 1.3 * np.maximum(lattice.noise(dice, 3.5, 2) - 1.1, 0)
    sea = _flood(lattice, base + 0.9 * ridges + islands, sea_share)
    inland = lattice.distance_to(sea)
    crags = ridges * (1 + 0.13 * lattice.noise(dice, 2.5, 2))
    mountains = highest(crags, ~sea, share) & (ridges > 0)
    downs = lattice.noise(dice, 5, 2)
    hills = highest(np.maximum(crags + 0.03 * downs, 0.2 * downs - 0.06), ~sea, 0.08 + 1.9 * share)
    hills = (hills | (lattice.around(mountains) > 1) | mountains) & ~sea
    peaks = highest(crags, mountains, 0.3) & (lattice.around(mountains) >= 5)
    # The land rises toward the map's edge, or rivers would run along it.
    brim = 0.5 * np.exp(-lattice.distance_to(lattice.is_edge) / (3 * lattice.scale))
    slope = 0.3 * np.sqrt(np.minimum(inland, 60)) + 0.2 * swells + brim
    height = slope + 1.6 * crags + 0.25 * lattice.blurred(hills, 1) + 0.15 * lattice.noise(dice, 3, 3, 0.7)
    return Relief(np.where(sea, height.min(), height), inland, sea, hills, mountains, peaks)


def _continents(lattice: Lattice, dice: Generator) -> Field:
    """A small map slopes to one side, so that it has a coast and not just pools. A large one has oceans."""
    extent = np.ptp(lattice.points, axis=0)
    across = (lattice.points - lattice.points.mean(axis=0)) / extent * 2
    angle, largeness = dice.uniform(0, 2 * pi), min(1, sqrt(lattice.count) / 220)
    tilt = (across[:, 0] * cos(angle) + across[:, 1] * sin(angle)) * dice.uniform(0.5, 1.5) * (1.2 - largeness)
    to_edge = ((1 - abs(across)) * extent / 2).min(axis=1)
    rim = np.exp(-to_edge / min(18, extent.min() / 7)) * dice.uniform(0.6, 1.2) * (1 + 1.5 * largeness)
    oceans = lattice.noise(dice, 48) * 1.2 * largeness**2
    height: Field = oceans + tilt - rim
    return height


def _ridges(lattice: Lattice, base: Field, land: Mask, share: float, dice: Generator) -> Field:
    """About 1 along the spine of each range, falling to 0 away from it. One that runs out to sea makes a cape."""
    level, scale = np.zeros(lattice.count), lattice.scale
    if not share:
        return level
    count = max(1, round(share * land.sum() / (_HEXES_IN_A_RANGE * scale**2)))
    merit = lattice.blurred(land, 4 * scale, fades_at_edge=True) + 0.02 * base + 0.4 * dice.random(lattice.count)
    middles = Spacing(lattice).pick(merit, land, count, apart=0.75 * sqrt(land.sum() / count))
    grain = dice.uniform(0, pi) + 0.7 * lattice.noise(dice, 45)
    spines = []
    for cell in middles:
        heading, reach = grain[cell] + dice.normal(0, 0.35), dice.uniform(13, 27) * scale
        for turn in (0, pi):
            spine = _spine(lattice.points[cell], heading + turn, reach, 1, dice)
            fork = spine[dice.integers(len(spine) * 2 // 3)]
            spur = _spine(fork[:2], heading + turn + dice.choice([-1, 1]), reach * 0.4, 0.85 * fork[2], dice)
            spines += [spine, spur]
    crest = np.concatenate(spines)
    # Giving weak points of the crest a depth makes them count as further away, so the ends taper.
    tree = KDTree(np.column_stack([crest[:, :2], (1 - crest[:, 2]) * 6 * scale]))
    centres = np.column_stack([lattice.points, level])
    distance = np.asarray(tree.query(centres, distance_upper_bound=16)[0], np.float64)
    return np.exp(-distance / (3.6 * scale))


def _spine(start: Field, heading: float, length: float, strength: float, dice: Generator) -> Field:
    """A wandering line, as rows of x, y and a strength that fades toward its end."""
    steps = max(3, round(2 * length))
    headings = heading + np.cumsum(dice.normal(0, 0.11, steps))
    points = start + np.cumsum(np.column_stack([np.cos(headings), np.sin(headings)]), axis=0) / 2
    return np.column_stack([points, strength * (1 - 0.5 * np.linspace(0, 1, steps) ** 2)])


def _flood(lattice: Lattice, height: Field, share: float) -> Mask:
    """The lowest cells, less the puddles; the coast then gives way until the share is made up."""
    sea = highest(-height, np.ones(lattice.count, bool), share)
    wanted = sea.sum()
    regions, sizes = lattice.regions(sea)
    is_open = np.isin(regions, regions[lattice.is_edge]) & (sizes >= 25)
    sea &= is_open | (sizes >= min(_SMALLEST_INLAND_SEA, sizes.max()))
    while missing := wanted - sea.sum():
        shore = ~sea & (lattice.around(sea) > 0)
        sea |= highest(-height, shore, min(missing, shore.sum() // 2 + 1) / shore.sum())
    return sea
