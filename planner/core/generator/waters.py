"""Where the rain goes: rivers, and lakes in the deepest hollows."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush

import numpy as np

from planner.core.generator.lattice import Cells, Field, Lattice, Mask, highest
from planner.core.generator.relief import Relief
from planner.core.map.hexes import SIDES, Hex

_UNREACHED = -1
_LAKE_SHARE = 0.018
_RIVER_FLOW = 13
_SHORTEST_RIVER = 4


@dataclass(frozen=True)
class Waters:
    """`level` is the height with every hollow filled. A cell that drains no further is its own `downstream`."""

    level: Field
    downstream: Cells
    flow: Field
    lakes: Mask
    rivers: Mask


def run_waters(lattice: Lattice, relief: Relief, rain: Field) -> Waters:
    order, downstream, level = _drain(lattice, relief)
    depth = level - relief.height
    lakes = highest(depth, ~relief.sea, _LAKE_SHARE) & (depth > 0.02) & ~relief.mountains & (relief.inland > 2)
    lakes |= (lattice.around(lakes) >= 4) & ~relief.sea
    lakes &= lattice.regions(lakes)[1] > 1
    runoff = np.clip(0.8 + rain, 0.1, 1.4) + 1.2 * relief.mountains
    flows = (runoff * ~relief.sea).tolist()
    for cell in reversed(order):
        if downstream[cell] != cell:
            flows[downstream[cell]] += flows[cell]
    flow, below = np.array(flows), np.array(downstream)
    rivers = _without_stubs((flow > _RIVER_FLOW * lattice.scale) & ~relief.sea, below, flow, order)
    return Waters(level, below, flow, lakes, rivers & ~lakes)


def _drain(lattice: Lattice, relief: Relief) -> tuple[list[int], list[int], Field]:
    """A priority flood from coast and edge: the cells in the order reached, where each drains to, and the level."""
    height, level = relief.height.tolist(), relief.height.tolist()
    downstream = np.where(relief.sea, lattice.cells, _UNREACHED).tolist()
    outlets = np.where(relief.sea, lattice.around(relief.sea) < 6, lattice.is_edge)
    queue = [(height[cell], cell) for cell in np.flatnonzero(outlets).tolist()]
    heapify(queue)
    neighbours, order = lattice.neighbours.ravel().data, []
    while queue:
        cell = heappop(queue)[1]
        if downstream[cell] == _UNREACHED:
            downstream[cell] = cell
            order.append(cell)
        for above in neighbours[6 * cell : 6 * cell + 6]:
            if downstream[above] == _UNREACHED:
                downstream[above], level[above] = cell, max(height[above], level[cell])
                order.append(above)
                heappush(queue, (height[above], above))
    return order, downstream, np.array(level)


def _without_stubs(wet: Mask, downstream: Cells, flow: Field, order: list[int]) -> Mask:
    """Drop each stream that meets the sea or a larger stream within a few hexes of its source."""
    cells = np.array(order)[wet[order]].tolist()
    length, main_feeder = dict.fromkeys(cells, 1), dict[int, int]()
    for cell in reversed(cells):
        below = int(downstream[cell])
        if below != cell and wet[below] and (below not in main_feeder or flow[cell] > flow[main_feeder[below]]):
            main_feeder[below], length[below] = cell, length[cell] + 1
    kept = np.zeros_like(wet)
    for cell in cells:
        below = int(downstream[cell])
        flows_on = kept[below] or not wet[below] or below == cell
        kept[cell] = flows_on and (length[cell] >= _SHORTEST_RIVER or main_feeder.get(below) == cell)
    return kept


def river_links(lattice: Lattice, waters: Waters) -> Iterator[tuple[Hex, Hex]]:
    """Each link, from above to below. The last of a river is into water or off the map."""
    outlets = waters.lakes & waters.rivers[waters.downstream]
    for cell in np.flatnonzero(waters.rivers | outlets).tolist():
        at, below = lattice.hex(cell), lattice.hex(waters.downstream[cell])
        if below == at:
            beyond = (lattice.grid.layout.neighbour(at, side) for side in SIDES)
            below = next(other for other in beyond if other not in lattice.grid)
        yield at, below
