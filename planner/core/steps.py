"""The words that the map and a game's rules share: a kind of step, and what it costs one traveller."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from planner.core.hexmap import Barrier, MapTerrain, Way


class Step(NamedTuple):
    """The few facts that price a step. A map has few kinds, however many hexes it has."""

    terrain: MapTerrain
    way: Way | None
    barrier: Barrier | None
    fords_river: bool
    from_water: bool


@dataclass(frozen=True)
class Price:
    """A share of a day, and the sum that gives it, as a player would work it from the book."""

    share: Fraction
    working: str

    def at_speed(self, percent: int) -> "Price":
        return self if percent == 100 else Price(self.share * 100 / percent, f"{self.working}, at {percent}% speed")


@dataclass(frozen=True)
class Blocked:
    reason: str
    barrier: Barrier | None = None
