"""What lies in one hex of a map, in words."""

from dataclasses import dataclass

from planner.core.map.hexes import SIDES, Hex, Layout
from planner.core.map.hexmap import Barrier, HexMap, Way

_FLAT_TOPPED = ("south-east", "north-east", "north", "north-west", "south-west", "south")
_POINTED = ("east", "north-east", "north-west", "west", "south-west", "south-east")


@dataclass(frozen=True)
class Feature:
    """A way, a river or a barrier, and the sides of the hex that it is on."""

    name: str
    directions: tuple[str, ...]


def direction(layout: Layout, side: int) -> str:
    return (_FLAT_TOPPED if layout.flat_topped else _POINTED)[side]


def features_at(hexmap: HexMap, at: Hex) -> list[Feature]:
    layout, index = hexmap.grid.layout, hexmap.grid.index(at)
    clockwise = sorted(SIDES, key=lambda side: ((2 if layout.flat_topped else 1) - side) % 6)

    def on_sides(kinds: type[Way | Barrier], codes: list[int]) -> list[Feature]:
        return [
            Feature(kind.word, tuple(direction(layout, side) for side in clockwise if codes[side] == kind))
            for kind in kinds
            if kind in codes
        ]

    river = [Feature("river", ())] if hexmap.rivers[index] else []
    return [*on_sides(Way, hexmap.ways[index].tolist()), *river, *on_sides(Barrier, hexmap.barriers[index].tolist())]
