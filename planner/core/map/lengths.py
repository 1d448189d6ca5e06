import re
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Self

from planner.core.errors import Refused, quoted
from planner.core.text.figures import figure, plain_number, with_unit

HEX = "hex"
UNIT_NAMES = {"mi": "miles", "km": "km", "m": "m", HEX: "hexes"}
_HEXES = re.compile(r"(\d{1,6}(?:\.\d{1,6})?)\s*hex(?:es)?", re.IGNORECASE)
_METRES = {"mi": Fraction("1609.344"), "km": Fraction(1000), "m": Fraction(1)}
_LENGTH = re.compile(
    r"(?P<amount>-?(?:\d{1,6}(?:\.\d{0,6})?|\.\d{1,6}))\s*"
    r"(?:(?P<mi>mi|miles?)|(?P<km>km|kilomet(?:re|er)s?)|(?P<m>m|met(?:re|er)s?))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Measure:
    """So many of a unit: a `Length`, or else a count of hexes, whatever their size."""

    amount: Decimal
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Measure":
        if "hex" not in text.lower():
            return Length.parse(text)
        match = _HEXES.fullmatch(_with_point(text))
        if not (match and Decimal(match[1])):
            raise Refused(f"{quoted(text)} must be a number of hexes that is more than 0, such as “8 hexes”.")
        return Measure(Decimal(match[1]), HEX)

    @property
    def unit_name(self) -> str:
        return UNIT_NAMES[self.unit]

    def __mul__(self, times: int) -> Self:
        return replace(self, amount=self.amount * times)

    @property
    def figure(self) -> str:
        return f"{self.amount.normalize():f}"

    @property
    def in_words(self) -> str:
        return with_unit(self.figure, self.unit_name)

    def in_hexes(self, size: "Length") -> Fraction:
        return Fraction(self.amount)

    def beside(self, other: "Length") -> str:
        return self.in_words

    def __str__(self) -> str:
        return self.in_words


@dataclass(frozen=True)
class Length(Measure):
    """A distance, kept in the unit that it was written in."""

    @classmethod
    def parse(cls, text: str) -> "Length":
        match = _LENGTH.fullmatch(_with_point(text))
        if not match:
            raise Refused(f"The size {quoted(text)} must be a number and a unit (mi, km or m), such as “5 mi”.")
        if Decimal(match["amount"]) <= 0:
            raise Refused(f"The size {quoted(text)} must be more than 0.")
        return cls(Decimal(match["amount"]), next(unit for unit in _METRES if match[unit]))

    @cached_property
    def metres(self) -> Fraction:
        return Fraction(self.amount) * _METRES[self.unit]

    def __truediv__(self, other: "Length") -> Fraction:
        return self.metres / other.metres

    def in_hexes(self, size: "Length") -> Fraction:
        return self / size

    def beside(self, other: "Length") -> str:
        """In miles or in km, whichever compares with `other`, and then as it was written.

        >>> [Length.parse("60 mi").beside(Length.parse(size)) for size in ("5 mi", "10 km")]
        ['60 miles', '≈96.56 km (60 mi)']
        """
        if (self.unit == "mi") == (other.unit == "mi"):
            return self.in_words
        unit = "mi" if other.unit == "mi" else "km"
        return f"{with_unit(figure(self.metres / _METRES[unit]), UNIT_NAMES[unit])} ({self})"

    def __str__(self) -> str:
        return f"{self.figure} {self.unit}"


def _with_point(text: str) -> str:
    return re.sub(r"^[\d,]+", lambda amount: plain_number(amount[0], "The size"), text.strip())
