"""Each day, a character eats one of food, and an animal or a cart's team one of fodder."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

FORAGED = "Foraged food, 1 day"


class Supply(StrEnum):
    FOOD = "food"
    FODDER = "fodder"


class SupplyStack(NamedTuple):
    id: str
    holder: str
    amount: int
    is_foraged: bool = False


def eat(stacks: Sequence[SupplyStack], eaters: Collection[str], days: int) -> tuple[Counter[str], int]:
    """How much goes from each stack, and how much was wanted but not there.

    Day by day, what was foraged goes first. Then each eats their own and then shares, so a week at once leaves what
    seven single days do.
    """
    eaten: Counter[str] = Counter()
    short = 0

    def share(stacks: Sequence[SupplyStack], wanted: int) -> int:
        for stack in stacks:
            shared = min(stack.amount - eaten[stack.id], wanted)
            eaten[stack.id] += shared
            wanted -= shared
        return wanted

    for day in range(days):
        left = [stack for stack in stacks if eaten[stack.id] < stack.amount]
        if not left:
            return +eaten, short + (days - day) * len(eaters)
        wanted = share([stack for stack in left if stack.is_foraged], len(eaters))
        hungry = set(eaters)
        for stack in left:
            if wanted and stack.holder in hungry and not stack.is_foraged:
                hungry.remove(stack.holder)
                eaten[stack.id] += 1
                wanted -= 1
        short += share(left, wanted)
    return +eaten, short
