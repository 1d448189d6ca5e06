"""The space that has been taken, so that names and markers do not pile up."""

from collections import defaultdict
from collections.abc import Container
from itertools import product

_CELL = 48


class Room:
    """A box is its centre and its size."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[tuple[complex, complex]]] = defaultdict(list)

    def take(self, centre: complex, size: complex) -> None:
        for cell in _cells(centre, size):
            self._cells[cell].append((centre, size))

    def is_free(self, centre: complex, size: complex, ignored: Container[complex] = ()) -> bool:
        """`ignored` are the centres of boxes that may be covered."""
        return not any(
            2 * abs((centre - other).real) < (size + its).real and 2 * abs((centre - other).imag) < (size + its).imag
            for cell in _cells(centre, size)
            for other, its in self._cells.get(cell, ())
            if other not in ignored
        )


def _cells(centre: complex, size: complex) -> "product[tuple[int, int]]":
    low, high = (centre - size / 2) / _CELL, (centre + size / 2) / _CELL
    return product(range(int(low.real), int(high.real) + 1), range(int(low.imag), int(high.imag) + 1))
