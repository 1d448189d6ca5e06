"""How a party chooses to go."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Boat(StrEnum):
    SHIP = "ship"
    CANOE = "canoe"


@dataclass(frozen=True)
class TravelMode:
    """`options` are what the game lets a party choose, such as a pace. One that is left out is as usual."""

    boat: Boat | None = None
    options: Mapping[str, str] = field(default_factory=dict, hash=False)

    def choosing(self, options: Mapping[str, str]) -> "TravelMode":
        return TravelMode(self.boat, {**self.options, **options})


USUAL_MODE = TravelMode()
