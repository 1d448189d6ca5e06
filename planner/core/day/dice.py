"""Dice as a book writes them: 2d6, d100, 1d8+1d12, d66."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from operator import or_
from random import Random

from planner.core.errors import Refused, quoted

MAX_DICE, MAX_SIDES, MAX_TOTALS = 100, 1000, 1000
_DIE = r"(\d{0,4})d(\d{1,5}|%)"
_TERM = re.compile(rf"([+-]?)(?:{_DIE}|(\d{{1,4}}))")
_WHOLE = re.compile(rf"{_DIE}(?:[+-](?:{_DIE}|\d{{1,4}})){{0,9}}")
# One d6 is the tens, and another the units.
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


@dataclass(frozen=True)
class Dice:
    """`faces` has what each die can add.

    >>> dice("1d8 + 1D12").text, dice("d66").chances()[11], 17 in dice("d66").chances()
    ('1d8+1d12', Fraction(1, 36), False)
    """

    text: str
    faces: tuple[tuple[int, ...], ...]
    plus: int = 0

    def roll(self, chance: Random) -> int:
        # Of a Random's methods, only random() is promised to give the same in every version of Python.
        total = self.plus
        for die in self.faces:
            total += die[int(chance.random() * len(die))]
        return total

    def totals(self) -> list[int]:
        """In rising order. Far quicker than `chances`."""
        self._check_totals_are_few()
        possible, least = 1, self.plus
        for die in self.faces:
            lowest = min(die)
            possible, least = reduce(or_, (possible << face - lowest for face in die)), least + lowest
        return [least + above for above in range(possible.bit_length()) if possible >> above & 1]

    def chances(self) -> dict[int, Fraction]:
        """Of each total, in rising order."""
        self._check_totals_are_few()
        ways = Counter({self.plus: 1})
        for die in self.faces:
            so_far, ways = ways, Counter()
            for total, count in so_far.items():
                for face in die:
                    ways[total + face] += count
        all_ways = ways.total()
        return {total: Fraction(ways[total], all_ways) for total in sorted(ways)}

    def _check_totals_are_few(self) -> None:
        if sum(max(die) - min(die) for die in self.faces) >= MAX_TOTALS:
            raise Refused(f"{self.text} has too many totals for a table. The most is {MAX_TOTALS:,}.")


@lru_cache(maxsize=256)
def dice(typed: str) -> Dice:
    text = "".join(typed.lower().replace("−", "-").replace("–", "-").split())
    if not _WHOLE.fullmatch(text):
        raise Refused(f"{quoted(typed)} is not dice. Write them like 2d6, d100, 1d8+1d12 or d66.")
    faces: list[tuple[int, ...]] = []
    plus = 0
    for sign, count, sides, number in _TERM.findall(text):
        if number:
            plus += int(sign + number)
            continue
        many, most = int(count or 1), 100 if sides in ("%", "00") else int(sides)
        if not (many and 1 <= most <= MAX_SIDES and len(faces) + many <= MAX_DICE):
            raise Refused(
                f"{quoted(typed)} cannot be rolled. A roll has 1 to {MAX_DICE} dice, of 1 to {MAX_SIDES:,} sides."
            )
        die = _D66 if most == 66 else range(1, most + 1)
        faces += [tuple(-face if sign == "-" else face for face in die)] * many
    return Dice(text, tuple(faces), plus)
