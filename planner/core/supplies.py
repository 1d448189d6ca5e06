"""Each day, a character eats one of food, and an animal or a cart's team one of fodder."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class Supply(StrEnum):
    FOOD = "food"
    FODDER = "fodder"


class Stack(NamedTuple):
    id: str
    holder: str
    amount: int


def eat(stacks: Sequence[Stack], appetites: Mapping[str, int]) -> tuple[Counter[str], int]:
    """How much goes from each stack, and how much was wanted but not there. Each eats their own, and then shares."""
    eaten: Counter[str] = Counter()
    wanted = dict(appetites)
    for stack in stacks:
        if stack.holder in wanted:
            eaten[stack.id] = min(stack.amount, wanted[stack.holder])
            wanted[stack.holder] -= eaten[stack.id]
    short = sum(wanted.values())
    for stack in stacks:
        shared = min(stack.amount - eaten[stack.id], short)
        eaten[stack.id] += shared
        short -= shared
    return +eaten, short
