"""A table pasted from a spreadsheet: its header, its rows and its numbers."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from unicodedata import normalize

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, MAX_NUMBER, one_line
from planner.core.rules.rows import folded
from planner.formats.cells import SEPARATORS, split

_NUMBER = re.compile(r"\+?([0-9]{1,20}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})")
_MAY_BE_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
TOTALS = ("total", "totals", "sum", "average", "subtotal", "grand total")


@dataclass
class Pasted:
    """Rows go by their numbers in the paste. `remarks` has a sentence for each thing that is left out."""

    header: list[str]
    rows: dict[int, list[str]]
    remarks: list[str] = field(default_factory=list)

    def remark(self, row: int, position: int | None, text: str) -> None:
        cell = "" if position is None else f", cell {position + 1} ({self.header[position] or 'no heading'})"
        self.remarks.append(f"Row {row}{cell}: {text}")

    def leave_out_columns(self, used: list[int], why: Callable[[str], str]) -> None:
        for position, title in enumerate(self.header):
            if position not in used and (title or any("".join(row[position:][:1]) for row in self.rows.values())):
                self.remarks.append(f"Column {position + 1}, {quoted(title)}, is left out. {why(title)}".strip())

    def named_rows(self, position: int) -> Iterator[tuple[int, str, list[str]]]:
        first_rows: dict[str, int] = {}
        for number, cells in self.rows.items():
            name = "".join(cells[position:][:1])
            if any(cells[len(self.header) :]):
                self.remark(number, None, "It has more cells than the header, so it is left out. Is a comma astray?")
            elif not name or len(name) > MAX_NAME:
                self.remark(number, position, f"It needs a name of 1 to {MAX_NAME} letters, so the row is left out.")
            elif folded(name) in TOTALS or cells == self.header:
                self.remark(number, position, f"{quoted(name)} is taken for a total or a heading, and left out.")
            elif first_rows.setdefault(folded(name), number) != number:
                self.remark(number, position, f"{quoted(name)} is in row {first_rows[folded(name)]} too, which counts.")
            else:
                yield number, name, cells


def heading(title: str) -> str:
    """
    >>> heading("Half-Elf (MP)")
    'half elf'
    """
    return folded(re.sub(r"[(\[][^(\[]*[)\]]|[*:%]", " ", title))


def read(text: str, headings_known: Callable[[list[str]], int]) -> Pasted | None:
    """The header is the first row with the most headings that are known, under whichever separator gives most."""
    best, most = None, 0
    for separator in SEPARATORS:
        rows = _rows(text, separator)
        for number, cells in list(rows.items())[:30]:
            if len(cells) > 1 and (known := headings_known(list(map(heading, cells)))) > most:
                best, most = (rows, number), known
    if best is None:
        return None
    rows, start = best
    pasted = Pasted(rows[start], {number: cells for number, cells in rows.items() if number > start})
    for number in rows:
        if number < start and sum(map(bool, rows[number])) > 1:
            pasted.remark(number, None, "It is above the header, so it is left out.")
    return pasted


def _rows(text: str, separator: str) -> dict[int, list[str]]:
    try:
        rows = list(split(text, separator))
    except csv.Error:
        raise Refused("A cell is far too long. Is a closing quotation mark missing?") from None
    cleaned = ([one_line(normalize("NFC", cell)) for cell in cells] for cells in rows)
    return {number: cells for number, cells in enumerate(cleaned, 1) if any(cells)}


def number(cell: str, decimals: int, unit: str) -> Decimal:
    match = _NUMBER.fullmatch(cell.lower().removesuffix(unit.lower()).rstrip())
    if not match:
        raise Refused(f"{quoted(cell)} is not a number from 0 up.")
    if _MAY_BE_THOUSANDS.fullmatch(match[1]):
        raise Refused(f"{quoted(cell)} could be thousands or decimals. Write it without the third decimal or the mark.")
    value = Decimal(match[1].replace(",", "."))
    if value > MAX_NUMBER:
        raise Refused(f"{quoted(cell)} is more than {MAX_NUMBER:,}.")
    if value != round(value, decimals):
        raise Refused(
            f"{quoted(cell)} {f'has more than {decimals} decimals' if decimals else 'is not a whole number'}."
        )
    return value
