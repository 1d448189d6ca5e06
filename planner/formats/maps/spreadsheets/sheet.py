"""A sheet's rows of text, from CSV or from a workbook."""

import csv
from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple, Self
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused
from planner.core.map.hexes import parse_hex
from planner.core.text.figures import listed
from planner.formats.cells import SEPARATORS, split, unguarded
from planner.formats.maps.spreadsheets.headings import known_in

MAX_ROWS = 2_000_000
MAX_CELLS = 20_000_000
TOP_ROWS = 50
_SAMPLE_LETTERS = 100_000
_TOO_LARGE = f"The sheet is too large: the most is {MAX_ROWS:,} rows and {MAX_CELLS:,} cells."

Cells = NDArray[np.object_]
Mask = NDArray[np.bool_]


class Merged(NamedTuple):
    """Cells that are merged into one, by their rows' numbers and their positions in a row."""

    rows: range
    positions: range


@dataclass(frozen=True)
class Worksheet:
    """The rows that hold anything, by the `numbers` that a spreadsheet shows. Each ends at its last cell with text.

    All the cells are in one array, which ends with an empty one, since a list for each row takes far more room.
    """

    numbers: NDArray[np.int32]
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]
    cells: Cells
    merged: Sequence[Merged] = ()
    hidden_rows: Sequence[int] = ()
    hidden_columns: Sequence[range] = ()

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    def width(self) -> int:
        return int((self.ends - self.starts).max(initial=0))

    def items(self) -> Iterator[tuple[int, list[str]]]:
        for number, start, end in zip(self.numbers, self.starts, self.ends, strict=True):
            yield int(number), self.cells[start:end].tolist()

    def row(self, number: int) -> list[str]:
        return next((cells for _, cells in self.only(self.numbers == number).items()), [])

    def column(self, position: int) -> Cells:
        return self.cells[np.where(self.starts + position < self.ends, self.starts + position, -1)]

    def only(self, rows: Mask | slice) -> Self:
        return replace(self, numbers=self.numbers[rows], starts=self.starts[rows], ends=self.ends[rows])

    def spread(self, merged: Collection[Merged]) -> "Worksheet":
        """With the text of each of these merged cells in all of it."""
        if not merged:
            return self
        if sum(len(area.rows) * len(area.positions) for area in merged) > MAX_ROWS:
            raise Refused(f"The sheet's merged cells cover more than {MAX_ROWS:,} cells, which is the most.")
        rows, added = dict(self.items()), 0
        for numbers, positions in merged:
            text = "".join(rows.get(numbers[0], [])[positions[0] : positions[0] + 1])
            for number in numbers if text else ():
                cells = rows.setdefault(number, [])
                if (added := added + max(positions.stop - len(cells), 0)) > MAX_CELLS:
                    raise Refused(_TOO_LARGE)
                cells += [""] * (positions.stop - len(cells))
                cells[positions.start : positions.stop] = [text] * len(positions)
        return replace(_packed(sorted(rows.items())), hidden_rows=self.hidden_rows, hidden_columns=self.hidden_columns)


def from_rows(rows: Iterable[Sequence[str]]) -> Worksheet:
    # Cells that recur become one string.
    tidied = lru_cache(1 << 14)(_tidied)
    return _packed(enumerate((list(map(tidied, row)) for row in rows), 1))


def _packed(rows: Iterable[tuple[int, list[str]]]) -> Worksheet:
    numbers, bounds = array("i"), array("i", [0])

    def filled_rows() -> Iterator[list[str]]:
        cell_count = 0
        for number, cells in rows:
            cell_count += len(cells)
            if number > MAX_ROWS or cell_count > MAX_CELLS:
                raise Refused(_TOO_LARGE)
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                numbers.append(number)
                bounds.append(bounds[-1] + len(cells))
                yield cells

    # By way of a list, the cells would be held twice.
    kept = np.fromiter(chain(chain.from_iterable(filled_rows()), [""]), object)
    edges = np.array(bounds, np.int32)
    return Worksheet(np.array(numbers, np.int32), edges[:-1], edges[1:], kept)


def from_text(text: str) -> tuple[Worksheet, tuple[str, ...]]:
    """With a remark, if a quotation mark is astray."""
    separator = max(SEPARATORS, key=lambda separator: _fit(text[:_SAMPLE_LETTERS], separator))
    stray, is_cut_short = _stray_quote(text, separator)
    # Google Sheets writes TSV with no quoting, so a quotation mark there is only text.
    is_unquoted = stray and separator == "\t"
    if is_cut_short and not is_unquoted:
        raise Refused(f"Row {stray}: A quotation mark is never closed. Is the file cut short?")
    try:
        sheet = from_rows(split(text, separator, quoting=csv.QUOTE_NONE if is_unquoted else csv.QUOTE_MINIMAL))
    except csv.Error:
        raise Refused(f"Row {stray}: A cell is far too long. Is a closing quotation mark missing?") from None
    if is_unquoted or not stray:
        return sheet, ()
    return sheet, (f"Row {stray}: A quotation mark is astray, so the lines below it may have run into its cell.",)


def rows_named(numbers: Collection[object]) -> str:
    return f"{'Row' if len(numbers) == 1 else 'Rows'} {listed(numbers)}"


def _stray_quote(text: str, separator: str) -> tuple[int, bool]:
    """The first row that is not well formed, or 0; and whether the text ends within it."""
    number = 1
    try:
        for _ in islice(split(text, separator, strict=True), MAX_ROWS):
            number += 1
    except csv.Error as error:
        return number, "end of data" in str(error)
    return 0, False


def _fit(text: str, separator: str) -> tuple[int, int, int]:
    """Headings tell best which separator is meant, then hex numbers, then how many rows it parts."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(filter(any, split(text, separator)), TOP_ROWS))
    parted = [cells for cells in rows if len(cells) > 1]
    headings = max(map(known_in, parted), default=0)
    return headings if headings > 1 else 0, sum(any(map(parse_hex, cells)) for cells in parted), len(parted)


def _tidied(cell: str) -> str:
    text = unguarded(cell.strip())
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.isascii() else normalize("NFC", text).replace("\xa0", " ").strip("\u200b ")
