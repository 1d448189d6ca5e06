"""What a campaign begins with when its GM has not said."""

from dataclasses import replace

import numpy as np

from planner.core.fog.known_map import without_secret_ground
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Grid, Hex, Numbering
from planner.core.map.hexmap import VOID, HexMap, MapTerrain
from planner.core.map.lengths import Length
from planner.core.rules.ruleset import Ruleset


def blank_map(grid: Grid, size: Length) -> HexMap:
    draft = MapBuilder(grid)
    draft.terrain[:] = draft.code(MapTerrain("plains"))
    return draft.finish("New map", size)


def empty_map(name: str, grid: Grid, size: Length, numbering: Numbering) -> HexMap:
    """All void, to be painted."""
    return replace(blank_map(grid, size), name=name, numbering=numbering, terrains=(), terrain=MapBuilder(grid).terrain)


def starting_hex(hexmap: HexMap, rules: Ruleset) -> Hex:
    """The first place that is not secret; failing that, the land nearest the middle; failing that, the water."""
    hexmap = without_secret_ground(hexmap)
    for place in hexmap.places:
        if not place.secret and hexmap.terrain_at(place.hex):
            return place.hex
    land = np.array([False, *(not rules.is_water(terrain) for terrain in hexmap.terrains)])[hexmap.terrain]
    spots = np.argwhere(land if land.any() else hexmap.terrain != VOID)
    if not len(spots):
        return hexmap.grid.origin
    row, column = spots[np.square(spots - np.array(hexmap.grid.shape) // 2).sum(axis=1).argmin()]
    return hexmap.grid.hex_at(int(row), int(column))
