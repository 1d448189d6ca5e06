"""A grid of terrain codes: a cell for each hex."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice, pairwise

import numpy as np

from planner.core.errors import Refused
from planner.core.map.hexes import MAX_HEXES, Layout, Numbering
from planner.formats.maps.common.terrain_names import open_ground
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.maps.spreadsheets.doubling import close_up
from planner.formats.maps.spreadsheets.ground import MAX_NAMES, SheetGround, guess, plain
from planner.formats.maps.spreadsheets.hex_numbers import whole
from planner.formats.maps.spreadsheets.sheet import TOP_ROWS, Merged, Worksheet, rows_named

_CODE_LETTERS = 3
_LEGEND_ENTRY = re.compile(r"(\S{1,3}) ?[=:] ?(\D{3,40})")
_NEITHER = (
    "This sheet is neither a hex key nor a grid of terrain. A key has a column of hex numbers, such as 0101, or"
    " columns headed x and y. A grid has a terrain or a short code in each cell."
)
_Rows = dict[int, list[str]]


def heading_row(sheet: Worksheet, fewest: int = 2) -> int:
    """The row that numbers or letters all the columns in turn, after a corner cell at most; 0 if there is none."""
    for number, cells in islice(sheet.items(), TOP_ROWS):
        filled = list(filter(None, cells))
        if len(_numbered_columns(cells)) >= fewest:
            return number
        if len(filled) > 2:
            break
    return 0


def read(sheet: Worksheet, known_terrains: Collection[str], layout: Layout | None) -> SheetGround:
    spread = _merged_hexes(sheet, known_terrains)
    sheet = sheet.spread(spread)
    if np.count_nonzero(sheet.codes) > 2 * MAX_HEXES:
        raise Refused(f"The sheet has more than {MAX_HEXES:,} hexes, which is the most that a map can have.")
    ground = _read_rows(dict(sheet.items()), heading_row(sheet), known_terrains)
    if spread:
        ground.remarks.append("A merged cell gives its terrain to every hex that it covers.")
    _check_is_terrain(ground, known_terrains)
    _close_up_bricks(ground, layout)
    return ground


def _merged_hexes(sheet: Worksheet, known_terrains: Collection[str]) -> list[Merged]:
    """The merged cells that stand for many hexes: not a title, a heading or a legend, nor bricks that are one each."""
    shapes = {(len(rows), len(positions)) for rows, positions in sheet.merged}
    tops, lefts = {rows[0] % 2 for rows, _ in sheet.merged}, {positions[0] % 2 for _, positions in sheet.merged}
    is_staggered = (shapes <= {(2, 1), (2, 2)} and len(tops) > 1) or (shapes <= {(1, 2), (2, 2)} and len(lefts) > 1)
    if not shapes or (is_staggered and len(sheet.merged) > max(3, np.count_nonzero(sheet.codes) / 3)):
        return []
    rows, counts, start = dict(sheet.items()), Counter(map(sheet.text, sheet.codes.data)), heading_row(sheet)

    def is_terrain(area: Merged) -> bool:
        cells = rows.get(area.rows[0], [])
        text = "".join(cells[area.positions[0] : area.positions[0] + 1])
        is_among_hexes = len(area.rows) > 1 or len(cells) - cells.count("") > 1
        is_named = len(text.split()) <= 2 and guess(text, known_terrains)
        return bool(is_among_hexes or is_named or counts[text] > 1) and not _LEGEND_ENTRY.fullmatch(text)

    return [area for area in sheet.merged if area.rows[0] > start and is_terrain(area)]


def _read_rows(sheet: _Rows, start: int, known_terrains: Collection[str]) -> SheetGround:
    ground = SheetGround(np.empty((2, 0), np.int64), np.empty(0, object), Numbering.COMMA)
    rows = _without_legend(sheet, ground, known_terrains)
    rows = _without_titles({number: cells for number, cells in rows.items() if number > start}, known_terrains)
    if not rows:
        raise Refused(_NEITHER)
    if around := [number for number in sheet if number not in rows and number != start]:
        ground.remarks.append(f"{rows_named(around)}: Taken for a title or a legend, not for hexes.")
    left = min(next(position for position, cell in enumerate(cells) if cell) for cells in rows.values())
    row_numbers = _row_headings(rows, left, has_corner=bool(start) and left not in _numbered_columns(sheet[start]))
    left += bool(row_numbers)
    if start:
        columns = _numbered_columns(sheet[start])
        ground.numbering = Numbering.LETTERED if sheet[start][-1].isalpha() else Numbering.COMMA
    else:
        first = min(row_numbers[0], 1) if row_numbers else 0
        columns = {position: position - left + first for position in range(left, max(map(len, rows.values())))}
    if not row_numbers:
        first = 1 if min(columns.values()) > 0 else 0
        row_numbers = list(range(first, first + len(rows)))
        if empty := [number for number in range(min(rows), max(rows)) if number not in sheet]:
            ground.remarks.append(f"{rows_named(empty)}: Empty, and skipped. To keep an empty row, number the rows.")
    beyond, names, hexes = [], [], []
    for (number, cells), row in zip(rows.items(), row_numbers, strict=True):
        filled = [(position, cell) for position, cell in enumerate(cells[left:], left) if cell]
        names += [cell for position, cell in filled if position in columns]
        hexes += [part for position, _ in filled if position in columns for part in (columns[position], row)]
        if any(position not in columns for position, _ in filled):
            beyond.append(number)
    if beyond:
        ground.remarks.append(f"{rows_named(beyond)}: Cells with no column heading are left out.")
    ground.hexes, ground.names = np.array(hexes, np.int64).reshape(-1, 2).T, np.array(names, object)
    return ground


def _counting(cells: Sequence[str]) -> list[int]:
    """The numbers that headings stand for, if they run 1, 2, 3 or A, B, C."""
    if cells and cells[0].upper() == "A":
        is_lettered = all(Numbering.LETTERED.parse(f"{cell}0") == (n, 0) for n, cell in enumerate(cells, 1))
        return list(range(1, len(cells) + 1)) if is_lettered else []
    numbers = [number for number in map(whole, cells) if number is not None]
    return numbers if len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers)) else []


def _numbered_columns(cells: list[str]) -> dict[int, int]:
    filled = list(filter(None, cells))
    has_corner = whole(filled[0]) is None
    numbers = _counting(filled) or _counting(filled[1:] * has_corner)
    positions = [position for position, cell in enumerate(cells) if cell]
    return dict(zip(positions[len(positions) - len(numbers) :], numbers, strict=True))


def _row_headings(rows: _Rows, left: int, *, has_corner: bool) -> list[int]:
    """Where the codes are numbers too, a few that run 1, 2, 3 may do so by chance."""
    are_numbers = all(whole(cells[-1]) is not None for cells in rows.values())
    fewest = 1 if has_corner else 4 if are_numbers else 2
    return _counting([cells[left] for cells in rows.values()]) if len(rows) >= fewest else []


def _without_legend(sheet: _Rows, ground: SheetGround, known_terrains: Collection[str]) -> _Rows:
    """A legend's entry is a cell such as “F = forest”, or a code and its name alone in a row."""
    cell_counts = Counter(cell for cells in sheet.values() for cell in cells)
    if len(cell_counts) > MAX_NAMES + len(sheet) + max(map(len, sheet.values())):
        raise Refused(_NEITHER)
    entries = {cell: (match[1], match[2]) for cell in cell_counts if (match := _LEGEND_ENTRY.fullmatch(cell))}
    legend, rows = dict(entries.values()), {}
    for number, cells in sheet.items():
        kept = ["" if cell in entries else cell for cell in cells] if entries else cells
        match list(filter(None, kept)):
            case [code, name] if (
                len(code) <= _CODE_LETTERS < len(name) and cell_counts[code] > 1 and cell_counts[name] == 1
            ):
                legend[code] = name
            case [_, *_]:
                rows[number] = kept
    for code, name in legend.items():
        unknown = TerrainChoice(open_ground(known_terrains), keeps_name=True)
        ground.guesses[plain(code)] = guess(name, known_terrains) or unknown
    return rows


def _without_titles(rows: _Rows, known_terrains: Collection[str]) -> _Rows:
    counts = Counter(cell for cells in rows.values() for cell in cells)

    def is_title(number: int) -> bool:
        filled = list(filter(None, rows[number]))
        return len(filled) <= 2 and not all(map(is_code, filled))

    def is_code(cell: str) -> bool:
        if cell.startswith("```"):
            return False
        is_one_terrain = len(cell.split()) == 1 and guess(cell, known_terrains) is not None
        return counts[cell] > 1 or len(cell) <= _CODE_LETTERS or is_one_terrain

    first = next((number for number in rows if not is_title(number)), 0)
    last = next((number for number in reversed(rows) if not is_title(number)), 0)
    return {number: cells for number, cells in rows.items() if first <= number <= last}


def _check_is_terrain(ground: SheetGround, known_terrains: Collection[str]) -> None:
    """Most cells name a terrain, or else are short codes or words that recur all over the sheet."""
    counts = Counter(ground.names)
    if not 0 < len(counts) <= MAX_NAMES:
        raise Refused(_NEITHER)
    total = counts.total()
    guessed = sum(count for name, count in counts.items() if len(name) <= 60 and ground.meaning(name, known_terrains))
    are_codes = all(len(name) <= _CODE_LETTERS for name in counts)
    if guessed <= total / 2 and len(counts) > total / (2 if are_codes else 4):
        raise Refused(_NEITHER)


def _close_up_bricks(ground: SheetGround, layout: Layout | None) -> None:
    """Cells merged in twos and staggered, to look like hexes, leave their text in every other cell."""
    if len(ground.names) >= 6 and np.ptp(ground.hexes.sum(axis=0) % 2) == 0:
        ground.hexes = close_up(ground, ground.hexes, layout)
        ground.remarks.append("The cells are staggered like bricks, so each two are taken for one hex.")
