"""Laying one map over another, hex number by hex number, and telling which of their places are the same."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

import numpy as np

from planner.core.errors import Refused
from planner.core.fog.knowledge import paste
from planner.core.map.hexes import SIDES, Grid, Hex, opposite
from planner.core.map.hexmap import HAS_RIVER, MAX_TERRAINS, HexMap, Label, Layer, Place, Secret, folded
from planner.core.map.regions import MAX_REGIONS, Regions

Thing = TypeVar("Thing")


def place_key(place: Place) -> Hashable:
    return place.hex, folded(place.name), "" if place.name else place.kind


def label_key(label: Label) -> Hashable:
    return label.hex, folded(label.text)


def secret_key(secret: Secret) -> Hashable:
    return secret.kind.word, min(secret.hexes, secret.hexes[::-1])


def paired(
    old: Iterable[Thing], new: Iterable[Thing], key: Callable[[Thing], Hashable]
) -> Iterator[tuple[Thing | None, Thing | None]]:
    """Everything of both, each with its like from the other, if it has one."""
    waiting: dict[Hashable, deque[Thing]] = defaultdict(deque)
    for thing in new:
        waiting[key(thing)].append(thing)
    for thing in old:
        likes = waiting.get(key(thing))
        yield thing, likes.popleft() if likes else None
    yield from ((None, thing) for likes in waiting.values() for thing in likes)


def laid_over(under: HexMap, over: HexMap) -> HexMap:
    """Whatever `over` says nothing of stays. The two must have one layout; the map grows to hold both."""
    first = Hex(*map(min, under.grid.origin, over.grid.origin))
    last = Hex(*map(max, under.grid.last, over.grid.last))
    grid = Grid(under.grid.layout, first, last.column - first.column + 1, last.row - first.row + 1)
    terrains = {terrain.name: terrain for terrain in (*under.terrains, *over.terrains)}
    if len(terrains) > MAX_TERRAINS:
        raise Refused(f"The map and the file have {len(terrains)} terrains between them; the most is {MAX_TERRAINS}.")

    def spread(hexmap: HexMap, layer: Layer) -> Layer:
        whole = np.zeros(grid.shape + layer.shape[2:], np.uint8)
        paste(layer, hexmap.grid.origin, whole, first)
        return whole

    def terrain_of(hexmap: HexMap) -> Layer:
        codes = np.array([0, *(list(terrains).index(terrain.name) + 1 for terrain in hexmap.terrains)], np.uint8)
        return spread(hexmap, codes[hexmap.terrain])

    def sides(below: Layer, above: Layer) -> Layer:
        return _covered(_from_both_sides(grid, spread(under, below)), _from_both_sides(grid, spread(over, above)))

    return replace(
        under,
        grid=grid,
        terrains=tuple(terrains.values()),
        terrain=_covered(terrain_of(under), terrain_of(over)),
        ways=sides(under.ways, over.ways),
        barriers=sides(under.barriers, over.barriers),
        rivers=_rivers(grid, spread(under, under.rivers), spread(over, over.rivers)),
        places=_merged(under.places, over.places, place_key, _updated),
        labels=_merged(under.labels, over.labels, label_key, lambda old, new: new),
        secrets=_merged(under.secrets, over.secrets, secret_key, lambda old, new: old),
        regions=_regions(grid, under.regions, over.regions),
    )


def _regions(grid: Grid, under: Regions, over: Regions) -> Regions:
    """Two of one name are one region."""
    names = {folded(name): name for name in (*under.names, *over.names)}
    if len(names) > MAX_REGIONS:
        raise Refused(f"The map and the file have {len(names)} regions between them; the most is {MAX_REGIONS}.")
    codes = np.array([0, *(list(names).index(folded(name)) + 1 for name in over.names)], np.uint8)
    return Regions(tuple(names.values()), grid.origin, _covered(under.on(grid), codes[over.on(grid)]))


def _covered(below: Layer, above: Layer) -> Layer:
    return np.where(above, above, below)


def _from_both_sides(grid: Grid, layer: Layer) -> Layer:
    """What ran off the edge of the smaller map gets its other half."""
    return _covered(np.dstack([grid.across(layer[:, :, opposite(side)], side) for side in SIDES]), layer)


def _rivers(grid: Grid, below: Layer, above: Layer) -> Layer:
    """Where both have a river between two hexes, it flows as the upper one does."""

    def inflows(rivers: Layer) -> Layer:
        flows_in = [grid.across(rivers, side) >> opposite(side) & 1 for side in SIDES]
        return np.packbits(np.dstack(flows_in), axis=-1, bitorder="little")[:, :, 0]

    rivers: Layer = below & ~inflows(above) | above
    rivers[inflows(rivers) != 0] |= HAS_RIVER
    return rivers


def _merged(
    under: Iterable[Thing],
    over: Iterable[Thing],
    key: Callable[[Thing], Hashable],
    of_both: Callable[[Thing, Thing], Thing],
) -> tuple[Thing, ...]:
    things = (of_both(old, new) if old and new else old or new for old, new in paired(under, over, key))
    return tuple(thing for thing in things if thing)


def _updated(old: Place, new: Place) -> Place:
    """An empty cell wipes nothing, and a file that knows nothing of secrets gives none away."""
    return replace(old, **{name: value for name, value in vars(new).items() if value and name != "id"})
