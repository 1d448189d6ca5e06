"""A game's figures for the travelling day."""

from typing import Annotated

from pydantic import AfterValidator, Field

from planner.core.day.dice import dice
from planner.core.day.settings import Part
from planner.core.errors import Refused
from planner.core.fields import Record

InSixField = Annotated[int, Field(ge=0, le=6)]
Difficulty = Annotated[int, Field(ge=0, le=50)]
Further = Annotated[int, Field(ge=0, le=4)]


def _dice(text: str) -> str:
    try:
        return dice(text).text
    except Refused as refusal:
        raise ValueError(str(refusal)) from None


DiceField = Annotated[str, Field(max_length=100), AfterValidator(_dice)]


class Chances(Record):
    """Of one terrain. From it a party `sees_further` by so many hexes, and it is `seen_further` by so many."""

    lost_in_6: InSixField = 2
    encounter_in_6: InSixField = 2
    navigation_dc: Difficulty = 10
    foraging_dc: Difficulty = 15
    sees_further: Further = 0
    seen_further: Further = 0


class DayRules(Record):
    """`parts` are those that a new campaign has on."""

    parts: tuple[Part, ...] = ()
    foraging_in_6: InSixField = 1
    finds: DiceField = "1d6"
    lost_hours: DiceField = "1d6"
