from itertools import pairwise, product

import numpy as np

from planner import builtin
from planner.core.draft import Draft
from planner.core.hexes import Grid, Hex
from planner.core.hexmap import HexMap
from planner.core.lines import river_lines, way_lines


def tiled_sample(columns: int, rows: int) -> HexMap:
    """A large map for a checkout that has none: the land in the middle of the sample, over and over."""
    sample = builtin.sample_map()
    left, top, width, height = 22, 6, 44, 32
    draft = Draft(Grid(sample.grid.layout, Hex(0, 0), columns, rows))
    for terrain in sample.terrains:
        draft.code(terrain)
    draft.terrain[:] = sample.terrain[np.ix_(top + np.arange(rows) % height, left + np.arange(columns) % width)]
    tile = Grid(sample.grid.layout, Hex(left, top), width, height)
    lines = [*way_lines(sample), *((None, river) for river in river_lines(sample))]
    links = [(kind, link) for kind, line in lines for link in pairwise(line) if all(at in tile for at in link)]
    for right, down in product(range(-left, columns - left, width), range(-top, rows - top, height)):
        for kind, link in links:
            moved = [Hex(at.column + right, at.row + down) for at in link]
            if kind:
                draft.add_line(kind, moved)
            else:
                draft.add_river(moved)
    return draft.finish("The sample, tiled")
