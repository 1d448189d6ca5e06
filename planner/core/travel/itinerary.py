"""A course laid out in days and turns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction

from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import Course
from planner.core.travel.steps import Blocked


class DayKind(StrEnum):
    TRAVEL = "travel"
    REST = "rest"
    STAY = "stay"
    DELAY = "delay"
    WAIT = "wait"


@dataclass(frozen=True)
class Stride:
    """One step of the route: the hex that it enters, its kind, and the moments at which it began and ended."""

    hex: Hex
    kind: int
    began: int
    ended: int


@dataclass
class Day:
    """`strides` ended on this day. `unfinished` is the step that did not fit in it, if one was tried.

    `on_land` is the ticks of it spent going over land, of which `on_land_before` were spent before this itinerary.
    """

    number: int
    turn: int
    ends_turn: bool
    kind: DayKind
    start: Hex
    strides: list[Stride] = field(default_factory=list)
    unfinished: Stride | None = None
    on_land: int = 0
    on_land_before: int = 0

    @property
    def entered(self) -> list[Hex]:
        return [stride.hex for stride in self.strides]

    @property
    def camp(self) -> Hex:
        return self.strides[-1].hex if self.strides else self.start


@dataclass(frozen=True)
class Momentum:
    """What one stretch of travel hands on to the next.

    `paid` is the part of the step to `heading_for` that is behind the party. `spent` is each traveller's share of a
    day that is still open; it is empty at dawn. `on_land` is the share of that day spent going over land.
    """

    days_in_a_row: int = 0
    heading_for: Hex | None = None
    paid: Fraction = Fraction(0)
    spent: Mapping[str, Fraction] = field(default_factory=dict)
    on_land: Fraction = Fraction(0)

    def at_dawn(self) -> "Momentum":
        return replace(self, spent={}, on_land=Fraction(0))

    def stretched(self, times: Fraction) -> "Momentum":
        """The same hours, as shares of a day that is so many times as long."""
        spent = {name: min(share / times, Fraction(1)) for name, share in self.spent.items()}
        return replace(self, spent=spent, on_land=min(self.on_land / times, Fraction(1)))


@dataclass(frozen=True)
class TurnClock:
    """How things stand as a party sets out: in which turn, and with how many of its days still to begin."""

    days_left: int
    turn: int = 1
    momentum: Momentum = field(default_factory=Momentum)

    @property
    def is_mid_day(self) -> bool:
        return bool(self.momentum.spent)

    def at_dawn(self) -> "TurnClock":
        return replace(self, momentum=self.momentum.at_dawn())

    def rolled_over(self, turn_days: int) -> "TurnClock":
        """The next turn, if this one has no day left."""
        return self if self.days_left > 0 else replace(self, turn=self.turn + 1, days_left=turn_days)

    def lengthened(self, days: int) -> "TurnClock":
        return replace(self, days_left=self.days_left + days)

    def a_day_later(self, kind: DayKind, turn_days: int) -> "TurnClock":
        today = self.rolled_over(turn_days)
        in_a_row = self.momentum.days_in_a_row + 1 if kind is DayKind.TRAVEL else 0
        return TurnClock(
            today.days_left - 1, today.turn, Momentum(in_a_row, self.momentum.heading_for, self.momentum.paid)
        )


@dataclass(frozen=True)
class Itinerary:
    """`clock` is the time of the last step's end, in days of travel.

    `ahead` is what was not walked, for lack of days or because its first step is `blocked`.
    """

    costs: CostTable
    course: Course
    days: Sequence[Day]
    clock: Fraction
    ahead: Course
    blocked: Blocked | None
    onward: TurnClock

    @property
    def turns(self) -> int:
        return self.days[-1].turn - self.days[0].turn + 1 if self.days else 0

    @property
    def path(self) -> list[Hex]:
        return [self.course[0].hex, *(at for day in self.days for at in day.entered)]
