"""What a bare colour means, where the rest of the map tells more than the hex does."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import chain, compress

import numpy as np

from planner.core.generator.lattice import Cells, Lattice
from planner.core.map.hexes import Grid, Hex
from planner.formats.maps.common.terrain_names import is_water
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.maps.text_mapper.vocabulary import Meaning

# As Text Mapper's own generator uses the colours. It puts a settlement's icon in place of the terrain's.
_UNDER_SETTLEMENTS = {"grey": "mountains", "light-grey": "hills", "green": "forest"}
_SEA_HEXES = 10
_FEWEST_SEA_HEXES = 3


def ground_by_colour(counted: Iterable[tuple[Meaning, int]], known_terrains: Collection[str]) -> dict[str, str]:
    """The land that each colour most often lies under."""
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for meaning, count in counted:
        terrain = meaning.guess.terrain if meaning.guess and not meaning.guess.keeps_name else None
        if terrain and not meaning.is_bare and not is_water(terrain):
            tallies[meaning.colour][terrain] += count
    usual = {colour: terrain for colour, terrain in _UNDER_SETTLEMENTS.items() if terrain in known_terrains}
    return usual | {colour: tally.most_common(1)[0][0] for colour, tally in tallies.items()}


def settled(meaning: Meaning, grounds: dict[str, str]) -> Meaning:
    if not (meaning.is_bare and meaning.place_kind and meaning.guess) or is_water(meaning.guess.terrain or ""):
        return meaning
    ground = grounds.get(meaning.colour, meaning.guess.terrain)
    if ground == meaning.guess.terrain:
        return meaning
    return meaning._replace(terrain=f"{meaning.colour} under a settlement", guess=TerrainChoice(ground))


def seas(grid: Grid, hexes: Collection[Hex], water: list[Hex]) -> list[Hex]:
    """The large bodies of that water which meet the edge of the `hexes`. A tenth of a small map is large."""
    fewest = max(_FEWEST_SEA_HEXES, min(_SEA_HEXES, len(hexes) // 10))
    if len(water) < fewest:
        return []
    lattice = Lattice(grid)

    def cells(some: Collection[Hex]) -> Cells:
        columns, rows = (np.fromiter(chain.from_iterable(some), np.int64).reshape(-1, 2) - grid.origin).T
        return np.asarray(rows * grid.columns + columns)

    wet = cells(water)
    voids, void_sizes = lattice.regions(~np.isin(lattice.cells, cells(hexes)))
    is_outside = np.isin(voids, voids[lattice.is_edge]) & (void_sizes > 0)
    at_edge = lattice.is_edge | is_outside[lattice.neighbours].any(axis=1)
    bodies, sizes = lattice.regions(np.isin(lattice.cells, wet))
    is_sea = np.isin(bodies[wet], bodies[at_edge]) & (sizes[wet] >= fewest)
    return list(compress(water, is_sea))
