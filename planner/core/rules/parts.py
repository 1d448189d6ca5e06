"""The rows of the tables that every game has."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import AfterValidator, Field, PlainSerializer

from planner.core.fields import MAX_NUMBER, Count, LengthField, Name, Record, Weight, Whole, one_line

MAX_DESCRIPTION = 500
WayName = Literal["road", "trail", "path"]
WAYS: tuple[str, ...] = get_args(WayName)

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
Description = Annotated[str, Field(max_length=MAX_DESCRIPTION), AfterValidator(one_line)]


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
    description: Description = ""
    was: Name | None = None


class Kind(Record):
    """A race, an animal or a vehicle. `column` says which of a terrain's figures is for it."""

    role: Literal["character", "animal", "cart", "vehicle"]
    column: Name
    seats: Count
    ways: tuple[WayName, ...]
    was: Name | None = None


class Equipment(Record):
    name: Name
    load: Weight
    price: Name = ""
    supply: Literal["", "food", "fodder"] = ""


Key = Annotated[str, Field(pattern="^[a-z][a-z_]{0,39}$")]


class Stat(Record):
    """A figure on a character's sheet or, if it is `for_all`, on any. With no `usual` value, it may be left empty."""

    key: Key
    label: Name
    unit: Name = ""
    usual: Whole | None = None
    least: Annotated[Decimal, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)] = Decimal(-MAX_NUMBER)
    most: Whole = MAX_NUMBER
    for_all: bool = False
    # Its key in the planner's address, if that is another.
    in_links: Key | None = None

    @property
    def is_whole(self) -> bool:
        return self.usual is not None


class Words(Record):
    """What a game calls a character's kind, what is ridden, one who is no character, all of those, and its load."""

    race: Name
    mount: Name
    a_carrier: Name
    carriers: Name
    race_in_full: Name
    load_unit: Name


class Choice(NamedTuple):
    """`phrase` follows a journey ("at a jog"). Advice begins with `subject`, and ends with `drawback`."""

    label: str
    phrase: str = ""
    subject: str = ""
    drawback: str = ""

    @property
    def effect(self) -> str:
        return self.drawback and f"The party goes {self.phrase}, {self.drawback}."


class Option(NamedTuple):
    """Something that a party chooses, with its choices from the slowest up.

    If it goes `by_degrees`, advice gives the least choice that saves a day, and not the one that saves most.
    """

    key: str
    label: str
    choices: Mapping[str, Choice]
    usual: str
    by_degrees: bool = False

    def quicker_than(self, chosen: str) -> list[str]:
        values = list(self.choices)
        return values[values.index(chosen) + 1 :]


class SampleMover(Record):
    """`gear` has counts of items from the equipment list."""

    name: Name
    kind: Name
    load: Weight = Decimal(0)
    rides: Name | None = None
    figures: Mapping[Key, Whole] = Field({})
    gear: Mapping[Name, Count] = Field({})


class Sample(Record):
    """What a visitor first sees of a game: a map, a journey on it and a party. The `demo` party is a campaign's."""

    map: Name
    size: Annotated[LengthField, PlainSerializer(str)] | None = None
    journey: tuple[Name, Name]
    links: Mapping[Name, Name] = Field({})
    party: tuple[SampleMover, ...]
    demo_name: Name
    demo: tuple[SampleMover, ...]


@dataclass(frozen=True)
class Loading:
    """How one mover stands under its load, which takes in what its riders add."""

    load: Decimal
    most: int

    @property
    def excess(self) -> Decimal:
        return max(self.load - self.most, Decimal(0))
