"""Each day, a character eats one of food, and an animal or a cart's team one of fodder."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple


class Supply(StrEnum):
    FOOD = "food"
    FODDER = "fodder"


class SupplyStack(NamedTuple):
    id: str
    holder: str
    amount: int


def eat(stacks: Sequence[SupplyStack], eaters: Collection[str], days: int) -> tuple[Counter[str], int]:
    """How much goes from each stack, and how much was wanted but not there.

    Day by day, each eats their own and then shares, so a week at once leaves what seven single days do.
    """
    eaten: Counter[str] = Counter()
    short = 0
    for day in range(days):
        left = [stack for stack in stacks if eaten[stack.id] < stack.amount]
        if not left:
            return +eaten, short + (days - day) * len(eaters)
        hungry = set(eaters)
        for stack in left:
            if stack.holder in hungry:
                hungry.remove(stack.holder)
                eaten[stack.id] += 1
        wanted = len(hungry)
        for stack in left:
            shared = min(stack.amount - eaten[stack.id], wanted)
            eaten[stack.id] += shared
            wanted -= shared
        short += wanted
    return +eaten, short
