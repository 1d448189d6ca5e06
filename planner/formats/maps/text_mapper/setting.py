"""What a bare colour means, where the rest of the map tells more than the hex does."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

import numpy as np
from scipy import ndimage

from planner.core.generator.lattice import Cells, Mask
from planner.core.map.hexes import Grid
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


def seas(grid: Grid, cells: Cells, is_water: Mask) -> Mask:
    """Which of the map's `cells` are in large bodies of water that meet its edge. A tenth of a small map is large."""
    fewest = max(_FEWEST_SEA_HEXES, min(_SEA_HEXES, len(cells) // 10))
    # Laid as bricks, each two squares long and with a rim round them all, hexes touch just where their squares do.
    rows, columns = np.divmod(cells, grid.columns)
    lines, along = (columns, rows) if grid.layout.flat_topped else (rows, columns)
    first_line = grid.origin.column if grid.layout.flat_topped else grid.origin.row
    is_shifted = (lines + first_line) % 2 == grid.layout.startswith("odd")
    bricks = lines + 1, 2 * along + is_shifted + 1
    wall = np.zeros((lines.max() + 3, 2 * along.max() + 5), np.uint8)
    wall[bricks] = wall[:, 1:][bricks] = 1 + is_water
    shore = ndimage.binary_dilation(ndimage.label(wall == 0)[0] == 1)
    all_bodies = ndimage.label(wall == 2)[0]
    bodies = all_bodies[bricks]
    is_sea: Mask = is_water & np.isin(bodies, all_bodies[shore]) & (np.bincount(bodies)[bodies] >= fewest)
    return is_sea
