"""Each roll of a day is fixed by what it is for, unless a GM has chosen otherwise. Rolls are for GMs only."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from planner.core.day.checks import Check, kept
from planner.core.day.dice import Dice, dice
from planner.core.day.tables import Effect, Table, Tables
from planner.core.map.hexes import Hex


class Purpose(StrEnum):
    WEATHER = "weather"
    WAY = "way"
    SIDE = "side"
    HOURS = "hours"
    TIME = "time"
    CHECK = "check"
    ENCOUNTER = "encounter"
    FORAGING = "foraging"
    FINDS = "finds"
    SAVE = "save"


@dataclass(frozen=True)
class Due:
    """Which roll is wanted. `about` tells apart those of one purpose: a region, a check's number, a character."""

    day: int
    purpose: Purpose
    about: str = ""


@dataclass(frozen=True)
class RollOverride:
    """What a GM has made of a roll: rolled it again so many times, typed or picked a total, dropped it, told of it."""

    rerolls: int = 0
    total: int | None = None
    is_dropped: bool = False
    told: str = ""


@dataclass(frozen=True)
class Roll:
    """`working` shows the dice, and `result` is Markdown. `hex` is a true one.

    `steps` is how many the party had taken since it set out on these orders or this move.
    """

    due: Due
    dice: str
    total: int
    working: str
    choice: RollOverride
    result: str = ""
    table: str = ""
    effect: Effect = Effect()
    hex: Hex | None = None
    time: str = ""
    steps: int = 0
    is_mishap: bool = False

    @property
    def is_told(self) -> bool:
        return bool(self.choice.told) and not self.choice.is_dropped

    @property
    def awaits_gm(self) -> bool:
        return self.due.purpose is Purpose.ENCOUNTER and not (self.choice.is_dropped or self.choice.told)


Luck = Callable[[Due, int], Random]


def keyed(secret: str, key_on: Callable[[int], str]) -> Luck:
    """`key_on` gives the party's key for a day. The weather's dice are the same for every party."""

    def luck(due: Due, rerolls: int) -> Random:
        whose = "" if due.purpose is Purpose.WEATHER else key_on(due.day)
        return Random(f"{secret}|{whose}|{due.day}|{due.purpose}|{rerolls}|{due.about}")

    return luck


@dataclass(frozen=True)
class Roller:
    luck: Luck
    choices: Mapping[Due, RollOverride] = field(default_factory=dict)

    def as_if_about(self, about: str) -> "Roller":
        """With the same choices, and the dice of rolls that are about that."""
        return replace(self, luck=lambda due, rerolls: self.luck(replace(due, about=about), rerolls))

    def roll(self, due: Due, what: Dice, edge: int = 0) -> Roll:
        return self._throw(due, what, edge)[0]

    def check(self, due: Due, check: Check) -> tuple[Roll, bool | None]:
        """With whether it is passed. One that is dropped is neither passed nor failed."""
        roll = self.roll(due, check.dice, check.edge)
        is_passed = None if roll.choice.is_dropped else check.is_passed(roll.total)
        return replace(roll, working=roll.working + check.against(roll.total)), is_passed

    def on_table(self, due: Due, table: Table, tables: Tables) -> Roll:
        roll, chance = self._throw(due, dice(table.dice))
        text, effect = tables.read(table.row_for(roll.total), chance)
        return replace(roll, result=text, table=table.name, effect=Effect() if roll.choice.is_dropped else effect)

    def _throw(self, due: Due, what: Dice, edge: int = 0) -> tuple[Roll, Random]:
        choice = self.choices.get(due, _NO_CHOICE)
        chance = self.luck(due, choice.rerolls)
        total, how = what.roll(chance), ""
        if choice.total is not None:
            total, how = choice.total, ", set by the GM"
        elif edge:
            both = total, what.roll(chance)
            total = kept(edge, *both)
            how = f" with {'advantage' if edge > 0 else 'disadvantage'} ({both[0]} and {both[1]})"
        return Roll(due, what.text, total, f"{what.text}{how}: {total}", choice), chance


_NO_CHOICE = RollOverride()
