"""Hex geometry. A hex is known everywhere by the map's own numbers."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused

MAX_HEXES = 1_000_000
MAX_HEX_NUMBER = 1_000_000

SIDES = range(6)
_AXIAL_STEPS = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))

Numbers = TypeVar("Numbers", int, NDArray[np.int64])


class Hex(NamedTuple):
    column: int
    row: int


def opposite(side: int) -> int:
    return (side + 3) % 6


class Layout(StrEnum):
    """Which columns (q, flat-topped) lie half a hex lower, or which rows (r, pointy-topped) half a hex to the right."""

    ODD_Q = "odd-q"
    EVEN_Q = "even-q"
    ODD_R = "odd-r"
    EVEN_R = "even-r"

    def __init__(self, value: str) -> None:
        self.flat_topped = value.endswith("q")
        self._even = int(value.startswith("even"))

    def axial(self, column: Numbers, row: Numbers) -> tuple[Numbers, Numbers]:
        """Coordinates in which a step across a given side is the same everywhere."""
        if self.flat_topped:
            return column, row - (column + self._even) // 2
        return column - (row + self._even) // 2, row

    def neighbour(self, at: Hex, side: int) -> Hex:
        q, r = self.axial(*at)
        return self._from_axial(q + _AXIAL_STEPS[side][0], r + _AXIAL_STEPS[side][1])

    def turned(self, at: Hex, pivot: Hex, turn: int) -> Hex:
        """By 60 degrees about the pivot: left for 1, which takes each side to the next, or right for -1."""
        (q, r), (pivot_q, pivot_r) = self._vector(pivot, at), self.axial(*pivot)
        q, r = (q + r, -q) if turn > 0 else (-r, q + r)
        return self._from_axial(pivot_q + q, pivot_r + r)

    def _from_axial(self, q: int, r: int) -> Hex:
        return Hex(q, r + (q + self._even) // 2) if self.flat_topped else Hex(q + (r + self._even) // 2, r)

    def _vector(self, start: Hex, end: Hex) -> tuple[int, int]:
        (q1, r1), (q2, r2) = self.axial(*start), self.axial(*end)
        return q2 - q1, r2 - r1

    def side_towards(self, start: Hex, end: Hex) -> int | None:
        """The side of `start` that `end` lies on; None if they are not neighbours."""
        vector = self._vector(start, end)
        return _AXIAL_STEPS.index(vector) if vector in _AXIAL_STEPS else None

    def distance(self, start: Hex, end: Hex) -> int:
        q, r = self._vector(start, end)
        return (abs(q) + abs(r) + abs(q + r)) // 2

    def distances(self, start: Hex, columns: NDArray[np.int64], rows: NDArray[np.int64]) -> NDArray[np.int64]:
        """`distance`, to many hexes at once."""
        (q1, r1), (q2, r2) = self.axial(*start), self.axial(columns, rows)
        q, r = q2 - q1, r2 - r1
        return (abs(q) + abs(r) + abs(q + r)) // 2


class Numbering(StrEnum):
    """How a hex's number is shown. The first four are named by what they make of column 12, row 7.

    The others go up by two, so that A02 touches A04 and B03, and are named by what they make of hex 1,1. Their
    numbers follow the way that the hexes lie, so each has a twin for every layout but even-q: see `fitted`.
    The lines that they letter are the straight ones: columns of flat-topped hexes, or rows of pointy-topped.

    >>> [Numbering.DOUBLED.label(at) for at in [Hex(1, 1), Hex(1, 2), Hex(2, 1)]]
    ['A02', 'A04', 'B03']
    >>> Numbering.DOUBLED.parse("B02"), Numbering.DOUBLED_ODD.parse("B02")
    (None, Hex(column=2, row=1))
    """

    COMMA = "12,7"
    DIGITS = "1207"
    DOTTED = "12.07"
    LETTERED = "L7"
    DOUBLED = "A02"
    DOUBLED_ODD = "A01"
    A02_ODD_Q = "A02 odd-q"
    A02_ODD_R = "A02 odd-r"
    A02_EVEN_R = "A02 even-r"
    A01_ODD_Q = "A01 odd-q"
    A01_ODD_R = "A01 odd-r"
    A01_EVEN_R = "A01 even-r"

    def __init__(self, value: str) -> None:
        self.is_lettered = value[0].isalpha()
        self.is_doubled = value[0] == "A"
        self._layout = Layout(value.partition(" ")[2] or Layout.EVEN_Q)

    @property
    def style(self) -> "Numbering":
        """What a user chooses to get this numbering."""
        return Numbering(self.partition(" ")[0])

    def fitted(self, layout: Layout) -> "Numbering":
        """The numbering of this style for a map of that layout."""
        return Numbering(f"{self.style} {layout}") if self.is_doubled and layout is not Layout.EVEN_Q else self.style

    def label(self, at: Hex) -> str:
        """A hex that the style cannot show is shown in one that can. Line 1 is A."""
        line, along = at if self._layout.flat_topped else reversed(at)
        if self.is_lettered and line > 0:
            letters, number = "", line
            while number:
                number, letter = divmod(number - 1, 26)
                letters = ascii_uppercase[letter] + letters
            return f"{letters}{2 * along + self._lead(line):02}" if self.is_doubled else f"{letters}{along}"
        if self is Numbering.COMMA or self.is_lettered:
            return f"{at.column},{at.row}"
        is_run_together = self is Numbering.DIGITS and 0 <= at.column < 100 and 0 <= at.row < 100
        return f"{at.column:02}{'' if is_run_together else '.'}{at.row:02}"

    def parse(self, text: str) -> Hex | None:
        """Letters are a column only on a lettered map: on another, "B2" may well be a place."""
        if not self.is_lettered or not (match := re.fullmatch(r"([A-Z]{1,5})(-?\d{1,7})", text.strip().upper())):
            return parse_hex(text)
        line = reduce(lambda number, letter: 26 * number + ascii_uppercase.index(letter) + 1, match[1], 0)
        along, is_between_hexes = divmod(int(match[2]) - self._lead(line), 2) if self.is_doubled else (int(match[2]), 0)
        if is_between_hexes:
            return None
        return Hex(line, along) if self._layout.flat_topped else Hex(along, line)

    def _lead(self, line: int) -> int:
        """By how much a doubled number in this lettered line passes twice the hex's own."""
        shift = 0 if line % 2 else 1 if self._layout.startswith("even") else -1
        return int(self[1:3]) - 2 + shift


NUMBERING_STYLES = [numbering for numbering in Numbering if numbering.style is numbering]

_LABELS = (
    re.compile(r"[(\[]?\s*(-?\d{1,7})(?:\s*[,.;]\s*|\s+)(-?\d{1,7})\s*[)\]]?"),
    re.compile(r"(\d\d)(\d\d)"),
)


def parse_hex(text: str) -> Hex | None:
    """Read a hex's number in any of the ways that people write one.

    >>> {parse_hex(text) for text in ["12,7", "12, 7", "12.07", "1207"]}
    {Hex(column=12, row=7)}
    """
    for pattern in _LABELS:
        if match := pattern.fullmatch(text.strip()):
            return Hex(int(match[1]), int(match[2]))
    return None


@dataclass(frozen=True)
class Grid:
    """The rectangle of hexes that a map's arrays cover."""

    layout: Layout
    origin: Hex
    columns: int
    rows: int

    def __post_init__(self) -> None:
        if self.columns * self.rows > MAX_HEXES:
            raise Refused(f"The map is {self.columns:,} by {self.rows:,} hexes; the most is {MAX_HEXES:,} in all.")

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.column - self.origin.column < self.columns and 0 <= at.row - self.origin.row < self.rows

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    @property
    def last(self) -> Hex:
        return self.hex_at(self.rows - 1, self.columns - 1)

    def index(self, at: Hex) -> tuple[int, int]:
        return at.row - self.origin.row, at.column - self.origin.column

    def hex_at(self, row: int, column: int) -> Hex:
        return Hex(self.origin.column + column, self.origin.row + row)

    def slices(self, part: "Grid") -> tuple[slice, slice]:
        """Where a part of this grid lies in its layers."""
        top, left = self.index(part.origin)
        return slice(top, top + part.rows), slice(left, left + part.columns)

    def across(self, layer: NDArray[np.uint8], side: int) -> NDArray[np.uint8]:
        """For each hex, the layer's value in its neighbour on that side; 0 where that is off the grid."""
        padded, result = np.zeros((layer.shape[0] + 2, layer.shape[1] + 2), layer.dtype), np.empty_like(layer)
        padded[1:-1, 1:-1] = layer
        for row, column in product((0, 1), repeat=2):
            down, right = self.index(self.layout.neighbour(self.hex_at(row, column), side))
            target = result[row::2, column::2]
            target[:] = padded[down + 1 :: 2, right + 1 :: 2][: target.shape[0], : target.shape[1]]
        return result
