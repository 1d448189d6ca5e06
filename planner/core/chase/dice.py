from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from planner.core.rules.mechanics.gaits import DIE


class ChaseRollDue(NamedTuple):
    """Which roll is wanted: an entrant's first, second and so on in a turn."""

    turn: int
    entrant: int
    nth: int


# None for a roll that the players have yet to make.
Dice = Callable[[ChaseRollDue], int | None]


@dataclass(frozen=True)
class Check:
    due: ChaseRollDue
    name: str
    ability: str
    score: int
    roll: int | None

    @property
    def is_failed(self) -> bool:
        return self.roll is not None and self.roll > self.score


def d20(chance: Random) -> int:
    # Of a Random's methods, only random() is promised to give the same in every version of Python.
    return int(chance.random() * DIE) + 1


def seeded(seed: str) -> Dice:
    """Each roll stands alone, so one runner's choices never alter another's luck."""
    return lambda due: d20(Random(f"{seed} {due.turn} {due.entrant} {due.nth}"))
