import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from planner.core.errors import Refused, quoted
from planner.core.text.figures import figure, plain_number

_METRES = {"mi": Fraction("1609.344"), "km": Fraction(1000), "m": Fraction(1)}
_LENGTH = re.compile(
    r"(?P<amount>-?(?:\d{1,6}(?:\.\d{0,6})?|\.\d{1,6}))\s*"
    r"(?:(?P<mi>mi|miles?)|(?P<km>km|kilomet(?:re|er)s?)|(?P<m>m|met(?:re|er)s?))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Length:
    """A distance, kept in the unit that it was written in."""

    amount: Decimal
    unit: str

    @classmethod
    def parse(cls, text: str) -> "Length":
        match = _LENGTH.fullmatch(re.sub(r"^[\d,]+", lambda amount: plain_number(amount[0], "The size"), text.strip()))
        if not match:
            raise Refused(f"The size {quoted(text)} must be a number and a unit (mi, km or m), such as “5 mi”.")
        if Decimal(match["amount"]) <= 0:
            raise Refused(f"The size {quoted(text)} must be more than 0.")
        return cls(Decimal(match["amount"]), next(unit for unit in _METRES if match[unit]))

    @cached_property
    def metres(self) -> Fraction:
        return Fraction(self.amount) * _METRES[self.unit]

    @property
    def unit_name(self) -> str:
        return "miles" if self.unit == "mi" else self.unit

    def __mul__(self, times: int) -> "Length":
        return Length(self.amount * times, self.unit)

    def __truediv__(self, other: "Length") -> Fraction:
        return self.metres / other.metres

    @property
    def figure(self) -> str:
        return f"{self.amount.normalize():f}"

    @property
    def in_words(self) -> str:
        return f"{self.figure} {self.unit_name}"

    def beside(self, other: "Length") -> str:
        """In miles or in km, whichever compares with `other`, and then as it was written.

        >>> [Length.parse("60 mi").beside(Length.parse(size)) for size in ("5 mi", "10 km")]
        ['60 mi', '≈96.56 km (60 mi)']
        """
        if (self.unit == "mi") == (other.unit == "mi"):
            return str(self)
        unit = "mi" if other.unit == "mi" else "km"
        return f"{figure(self.metres / _METRES[unit])} {unit} ({self})"

    def __str__(self) -> str:
        return f"{self.figure} {self.unit}"
