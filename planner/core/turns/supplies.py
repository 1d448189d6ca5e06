"""Each day, a character eats one of food, and an animal or a cart's team one of fodder."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple, Protocol

from planner.core.text.figures import counted

FORAGED = "Foraged food, 1 day"
# A log keeps only words, so the counts are read back from those of `meals_in_words`.
_MEALS = re.compile(
    r"The party (?:used (?P<eaten>[\d,]+) rations? of|had no) (?P<supply>food|fodder)"
    r"(?:(?:, and needed| and ran out,| and went) (?P<short>[\d,]+) [a-z ]+)?"
    r"(?:, (?:and|but) has (?:(?P<left>[\d,]+)|none) left)?\."
)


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
    >>> for counts in (14, 6, 0), (1, 0, 0), (4, 0, 3), (4, 2, 3), (0, 0, 1):
    ...     print(meals_in_words(Supply.FOOD, *counts))
    The party used 14 rations of food, and has 6 left.
    The party used 1 ration of food, and has none left.
    The party used 4 rations of food and ran out, 3 short of what it needed.
    The party used 4 rations of food and went 3 short, but has 2 left.
    The party had no food, and needed 1 ration.
    """
    if not eaten and short:
        return f"The party had no {supply}, and needed {counted(short, 'ration')}."
    used = f"The party used {counted(eaten, 'ration')} of {supply}"
    if short and left:
        return f"{used} and went {short:,} short, but has {left:,} left."
    if short:
        return f"{used} and ran out, {short:,} short of what it needed."
    return f"{used}, and has {f'{left:,}' if left else 'none'} left."


def is_about_meals(remark: str) -> bool:
    return bool(_MEALS.fullmatch(remark))


def with_meals_summed(remarks: Iterable[str]) -> list[str]:
    """One remark for each supply, after the others. What is left is as the latest has it, since sheets can change.

    >>> days = (1200, 1, 0), (1, 0, 0), (0, 0, 1), (1, 0, 2), (1, 1, 1), (1, 1500, 0)
    >>> with_meals_summed([*(meals_in_words(Supply.FOOD, *counts) for counts in days), "It halts."])
    ['It halts.', 'The party used 1,204 rations of food and went 4 short, but has 1,500 left.']
    """
    others, sums = [], dict[Supply, tuple[int, int, int]]()
    for remark in remarks:
        if found := _MEALS.fullmatch(remark):
            supply = Supply(found["supply"])
            eaten, left, short = (
                int((count or "0").replace(",", "")) for count in found.group("eaten", "left", "short")
            )
            eaten_before, _, short_before = sums.get(supply, (0, 0, 0))
            sums[supply] = eaten_before + eaten, left, short_before + short
        else:
            others.append(remark)
    return others + [meals_in_words(supply, *counts) for supply, counts in sums.items()]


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
