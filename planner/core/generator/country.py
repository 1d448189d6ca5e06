"""The land as it is before anyone lives there."""

from functools import cached_property

import numpy as np
from numpy.random import Generator

from planner.core.generator.choices import Choices
from planner.core.generator.cover import Cover, cover_land
from planner.core.generator.lattice import Lattice, Mask
from planner.core.generator.relief import raise_land
from planner.core.generator.waters import run_waters
from planner.core.generator.weather import settle_weather


class Country:
    def __init__(self, choices: Choices, dice: Generator) -> None:
        self.lattice = lattice = Lattice(choices.grid())
        self.relief = raise_land(lattice, choices, dice)
        weather = settle_weather(lattice, self.relief, choices.climate, dice)
        self.waters = run_waters(lattice, self.relief, weather.rain)
        self.cover = cover_land(lattice, self.relief, weather, self.waters, dice)
        self.land = ~(self.relief.sea | self.waters.lakes)
        self.landmass, self.landmass_size = lattice.regions(self.land)

    def covered_by(self, *kinds: Cover) -> Mask:
        return np.isin(self.cover, kinds)

    @cached_property
    def coast(self) -> Mask:
        return self.land & (self.lattice.around(self.relief.sea) > 0)
