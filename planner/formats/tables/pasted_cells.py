"""Pasted text as lines of cells, whether it came from a spreadsheet, from Markdown or from a book."""

import csv
import re
from typing import NamedTuple
from unicodedata import normalize

from planner.core.fields import one_line
from planner.formats.cells import split
from planner.formats.tables import spans

_PIPE = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"\r\n?|\n|<br ?/?>")
_RULE = re.compile(r"[-|:=+_ ]{3,}|```\w*|sep=.")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad\0"))


class PastedLine(NamedTuple):
    """It has no cells if it is blank."""

    number: int
    cells: list[str]


def lines_of(text: str) -> list[PastedLine]:
    text = _LIGATURE.sub(lambda pair: normalize("NFKC", pair[0]), normalize("NFC", text.translate(_UNSEEN)))
    text = re.sub(r"\u00a0|\u202f", " ", re.sub(r"\r\n?", "\n", text))
    readings = [_piped(text), *(_separated(text, mark) for mark in "\t;," if mark in text)]
    return max(readings, key=_rows_found)


def _rows_found(lines: list[PastedLine]) -> int:
    """Those whose numbers have a cell to themselves. A comma after a number or two does not make a spreadsheet."""
    parted = [cells for _, cells in lines if cells[1:] and (spans.whole(cells[0]) or spans.from_date(cells[0]))]
    unparted = [cells for _, cells in lines if cells and not spans.whole(cells[0]) and spans.leading(cells[0])]
    return len(parted) if len(parted) >= len(unparted) else 0


def _piped(text: str) -> list[PastedLine]:
    def cells(line: str) -> list[str]:
        return [cell.replace("\\|", "|") for cell in _PIPE.split(line.strip().removeprefix("|"))]

    return _tidied([[] if _RULE.fullmatch(line.strip()) else cells(line) for line in text.split("\n")])


def _separated(text: str, mark: str) -> list[PastedLine]:
    try:
        rows = list(split(text, mark, strict=True))
    except csv.Error:
        # The quotation marks are the text's own.
        rows = [line.split(mark) for line in text.split("\n")]
    return _tidied([[] if _RULE.fullmatch(mark.join(cells)) else cells for cells in rows])


def _tidied(rows: list[list[str]]) -> list[PastedLine]:
    """Without the empty cells that end a line, nor the empty columns that begin them all."""
    rows = [["\n".join(map(one_line, _BREAK.split(cell))).strip() for cell in cells] for cells in rows]
    for cells in rows:
        while cells and not cells[-1]:
            cells.pop()
    starts = [next(index for index, cell in enumerate(cells) if cell) for cells in rows if sum(map(bool, cells)) > 1]
    margin = min(starts, default=0)
    return [PastedLine(number, cells[margin:] or cells[-1:]) for number, cells in enumerate(rows, 1)]
