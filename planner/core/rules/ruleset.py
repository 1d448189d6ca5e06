"""What every game has, and the travel that is the same in all of them. A game is a subclass of `Ruleset`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from planner.core.errors import Refused, unknown
from planner.core.fields import LengthField, Load, Name, Positive, Record
from planner.core.figures import figure
from planner.core.hexmap import Barrier, MapTerrain, Traits, Way
from planner.core.lengths import Length
from planner.core.party import Mover
from planner.core.steps import Blocked, Price, Step

AFLOAT = Blocked("nobody can set out on foot from open water")

# Those that static/js/map/motifs.js can draw.
GLYPHS = (
    "boulders", "dunes", "fields", "firs", "grass", "heather", "hills", "ice", "lichen", "mesas", "mountains", "palms",
    "peaks", "reeds", "ripples", "sand", "snow", "swamp", "swell", "trees", "volcano", "waves", "wooded-hills",
)  # fmt: skip


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError("A colour is written like #a3bf84.")
    return text.lower()


Colour = Annotated[str, AfterValidator(_colour)]


class Leftover(StrEnum):
    """What becomes of movement that a day does not use up."""

    LOST = "lost"
    CARRIED = "carried"


class Terrain(Record):
    """If it is a terrain of the built-in game under a new name, `was` is the old one."""

    water: bool = False
    colour: Colour
    glyph: Name
    was: Name | None = None


class Equipment(Record):
    name: Name
    load: Load
    supply: Literal["", "food", "fodder"] = ""


class Traveller(ABC):
    """A mover that goes on its own feet or wheels, and so has a say in the pace. Hashable, for caching."""

    name: str

    @abstractmethod
    def uses(self, way: Way) -> bool: ...

    @abstractmethod
    def price_over_land(
        self, terrain: MapTerrain, way: Way | None, crossings: Sequence[str], size: Length
    ) -> Price | None:
        """The price of entering a hex, or None if this traveller cannot enter that terrain."""

    @abstractmethod
    def amount(self, share: Fraction) -> str:
        """A share of this traveller's day in the game's own unit: "14 MP"."""

    @abstractmethod
    def remainder(self, share: Fraction) -> str:
        """The same, for the share of today that is still unspent: "31 of 45 MP left"."""


class Ruleset(Record, ABC):
    """A game's figures. Those whose paths are in `book` are the game's own; all others are house values."""

    format: Literal["arcadia-rules"]
    version: Literal[1]
    name: Name
    book: tuple[str, ...]
    leftover: Leftover
    turn_days: Annotated[int, Field(ge=1, le=7)]
    rest_every: Positive | None = None
    ferry_range: LengthField
    unexplored_like: Name
    equipment: tuple[Equipment, ...]
    terrains: dict[Name, Terrain]

    def __hash__(self) -> int:
        return id(self)

    @abstractmethod
    def travellers(self, party: Sequence[Mover]) -> tuple[Traveller, ...]:
        """Those of the party who are not riding. Refuses a party that cannot set out."""

    def is_in_book(self, path: Sequence[str | int]) -> bool:
        """Whether `book` names the value, or what holds it."""
        dotted = ".".join(map(str, path)) + "."
        return any(dotted.startswith(f"{entry}.") for entry in self.book)

    def name_for(self, terrain: MapTerrain) -> str:
        """The terrain of these rules that prices and draws a map's terrain."""
        if terrain.name in self.terrains and not terrain.is_guess:
            return terrain.name
        if terrain.like in self.terrains:
            return terrain.like
        raise Refused(unknown("terrain", terrain.like or terrain.name, self.terrains))

    def own_traits(self, terrain: MapTerrain) -> Traits:
        """What the map says of a terrain counts only if these rules lack it."""
        return terrain.own if terrain.own and terrain.name not in self.terrains else Traits()

    def look(self, terrain: MapTerrain) -> Terrain:
        model, own = self.terrains[self.name_for(terrain)], self.own_traits(terrain)
        return Terrain(colour=own.colour or model.colour, glyph=own.glyph or model.glyph, water=self.is_water(terrain))

    def is_water(self, terrain: MapTerrain) -> bool:
        water = self.own_traits(terrain).water
        return self.terrains[self.name_for(terrain)].water if water is None else water

    def price(self, travellers: Sequence[Traveller], step: Step, size: Length) -> tuple[Price, ...] | Blocked:
        """Each traveller's price for a step, taken in the manner that is quickest for the party."""
        walking = self._walk(travellers, step, size)
        if step.way is not Way.FERRY:
            return walking
        share = size / self.ferry_range
        if not isinstance(walking, Blocked) and max(price.share for price in walking) <= share:
            return walking
        working = f"by ferry, {size} at {self.ferry_range} a day is {figure(share)} of a day"
        return tuple(Price(share, f"{working}, or {traveller.amount(share)}") for traveller in travellers)

    def _walk(self, travellers: Sequence[Traveller], step: Step, size: Length) -> tuple[Price, ...] | Blocked:
        prices = []
        for traveller in travellers:
            price = self._walk_alone(traveller, step, size)
            if isinstance(price, Blocked):
                return price
            prices.append(price)
        return tuple(prices)

    def _walk_alone(self, traveller: Traveller, step: Step, size: Length) -> Price | Blocked:
        offered = None if step.way is Way.FERRY else step.way
        way = offered if offered and traveller.uses(offered) else None
        crossings = []
        if way is None:
            if step.from_water:
                return AFLOAT
            if step.barrier is Barrier.STREAM:
                crossings.append("stream")
            elif step.barrier is not None:
                return Blocked(f"the {step.barrier.word} cannot be passed", step.barrier)
            if step.fords_river:
                crossings.append("river")
        if price := traveller.price_over_land(step.terrain, way, crossings, size):
            return price
        if self.is_water(step.terrain):
            return Blocked(f"the way is cut off by {step.terrain.name}")
        unused = f", and cannot use the {offered.word}" if offered else ""
        return Blocked(f"{traveller.name} cannot enter {step.terrain.name}{unused}")
