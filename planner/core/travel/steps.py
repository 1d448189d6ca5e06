"""The words that the map and a game's rules share: a kind of step, and what it costs one traveller."""

from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from planner.core.map.hexmap import Barrier, MapTerrain, Way
from planner.core.text.figures import figure

CUT_OFF = "the way is cut off by"


class WaterMode(Enum):
    """A manner of taking a step on water: the vessel, and what is said of the current."""

    FERRY = ("ferry", "")
    SHIP = ("ship", "")
    CANOE = ("canoe", "")
    DOWNSTREAM = ("canoe", " downstream")
    UPSTREAM = ("canoe", " upstream")

    def __init__(self, vessel: str, current: str) -> None:
        self.vessel, self.words = vessel, f"by {vessel}{current}"
        self.is_on_a_river = bool(current)


class Step(NamedTuple):
    """The few facts that price a step. A map has few kinds, however many hexes it has.

    `by_boat` are the passages that the waters offer to the party's own boat. `over_river_by` is the ford or bridge
    that spares a step the crossing.
    """

    terrain: MapTerrain
    way: Way | None
    barrier: Barrier | None
    fords_river: bool
    from_water: bool
    by_boat: tuple[WaterMode, ...] = ()
    over_river_by: str = ""


@dataclass(frozen=True)
class Price:
    """A share of a day, and the sum that gives it, as a player would work it from the book."""

    share: Fraction
    working: str
    passage: WaterMode | None = None

    def at_speed(self, percent: Fraction | int) -> "Price":
        if percent == 100:
            return self
        return replace(self, share=self.share * 100 / percent, working=f"{self.working}, at {figure(percent)}% speed")


@dataclass(frozen=True)
class Blocked:
    reason: str
    barrier: Barrier | None = None
