"""Warmth and rain. Both are about 0 in a mild, green country, and about ±1 at the extremes."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from planner.core.generator.choices import Climate
from planner.core.generator.lattice import Field, Lattice
from planner.core.generator.relief import Relief

# Warmth at the north edge and at the south, and rain.
_CLIMATES = {
    Climate.COLD: (-1.1, -0.3, 0.05),
    Climate.TEMPERATE: (-0.35, 0.25, 0.08),
    Climate.DRY: (0.4, 0.9, -0.42),
    Climate.TROPICAL: (0.7, 1.1, 0.36),
    Climate.VARIED: (-1.15, 1.15, 0.0),
}
_SHADOW_LEFT_A_HEX_ON = 0.93


@dataclass(frozen=True)
class Weather:
    warmth: Field
    rain: Field


def settle_weather(lattice: Lattice, relief: Relief, climate: Climate, dice: Generator) -> Weather:
    north, south, wetness = _CLIMATES[climate]
    latitude = north + (south - north) * lattice.row / (lattice.grid.rows - 1)
    warmth = latitude + 0.1 * lattice.noise(dice, 10, 3) - 0.25 * lattice.blurred(relief.mountains, 1.5)
    high = lattice.blurred(relief.mountains, 1.2)
    wind = int(dice.choice([1, 1, -1]))
    lee, windward = _downwind(lattice, high, wind), _downwind(lattice, high, -wind)
    showers = 0.17 * lattice.noise(dice, 18) + 0.27 * lattice.noise(dice, 6, 3, 0.5)
    rain = showers + 0.3 * windward - 0.65 * lee + 0.12 * np.exp(-relief.inland / 12)
    desert_belt = 0.35 * np.exp(-np.square((latitude - 0.55) / 0.25)) * (climate is Climate.VARIED)
    return Weather(warmth, rain - rain[~relief.sea].mean() + wetness - desert_belt)


def _downwind(lattice: Lattice, high: Field, wind: int) -> Field:
    """How much high ground the wind has lately crossed. A `wind` of 1 blows from the west, and -1 from the east."""
    shadow = high.reshape(lattice.grid.shape).copy()
    columns = shadow.T[::wind]
    for index in range(1, len(columns)):
        np.maximum(columns[index], columns[index - 1] * _SHADOW_LEFT_A_HEX_ON, out=columns[index])
    return lattice.blurred(shadow.ravel(), 1.5)
