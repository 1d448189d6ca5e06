"""The rows of the tables that every game has."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator

from planner.core.fields import MAX_NUMBER, Count, Load, Name, Record

WayName = Literal["road", "trail", "path"]

# Those that planner/data/art/look.js has. The engine reads no files, so it names them itself.
GLYPHS = (
    "boulders", "dunes", "fields", "firs", "grass", "heather", "hills", "ice", "lichen", "mesas", "mountains", "mud",
    "palms", "peaks", "reeds", "ripples", "sand", "snow", "swamp", "swell", "trees", "volcano", "waves", "wooded-hills",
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
    """A canoe can cross water that is `calm`. `was` is its name in the built-in game, if it has been renamed."""

    water: bool = False
    calm: bool = False
    colour: Colour
    glyph: Name
    was: Name | None = None


class Kind(Record):
    """A race, an animal or a vehicle. `column` says which of a terrain's figures is for it."""

    role: str
    column: Name
    seats: Count
    ways: tuple[WayName, ...]
    was: Name | None = None


class Equipment(Record):
    name: Name
    load: Load
    supply: Literal["", "food", "fodder"] = ""


class Stat(NamedTuple):
    """A figure on a sheet, which is the `Mover`'s field named `key`."""

    key: str
    label: str
    least: int | Decimal = -MAX_NUMBER

    @property
    def is_whole(self) -> bool:
        return isinstance(self.least, int)


class Words(NamedTuple):
    """What a game calls a character's kind, what is ridden, one who is no character, and all of those."""

    race: str
    mount: str
    a_carrier: str
    carriers: str
    race_in_full: str


@dataclass(frozen=True)
class Loading:
    """How one mover stands under its load, which takes in what its riders add."""

    load: Decimal
    most: int

    @property
    def excess(self) -> Decimal:
        return max(self.load - self.most, Decimal(0))
