"""The terrain of each hex, from its height, warmth and rain."""

from enum import IntEnum

import numpy as np
from numpy.random import Generator

from planner.core.generator.lattice import Cells, Lattice, Mask, highest
from planner.core.generator.relief import Relief
from planner.core.generator.waters import Waters
from planner.core.generator.weather import Weather


class Cover(IntEnum):
    PLAINS = 0
    FARMLAND = 1
    HEATH = 2
    BEACH = 3
    FOREST = 4
    DENSE_FOREST = 5
    JUNGLE = 6
    HILLS = 7
    FORESTED_HILLS = 8
    MOUNTAINS = 9
    PEAKS = 10
    BADLANDS = 11
    VOLCANIC = 12
    DESERT = 13
    MARSH = 14
    SWAMP = 15
    TUNDRA = 16
    SNOW = 17
    ICE = 18
    LAKE = 19
    SEA = 20
    OCEAN = 21

    @property
    def word(self) -> str:
        """Its name in the built-in rules."""
        return self.name.lower().replace("_", "-")


def cover_land(lattice: Lattice, relief: Relief, weather: Weather, waters: Waters, dice: Generator) -> Cells:
    warmth, hills = weather.warmth, relief.hills
    fresh = lattice.blurred(waters.rivers | waters.lakes, 0.8)
    rain = weather.rain + 0.9 * fresh * np.clip(-weather.rain, 0, 1)
    patches = lattice.noise(dice, 4, 2)
    is_wooded = (rain > 0.17) & (warmth > -0.8)
    is_deep = (rain > 0.42) & (lattice.around(is_wooded & ~relief.sea) == 6)
    is_arid = (rain < -0.32) & (warmth > 0.15)
    wetland = _wetland(lattice, relief, weather, waters, dice)
    is_shore = (lattice.around(relief.sea) > 1) & ~waters.rivers
    first_that_fits = {
        Cover.OCEAN: lattice.distance_to(~relief.sea) > 2.9 + 0.6 * np.clip(patches, -1.4, 3),
        Cover.SEA: relief.sea,
        Cover.LAKE: waters.lakes,
        Cover.PEAKS: relief.peaks,
        Cover.VOLCANIC: relief.mountains & (lattice.noise(dice, 5) > 2.2),
        Cover.MOUNTAINS: relief.mountains,
        Cover.ICE: warmth < -1.15,
        Cover.SNOW: warmth < -0.95,
        Cover.BADLANDS: is_arid & ((hills & (rain < -0.45)) | (patches > 1.4)),
        Cover.FORESTED_HILLS: hills & is_wooded & (rain > 0.27),
        Cover.HILLS: hills,
        Cover.SWAMP: wetland & (lattice.around(wetland) >= 5) & (warmth > -0.3),
        Cover.MARSH: wetland,
        Cover.BEACH: is_shore & (patches < -0.4) & (warmth > -0.5) & ~is_arid,
        Cover.JUNGLE: (rain > 0.3) & (warmth > 0.65),
        Cover.DENSE_FOREST: is_deep,
        Cover.FOREST: is_wooded,
        Cover.TUNDRA: warmth < -0.62,
        Cover.DESERT: is_arid,
        Cover.HEATH: (rain + 0.35 * warmth + 0.06 * patches < -0.35) & (warmth < 0.55),
    }
    cover = np.select(list(first_that_fits.values()), list(first_that_fits), Cover.PLAINS)
    is_fixed = relief.sea | waters.lakes | relief.mountains
    return _without_specks(lattice, _without_specks(lattice, cover, is_fixed), is_fixed)


def _wetland(lattice: Lattice, relief: Relief, weather: Weather, waters: Waters, dice: Generator) -> Mask:
    """Round the mouths of great rivers, and in hollows too shallow for a lake."""
    mouths = waters.rivers & relief.sea[waters.downstream]
    deltas = lattice.blurred(mouths * np.sqrt(np.minimum(waters.flow, 900)), 1.8)
    hollows = lattice.blurred(np.minimum(waters.level - relief.height, 0.15), 1.3)
    damp = (2 * deltas + 9 * hollows + 0.2) * (1 + 0.45 * lattice.noise(dice, 6, 2)) + 0.6 * weather.rain
    return highest(damp, ~(relief.sea | relief.hills), 0.05) & (weather.rain > -0.35)


def _without_specks(lattice: Lattice, cover: Cells, is_fixed: Mask) -> Cells:
    """A hex like none of its neighbours takes after most of them."""
    is_other = lattice.neighbours != lattice.cells[:, None]
    lone = np.flatnonzero(~is_fixed & ~np.any((cover[lattice.neighbours] == cover[:, None]) & is_other, axis=1))
    around = lattice.neighbours[lone]
    kinds, may_lend = cover[around], ~is_fixed[around] & is_other[lone]
    votes = (kinds[:, :, None] == kinds[:, None, :]).sum(axis=2) * may_lend
    tidied = cover.copy()
    tidied[lone] = np.where(may_lend.any(axis=1), kinds[np.arange(len(lone)), votes.argmax(axis=1)], cover[lone])
    return tidied
