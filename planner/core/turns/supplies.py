"""Each day, a character eats one of food, and an animal or a cart's team one of fodder."""

from collections import Counter
from collections.abc import Collection, Sequence
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, Protocol

from planner.core.text.figures import counted

FORAGED = "Foraged food, 1 day"


class Supply(StrEnum):
    FOOD = "food"
    FODDER = "fodder"


class SupplyStack(NamedTuple):
    id: str
    holder: str
    amount: int
    is_foraged: bool = False


class Larder(Protocol):
    """A party's supplies, to eat from in memory."""

    def eat(self, finds: Sequence[int]) -> object:
        """For as many days, on each of which so much food is found."""

    def loads(self) -> Sequence[Decimal]:
        """What each of the party then carries."""


def meals_in_words(supply: Supply, eaten: int, left: int, short: int) -> str:
    """
    >>> for counts in (14, 6, 0), (1, 0, 0), (4, 0, 3), (0, 0, 1):
    ...     print(meals_in_words(Supply.FOOD, *counts))
    The party used 14 rations of food, and has 6 left.
    The party used 1 ration of food, and has none left.
    The party used 4 rations of food and ran out, 3 short of what it needed.
    The party had no food, and needed 1 ration.
    """
    if not eaten and short:
        return f"The party had no {supply}, and needed {counted(short, 'ration')}."
    used = f"The party used {counted(eaten, 'ration')} of {supply}"
    if short:
        return f"{used} and ran out, {short:,} short of what it needed."
    return f"{used}, and has {f'{left:,}' if left else 'none'} left."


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
