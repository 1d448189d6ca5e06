"""Hexographer's .hxm maps: lines of text with tabs between their fields. See docs/worldographer.md."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from planner.core.errors import Refused, quoted
from planner.core.figures import counted
from planner.core.hexes import Hex
from planner.core.hexmap import Place
from planner.formats.freehand.pen import Pen
from planner.formats.reading import Corrections, Reading
from planner.formats.text_mapper.quoting import as_name
from planner.formats.worldographer.places import kind_of_symbol
from planner.formats.worldographer.sheet import Frame, Sheet, Tile, number

_HEADER = re.compile(r"(\d{1,9}),(\d{1,9}),(.*)")
_LINE = re.compile(r"[^\r\n]+")
_POINT = re.compile(r"(-?[\d.]+(?:E-?\d+)?),(-?[\d.]+(?:E-?\d+)?)")


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    try:
        text = content.decode("utf-16" if b"\0" in content[:8] else "utf-8-sig")
    except UnicodeDecodeError:
        raise Refused("The file is damaged or cut short: it is not text as Hexographer saves it.") from None
    if not (header := _HEADER.match(text)):
        raise Refused("This is not a Hexographer map: it does not start with its numbers of columns and rows.")
    records = (line[0].split("\t") for line in _LINE.finditer(text))
    symbols: set[str] = set()
    for record in records:
        if record[0] == "hexes":
            sheet = Sheet(_frame(header, record), known_terrains, corrections)
            _read_body(sheet, records, symbols)
            return sheet.finish()
        if record[0] == "terrain_template":
            symbols.update(record[1:2])
    raise Refused("The file is cut short: it stops before its hexes.")


def _frame(header: re.Match[str], numbering: list[str]) -> Frame:
    if "square" in header[3].lower():
        raise Refused("This map has a square grid. Only hex maps can be read.")
    order, _, _, separator, column, row = numbering[5:11] if len(numbering) > 10 else ("", "", "", ".", "0", "0")
    first = Hex(*(int(number(text, "the first hex's number")) for text in (column, row)))
    return Frame(int(header[1]), int(header[2]), "truerows" not in header[3], first, separator, order.startswith("Row"))


def _read_body(sheet: Sheet, records: Iterator[list[str]], symbols: set[str]) -> None:
    """Hexes come column by column, each followed by its features. Lines and labels come last."""
    frame, pen = sheet.frame, Pen(sheet)
    kinds: dict[str, int] = {}
    positions: list[int] = []
    features = []
    has_features = has_lines = False
    for record in records:
        if len(record) > 2 and record[1].startswith("elevation:") and record[2].startswith("hasfeatures:"):
            positions.append(kinds.setdefault(record[0], len(kinds)))
            has_features = record[2].strip() != "hasfeatures:0"
        elif record[0] == "Line" and len(record) > 1:
            has_features, has_lines = False, True
            points = [sheet.point(*point.groups()) for field in record[7:] if (point := _POINT.fullmatch(field))]
            if len(points) > 1:
                pen.draw(as_name(record[1]), list(pairwise(points)))
        elif has_features and (symbol := next((field for field in record if field in symbols), None)):
            features.append((len(positions) - 1, as_name(symbol)))
        elif kind := as_name(record[0]):
            sheet.leave_out("record", f"of the kind {quoted(kind)}")
    if len(positions) != frame.columns * frame.rows:
        found = counted(len(positions), "hex", "hexes")
        raise Refused(f"The file is cut short or damaged: it has {found}, not {frame.columns:,} by {frame.rows:,}.")
    sheet.paint([Tile(as_name(name)) for name in kinds], positions)
    for position, symbol in features:
        column, row = divmod(position, frame.rows)
        sheet.draft.add_place(Place("", sheet.draft.grid.hex_at(row, column), kind_of_symbol(symbol), secret=True))
    if features or has_lines:
        sheet.remarks.append(
            "What is GM-only cannot be told from a Hexographer file. Features are secret places with no names, and"
            " roads and rivers are in plain view. To keep names and secrets, save the map again in Worldographer."
        )
