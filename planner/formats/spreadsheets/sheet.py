"""A sheet's rows of text, from CSV or from a workbook."""

import csv
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from unicodedata import normalize

from planner.core.errors import Refused
from planner.core.figures import listed
from planner.core.hexes import parse_hex
from planner.formats.cells import SEPARATORS, split, unguarded
from planner.formats.spreadsheets.headings import known_in

MAX_ROWS = 2_000_000
MAX_CELLS = 20_000_000
TOP_ROWS = 50
_SAMPLE_LETTERS = 100_000

# The rows that hold anything, by the numbers that a spreadsheet shows. Each ends at its last cell with text.
Sheet = dict[int, list[str]]


def from_rows(rows: Iterable[Sequence[str]]) -> Sheet:
    sheet, cell_count = {}, 0
    for number, row in enumerate(rows, 1):
        cell_count += len(row)
        if number > MAX_ROWS or cell_count > MAX_CELLS:
            raise Refused(f"The sheet is too large: the most is {MAX_ROWS:,} rows and {MAX_CELLS:,} cells.")
        cells = [cell and _tidied(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            sheet[number] = cells
    return sheet


def from_text(text: str) -> tuple[Sheet, tuple[str, ...]]:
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


def column(rows: Iterable[list[str]], position: int) -> list[str]:
    return [cells[position] if position < len(cells) else "" for cells in rows]


def rows_named(numbers: Sequence[int]) -> str:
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
