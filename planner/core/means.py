"""How a party chooses to go, in either game."""

from dataclasses import dataclass
from enum import StrEnum


class Boat(StrEnum):
    SHIP = "ship"
    CANOE = "canoe"


class Gait(StrEnum):
    """From the slowest up. A sprint is for a dash, not for a day's travel."""

    SHUFFLE = "shuffle"
    WALK = "walk"
    JOG = "jog"
    SPRINT = "sprint"

    @property
    def rank(self) -> int:
        return list(Gait).index(self)


OVERLAND_GAITS = (Gait.SHUFFLE, Gait.WALK, Gait.JOG)


@dataclass(frozen=True)
class Means:
    """With no `gait`, the game's usual one holds, if it has gaits."""

    boat: Boat | None = None
    gait: Gait | None = None

    @property
    def in_words(self) -> list[str]:
        return [f"with a {self.boat}"] * bool(self.boat) + [f"at a {self.gait}"] * bool(self.gait)


USUAL_MEANS = Means()
