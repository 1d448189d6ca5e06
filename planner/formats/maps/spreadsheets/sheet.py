"""A sheet's rows of text, from CSV or from a workbook."""

import csv
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Self
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused
from planner.core.map.hexes import parse_hex
from planner.core.text.figures import listed
from planner.formats.cells import SEPARATORS, split, unguarded
from planner.formats.maps.spreadsheets.headings import known_in
from planner.formats.reading import MAX_UNPACKED_BYTES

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

    A list for each row and a string for each cell would take several times the room. So all the cells are in one
    array, as `codes` that `text` turns back. The empty cell's is 0, and the array ends with one.
    """

    numbers: NDArray[np.int32]
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]
    codes: NDArray[np.int32]
    text: Callable[[int], str]
    merged: Sequence[Merged] = ()
    hidden_rows: Sequence[int] = ()
    hidden_columns: Sequence[range] = ()

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    def width(self) -> int:
        return int((self.ends - self.starts).max(initial=0))

    def items(self) -> Iterator[tuple[int, list[str]]]:
        return ((number, list(map(self.text, codes))) for number, codes in self._coded_rows())

    def row(self, number: int) -> list[str]:
        return next((cells for _, cells in self.only(self.numbers == number).items()), [])

    def column(self, position: int) -> Cells:
        return np.fromiter(self.down(position), object, len(self))

    def down(self, position: int) -> Iterator[str]:
        """A column's cells one by one, for a long one whose cells all differ."""
        return map(self.text, self.codes[np.where(self.starts + position < self.ends, self.starts + position, -1)].data)

    def only(self, rows: Mask | slice) -> Self:
        return replace(self, numbers=self.numbers[rows], starts=self.starts[rows], ends=self.ends[rows])

    def spread(self, merged: Collection[Merged]) -> "Worksheet":
        """With the text of each of these merged cells in all of it."""
        if not merged:
            return self
        if sum(len(area.rows) * len(area.positions) for area in merged) > MAX_ROWS:
            raise Refused(f"The sheet's merged cells cover more than {MAX_ROWS:,} cells, which is the most.")
        rows, added = dict(self._coded_rows()), 0
        for numbers, positions in merged:
            code = sum(rows.get(numbers[0], [])[positions[0] : positions[0] + 1])
            for number in numbers if code else ():
                cells = rows.setdefault(number, [])
                if (added := added + max(positions.stop - len(cells), 0)) > MAX_CELLS:
                    raise Refused(_TOO_LARGE)
                cells += [0] * (positions.stop - len(cells))
                cells[positions.start : positions.stop] = [code] * len(positions)
        spread = _packed(sorted(rows.items()), self.text)
        return replace(spread, hidden_rows=self.hidden_rows, hidden_columns=self.hidden_columns)

    def _coded_rows(self) -> Iterator[tuple[int, list[int]]]:
        for number, start, end in zip(self.numbers, self.starts, self.ends, strict=True):
            yield int(number), self.codes[start:end].tolist()


def from_rows(rows: Iterable[Sequence[str]]) -> Worksheet:
    letters, bounds = bytearray(), array("q", [0, 0])

    @lru_cache(1 << 14)
    def code(cell: str) -> int:
        if not (text := _tidied(cell)):
            return 0
        letters.extend(text.encode(errors="replace"))
        bounds.append(len(letters))
        if len(letters) > MAX_UNPACKED_BYTES:
            raise Refused(f"The sheet has more than {MAX_UNPACKED_BYTES >> 20} MB of text, which is the most.")
        return len(bounds) - 2

    @lru_cache(1 << 14)
    def text(code: int) -> str:
        return letters[bounds[code] : bounds[code + 1]].decode()

    return _packed(enumerate((list(map(code, row)) for row in rows), 1), text)


def _packed(rows: Iterable[tuple[int, list[int]]], text: Callable[[int], str]) -> Worksheet:
    numbers, bounds, kept, cell_count = array("i"), array("i", [0]), array("i"), 0
    for number, codes in rows:
        cell_count += len(codes)
        if number > MAX_ROWS or cell_count > MAX_CELLS:
            raise Refused(_TOO_LARGE)
        while codes and not codes[-1]:
            codes.pop()
        if codes:
            kept.extend(codes)
            numbers.append(number)
            bounds.append(len(kept))
    kept.append(0)
    edges = np.asarray(bounds)
    return Worksheet(np.asarray(numbers), edges[:-1], edges[1:], np.asarray(kept), text)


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
