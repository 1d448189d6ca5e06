"""What is settled before a chase begins, and what the players say while it runs."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from typing import Literal

from planner.core.chase.course import MM, ChaseGoing, Course, check_course, goings, length_of
from planner.core.errors import Refused
from planner.core.rules.mechanics.chases import Chases
from planner.core.rules.mechanics.gait import Gait
from planner.core.travel.party import Mover, check_names

# Three hours: long enough for a check at every gait that has one.
MAX_TURNS = 1080


class Side(StrEnum):
    FLEEING = "fleeing"
    CHASING = "chasing"


@dataclass(frozen=True)
class Gear:
    name: str
    load: Decimal


@dataclass(frozen=True)
class Entrant:
    """`items` are those parts of the mover's load that can be dropped. A passenger goes as the vehicle does.

    Orders and rolls name an entrant by `key`, or with none, by place. One who comes in after the start `joins_at` so
    many metres along the course.
    """

    mover: Mover
    side: Side = Side.FLEEING
    head_start: int = 0
    gait: Gait = Gait.SPRINT
    presses_on: bool = False
    items: tuple[Gear, ...] = ()
    key: int | None = None
    joins_at: int | None = None


@dataclass(frozen=True)
class Order:
    """Given at the start of a turn. `drop` is a place in the entrant's items."""

    pace: Gait | Literal["rest"] | None = None
    drop: int | None = None


# By turn, then by the entrant's key.
Orders = Mapping[int, Mapping[int, Order]]


@dataclass(frozen=True)
class Terms:
    """`catch` and `escape` are leads, in metres. Refuses a chase that cannot be run."""

    rules: Chases
    entrants: tuple[Entrant, ...]
    course: Course
    catch: int
    escape: int
    ends_in_safety: bool = False

    def __post_init__(self) -> None:
        check_course(self.course, self.rules)
        movers = [entrant.mover for entrant in self.entrants]
        check_names(movers)
        if len(self.by_key) < len(movers):
            raise Refused("This link is damaged: two in the chase have one number. Remove one, and add them again.")
        for entrant in self.entrants:
            mover = entrant.mover
            self.rules.check_seats(mover, movers)
            self.rules.burden(mover, movers)
            if (listed := sum(item.load for item in entrant.items)) > mover.load:
                raise Refused(
                    f"{mover.name}'s items weigh {listed} kg, which is more than the load of {mover.load} kg."
                )
        self._check_starts()

    def _check_starts(self) -> None:
        if not (fleeing := self.side(Side.FLEEING)):
            raise Refused("Nobody is fleeing. Add a runner or a vehicle to that side.")
        if not self.is_dash and self.escape <= self.catch:
            raise Refused("The lead for an escape must be greater than that for a catch.")
        last = min(fleeing, key=lambda one: one.head_start)
        for one in self.side(Side.CHASING):
            if one.head_start > last.head_start:
                raise Refused(f"{one.mover.name} is chasing, but starts ahead of {last.mover.name}.")
        for one in fleeing:
            if self.has_finish and one.head_start * MM >= length_of(self.course):
                raise Refused(f"{one.mover.name} starts at or past the end of the course. Make the course longer.")

    def side(self, side: Side) -> list[Entrant]:
        """Without passengers."""
        return [one for one in self.entrants if one.side is side and one.mover.rides is None]

    @cached_property
    def by_key(self) -> dict[int, Entrant]:
        return {place if one.key is None else one.key: one for place, one in enumerate(self.entrants)}

    @cached_property
    def is_dash(self) -> bool:
        return not self.side(Side.CHASING)

    @property
    def has_finish(self) -> bool:
        return self.ends_in_safety or self.is_dash

    @cached_property
    def goings(self) -> dict[str, list[ChaseGoing]]:
        kinds = {entrant.mover.kind for entrant in self.entrants}
        return {kind: goings(self.course, kind, self.rules, has_finish=self.has_finish) for kind in kinds}
