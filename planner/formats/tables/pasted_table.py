"""A table as it is pasted from a book's page, a spreadsheet or Markdown, and as it is typed. See docs/day.md."""

import re
from dataclasses import dataclass

from planner.core.day.dice import dice
from planner.core.day.table_checks import MAX_ROWS
from planner.core.day.tables import DICE_IN_TEXT, Effect, Table, TableRow
from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.formats.rules.pasted import heading
from planner.formats.tables import effect_cells, spans
from planner.formats.tables.pasted_cells import PastedLine, lines_of
from planner.formats.tables.pasted_rows import Found, RowFinder, begins_row
from planner.formats.tables.spans import RollSpan

MAX_LINES, MAX_CELLS = 5 * MAX_ROWS, 50
_HEADER = re.compile(rf"\W*(?:{DICE_IN_TEXT.pattern}|roll\b|dice\b|die\b)", re.IGNORECASE)
_BARE_HEADER = re.compile(
    rf"#.*|(?:{DICE_IN_TEXT.pattern})?\W*+(?:encounter|result|weather|event|)s?\W*+", re.IGNORECASE
)
_BULLET = re.compile(r"^[-*•+] ")


@dataclass(frozen=True)
class PastedTable:
    """Its rows are not checked yet. `remarks` has a sentence for each guess, and for whatever is left out."""

    title: str
    dice: str
    rows: tuple[TableRow, ...]
    remarks: list[str]


def read(text: str, typed_dice: str = "") -> PastedTable:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise Refused(f"That is more than {MAX_LINES:,} lines. A table has {MAX_ROWS:,} rows at most.")
    lines, remarks = lines_of(text), list[str]()
    if wide := next((number for number, cells in lines if len(cells) > MAX_CELLS), None):
        raise Refused(f"Line {wide} has more than {MAX_CELLS} cells. Copy only the table.")
    lines = _with_numbers_first(lines)
    if not any(begins_row(cells) for _, cells in lines):
        lines = _numbered(lines, remarks)
    first = next(index for index, (_, cells) in enumerate(lines) if begins_row(cells))
    above = [[cell[: 2 * MAX_NAME] for cell in cells] for _, cells in lines[:first] if cells]
    header = _header_among(above)
    titles = [" ".join(cells) for cells in above if cells is not header]
    has_title = bool(above) and above[0] is not header
    remarks += [f"{quoted(line)} is above the first row, and is left out." for line in titles[has_title:]]
    named = [found for cells in reversed(above) for found in DICE_IN_TEXT.findall(" ".join(cells))]
    offered = [dice(one).text for one in [typed_dice] * bool(typed_dice) + named[:5]]
    found = RowFinder(header, remarks).find(lines[first:], [dice(one).totals()[-1] for one in offered])
    _renumber(found)
    chosen = _dice_for(found, offered, remarks)
    if typed_dice and chosen != offered[0]:
        remarks.append(f"The dice are {chosen}, as the rows are for those, and not {offered[0]}.")
    return PastedTable(_title(titles[0]) if has_title else "", chosen, _rows(found, dice(chosen).totals()), remarks)


def write(table: Table) -> str:
    """As `read` takes it back."""

    def line(row: TableRow) -> str:
        text = row.text.replace("|", "\\|").replace("\n", "<br>")
        return " | ".join([row.range.replace("–", "-"), text, *effect_cells.written(row.effect)])

    return "\n".join(map(line, table.rows))


def _with_numbers_first(lines: list[PastedLine]) -> list[PastedLine]:
    """A spreadsheet may have them in any column, under the dice or "Roll"."""
    parted = [cells for _, cells in lines if cells[1:]]
    if len(parted) < 2:
        return lines
    header, first = parted[:2]
    at = next((index for index, cell in enumerate(header) if _HEADER.match(cell)), 0)
    if not at or begins_row(header) or not spans.whole("".join(first[at:][:1])):
        return lines
    return [PastedLine(number, cells[at:][:1] + cells[:at] + cells[at + 1 :]) for number, cells in lines]


def _header_among(above: list[list[str]]) -> list[str]:
    """It may have a title over it, and a line of units under it."""
    return max(
        (cells for cells in reversed(above) if cells[1:] or (cells is above[-1] and _HEADER.match(cells[0]))),
        key=lambda cells: (sum(bool(effect_cells.named_by(heading(cell))) for cell in cells), len(cells)),
        default=[],
    )


def _numbered(lines: list[PastedLine], remarks: list[str]) -> list[PastedLine]:
    """In a plain list, each line is as likely as another."""
    filled = [line for line in lines if line.cells]
    heads = next((index for index, line in enumerate(filled) if not _BARE_HEADER.fullmatch(line.cells[0])), None)
    if heads is None:
        raise Refused("There are no rows yet. Give each a line, such as “1-2 Wolves”.")
    remarks.append("No line begins with a number, so each line is a row.")
    return filled[:heads] + [
        PastedLine(number, [str(roll), _BULLET.sub("", cells[0]), *cells[1:]])
        for roll, (number, cells) in enumerate(filled[heads:], 1)
    ]


def _renumber(rows: list[Found]) -> None:
    """A Markdown list may have 1 on every line, and a die shows its highest face as 0 or 00."""
    if all(row.span == RollSpan(1, 1) for row in rows):
        for roll, row in enumerate(rows, 1):
            row.span = RollSpan(roll, roll)
    highest = max(row.span.high for row in rows)
    for row in rows[1:]:
        if row.span == RollSpan(0, 0) and highest in (9, 99, 999) and rows[0].span.low == 1:
            row.span = RollSpan(highest + 1, highest + 1)


def _dice_for(rows: list[Found], offered: list[str], remarks: list[str]) -> str:
    """The first of those offered that fits the rows from end to end; or else the first, whose check says why not."""
    low, high = min(row.span.low for row in rows), max(row.span.high for row in rows)
    for one in offered:
        totals = dice(one).totals()
        if (totals[0], totals[-1]) == (low, high):
            return one
        if (totals[0], totals[-1]) == (1, high + 1) and low == 0 and high in (9, 99, 999):
            remarks.append(f"The rows begin at 0, so the dice are {one}-1.")
            return f"{one}-1"
    if offered:
        return offered[0]
    if (low, high) == (11, 66):
        guess = "d66"
    elif low == 0 < high:
        guess = f"1d{high + 1}-1"
    elif 0 < low <= 4 and high % low == 0 and 0 < high <= MAX_ROWS:
        guess = f"{low}d{high // low}"
    else:
        raise Refused(f"The rows run from {low} to {high}, which does not tell what the dice are. Fill in the dice.")
    remarks.append(f"The dice are taken to be {guess}, from the rows’ numbers.")
    return guess


def _rows(found: list[Found], totals: list[int]) -> tuple[TableRow, ...]:
    def row(one: Found) -> TableRow:
        low = min(one.span.low, totals[0]) if one.span.is_open_below else one.span.low
        high = max(one.span.high, totals[-1]) if one.span.is_open_above else one.span.high
        return TableRow(low, high, one.text, Effect(**one.effects))

    return tuple(sorted(map(row, found), key=lambda row: row.low))


def _title(line: str) -> str:
    words = DICE_IN_TEXT.sub("", line[: 2 * MAX_NAME])
    return one_line(re.sub(r"\(\s*\)|[][]", "", words)).strip("#*_:-–— ")[:MAX_NAME].strip()
