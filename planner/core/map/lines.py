"""A map's layers read back as lines of hexes, for writing files."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import SIDES, Hex
from planner.core.map.hexmap import Barrier, HexMap, Layer, Way

Link = tuple[Hex, Hex]


def way_lines(hexmap: HexMap) -> Iterator[tuple[Way, list[Hex]]]:
    for kind in Way:
        for line in _chains(_links(hexmap, hexmap.ways, kind), both_ways=True):
            yield kind, line


def barrier_sides(hexmap: HexMap) -> Iterator[tuple[Barrier, Link]]:
    for kind in Barrier:
        for link in _links(hexmap, hexmap.barriers, kind):
            yield kind, link


def river_lines(hexmap: HexMap) -> list[list[Hex]]:
    """Each from its source down. A river that flows through one hex alone is a line of one."""
    grid = hexmap.grid
    wet = {grid.hex_at(*at): int(hexmap.rivers[*at]) for at in _where(hexmap.rivers != 0)}
    links = [(at, grid.layout.neighbour(at, side)) for at, bits in wet.items() for side in SIDES if bits >> side & 1]
    linked = {at for link in links for at in link}
    return [*_chains(links, both_ways=False), *([at] for at in wet if at not in linked)]


def _links(hexmap: HexMap, layer: Layer, kind: int) -> list[Link]:
    grid = hexmap.grid
    links = []
    for row, column, side in _where(layer == kind):
        start = grid.hex_at(row, column)
        end = grid.layout.neighbour(start, side)
        if start < end or end not in grid:
            links.append((start, end))
    return links


def _where(mask: NDArray[np.bool_]) -> Iterator[tuple[int, ...]]:
    """As `np.argwhere`, which is many times slower on an array of several dimensions that is nearly all false."""
    return zip(*(axis.tolist() for axis in np.unravel_index(np.flatnonzero(mask), mask.shape)), strict=True)


def _chains(links: list[Link], *, both_ways: bool) -> Iterator[list[Hex]]:
    """Join links into lines, each link used once. Starting at loose ends gives the fewest, longest lines."""
    onward: dict[Hex, list[Hex]] = {}
    for start, end in links:
        onward.setdefault(start, []).append(end)
        if both_ways:
            onward.setdefault(end, []).append(start)
    fed = set() if both_ways else {end for _, end in links}
    loose_ends = [at for at, ends in onward.items() if (len(ends) % 2 if both_ways else at not in fed)]
    for start in [*loose_ends, *onward]:
        while onward[start]:
            line = [start]
            while onward.get(line[-1]):
                line.append(onward[line[-1]].pop(0))
                if both_ways:
                    onward[line[-1]].remove(line[-2])
            yield line
