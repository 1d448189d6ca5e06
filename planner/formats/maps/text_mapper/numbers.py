"""Hex numbers as Text Mapper spells them, and the hexes that it puts between two points of a line."""

import re
from collections.abc import Sequence
from functools import cache

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import MAX_HEX_NUMBER, Hex, Layout

Point = tuple[Hex, int]

# Clockwise from the north-west: the order of cliff0 to cliff5, and of ties in a gap.
_FLAT_TOP_SIDES = (3, 2, 1, 0, 5, 4)
_POINTY_TOP_SIDES = (2, 1, 0, 5, 4, 3)

_POINT = re.compile(
    r"(?:(-?\d\d)(-?\d\d)(\d\d)?|(-?\d{2,20})\.(-?\d{2,20})(?:\.(\d{2,7}))?)(?:$|-(?!$))",
    re.ASCII,
)


def parse_points(text: str, most: int) -> list[Point] | None:
    """The hex and level of each number in "0101" or "0101-0203", up to `most` of them; None if the text is not that."""
    points: list[Point] = []
    position = 0
    while position < len(text) and len(points) < most:
        match = _POINT.match(text, position)
        if not match:
            return None
        column, row, level = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
        at = Hex(int(column), int(row))
        if abs(at.column) > MAX_HEX_NUMBER or abs(at.row) > MAX_HEX_NUMBER:
            raise Refused(f"Hex {quoted(f'{column}.{row}')} is too far out: the most is {MAX_HEX_NUMBER:,} from 0.")
        points.append((at, int(level or 0)))
        position = match.end()
    return points


def spell(hexes: Sequence[Hex]) -> str:
    """One hex, or the points of a line.

    >>> spell([Hex(1, -2)]), spell([Hex(99, 5), Hex(100, 5)])
    ('01-02', '99.05.00-100.05.00')
    """
    if all(abs(column) < 100 and abs(row) < 100 for column, row in hexes):
        return "-".join(_two_digits(column) + _two_digits(row) for column, row in hexes)
    # Text Mapper finds the dotted points of a line only if each gives its level.
    level = ".00" if len(hexes) > 1 else ""
    return "-".join(f"{_two_digits(column)}.{_two_digits(row)}{level}" for column, row in hexes)


def _two_digits(number: int) -> str:
    return f"{number:03}" if number < 0 else f"{number:02}"


def clockwise_sides(layout: Layout) -> tuple[int, ...]:
    return _FLAT_TOP_SIDES if layout.flat_topped else _POINTY_TOP_SIDES


def fill_gaps(points: Sequence[Hex], layout: Layout) -> list[Hex]:
    """Each step goes to the neighbour nearest the next point by raw numbers, so a line differs from its reverse."""
    hexes = [points[0]]
    for goal in points:
        while (at := hexes[-1]) != goal:
            steps = _steps(layout, at.column % 2, at.row % 2)
            across, down = goal.column - at.column, goal.row - at.row
            misses = [(across - right) ** 2 + (down - lower) ** 2 for right, lower in steps]
            right, lower = steps[misses.index(min(misses))]
            hexes.append(Hex(at.column + right, at.row + lower))
    return hexes


@cache
def _steps(layout: Layout, column: int, row: int) -> list[tuple[int, int]]:
    neighbours = [layout.neighbour(Hex(column, row), side) for side in clockwise_sides(layout)]
    return [(at.column - column, at.row - row) for at in neighbours]
