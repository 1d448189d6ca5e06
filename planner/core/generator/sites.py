"""Where people live, and the lesser places between."""

from math import ceil

import numpy as np
from numpy.random import Generator

from planner.core.generator.country import Country
from planner.core.generator.cover import Cover
from planner.core.generator.lattice import Field, Mask
from planner.core.generator.spacing import Spacing

SETTLEMENTS = ("city", "town", "port", "village")
_YIELD = {
    Cover.PLAINS: 1.0,
    Cover.BEACH: 0.7,
    Cover.FOREST: 0.6,
    Cover.HEATH: 0.55,
    Cover.HILLS: 0.5,
    Cover.FORESTED_HILLS: 0.35,
    Cover.TUNDRA: 0.25,
    Cover.JUNGLE: 0.2,
    Cover.MARSH: 0.15,
    Cover.DESERT: 0.05,
}
_FIELDS_REACH = {"city": 2.9, "town": 1.9, "port": 1.5, "village": 1.0}
_SMALLEST_SETTLED_ISLAND = 14


class Sites:
    """`kinds` holds the kind of place in each cell that has one, in the order of founding."""

    def __init__(self, country: Country, dice: Generator) -> None:
        self._country, self._dice = country, dice
        self.spacing = Spacing(country.lattice)
        self.kinds: dict[int, str] = {}
        self._inner = country.land & ~country.lattice.is_edge

    def of(self, *kinds: str) -> list[int]:
        return [cell for cell, kind in self.kinds.items() if kind in kinds]

    def add(self, cell: int, kind: str) -> None:
        self.kinds[cell] = kind
        self.spacing.take(cell)

    def settled_land(self) -> Mask:
        landmass = self._country.landmass
        return np.isin(landmass, landmass[self.of(*SETTLEMENTS)])

    def settle(self) -> None:
        country, lattice, waters = self._country, self._country.lattice, self._country.waters
        soil = np.array([_YIELD.get(kind, 0.0) for kind in Cover])[country.cover]
        fields = lattice.blurred(soil, 1.5) / np.maximum(lattice.blurred(country.land, 1.5), 0.5)
        river = waters.rivers * np.minimum(0.25 + np.sqrt(waters.flow) / 45, 0.6)
        harbour = country.coast * (0.25 + 0.15 * (lattice.around(country.relief.sea) <= 2))
        lakeside = 0.3 * (lattice.around(waters.lakes) > 0)
        merit = fields + 0.4 * soil + np.maximum(river, lakeside) + 0.35 * self._dice.random(lattice.count)
        merit *= 0.6 + 0.4 * lattice.blurred(np.ones(lattice.count), 2, fades_at_edge=True)
        fit = self._inner & (soil > 0) & (country.landmass_size >= _SMALLEST_SETTLED_ISLAND)
        roomy = fit & (country.landmass_size >= 40)
        hexes = float(np.sum(0.35 + 0.9 * soil[country.land])) / lattice.scale
        self._found("city", merit + harbour, roomy, hexes / 1100, apart=22, room=0)
        self._found("port", merit + harbour, roomy & country.coast, hexes / 600, apart=14, room=7)
        self._found("town", merit, roomy & ~country.coast, hexes / 420, apart=10, room=7)
        self._settle_the_rest(merit + harbour)
        self._found("village", merit + harbour / 2, fit, hexes / 150, apart=5.5, room=3.9)

    def _settle_the_rest(self, merit: Field) -> None:
        """A first home on each sizeable island, and on the largest land however poor it is."""
        country = self._country
        is_sizeable = country.landmass_size >= min(_SMALLEST_SETTLED_ISLAND, country.landmass_size.max())
        cells = np.flatnonzero(is_sizeable & ~self.settled_land())
        appeal = merit + country.coast + self._inner - 3.0 * country.relief.mountains
        cells = cells[np.argsort(-appeal[cells], kind="stable")]
        for cell in cells[np.unique(country.landmass[cells], return_index=True)[1]].tolist():
            self.add(cell, "port" if country.coast[cell] else "village")

    def scatter_outposts(self) -> None:
        country, lattice, relief = self._country, self._country.lattice, self._country.relief
        near = self._inner & self.settled_land() & ~relief.peaks
        slopes = relief.mountains & (lattice.around(relief.mountains) < 5)
        capes = lattice.around(relief.sea) >= 3
        wilds = ~country.covered_by(Cover.PLAINS, Cover.BEACH) & ~relief.mountains
        haunts = {
            "castle": (relief.hills & ~relief.mountains, 1000),
            "mine": (slopes, 1000),
            "temple": (wilds | (lattice.around(country.waters.lakes) > 0), 1400),
            "tower": (capes | slopes, 1100),
            "ruin": (wilds, 550),
            "cave": (slopes | country.covered_by(Cover.BADLANDS, Cover.FORESTED_HILLS), 1300),
        }
        for kind, (ground, hexes_each) in haunts.items():
            remoteness = np.minimum(self.spacing.room, 8) / 16 * (kind in ("ruin", "cave"))
            count = country.land.sum() / lattice.scale / hexes_each + self._dice.random() - 1
            self._found(kind, self._dice.random(lattice.count) + remoteness, near & ground, count, apart=12, room=3.4)

    def line_the_roads(self, roads: Mask) -> None:
        """Name the passes, and put inns where a road is longest between beds."""
        relief, most = self._country.relief, roads.sum()
        self._found("pass", relief.height, roads & self._inner & relief.mountains, most / 60, apart=12, room=2.5)
        loneliness = np.minimum(self.spacing.room, 8) + self._country.lattice.around(roads)
        self._found("inn", loneliness, roads & self._inner & ~relief.mountains, most / 70, apart=12, room=3.4)

    def farmland(self) -> Mask:
        country, lattice = self._country, self._country.lattice
        ragged, is_near = 0.45 * lattice.noise(self._dice, 2), np.zeros(lattice.count, bool)
        for kind, reach in _FIELDS_REACH.items():
            is_near |= lattice.distance_to(np.isin(lattice.cells, self.of(kind))) < reach + ragged + 0.2
        watered = country.covered_by(Cover.DESERT, Cover.JUNGLE) & (lattice.around(country.waters.rivers) > 0)
        farms = is_near & (country.covered_by(Cover.PLAINS, Cover.FOREST, Cover.HEATH) | watered)
        return farms & (lattice.around(farms) > 0)

    def _found(self, kind: str, merit: Field, among: Mask, count: float, *, apart: float, room: float) -> None:
        shrink = max(self._country.lattice.scale, 0.65)
        cells = self.spacing.pick(merit, among, ceil(count), apart=apart * shrink, room=room * shrink)
        self.kinds.update(dict.fromkeys(cells, kind))
