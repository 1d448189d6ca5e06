"""Hexographer's .hxm maps: lines of text with tabs between their fields. See docs/importing.md."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import Place
from planner.core.text.figures import counted
from planner.formats.maps.common.feature_names import way_of
from planner.formats.maps.common.secrecy import is_secret
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.freehand.pen import Pen
from planner.formats.maps.text_mapper.quoting import as_name
from planner.formats.maps.worldographer.places import kind_of_symbol
from planner.formats.maps.worldographer.sheet import PixelFrame, WorldSheet, WorldTile, number
from planner.formats.reading import Corrections, Question, Reading, decode

_HEADER = re.compile(r"(\d{1,9}),(\d{1,9}),(.*)")
_LINE = re.compile(r"[^\r\n]+")
_POINT = re.compile(r"(-?[\d.]+(?:E-?\d+)?),(-?[\d.]+(?:E-?\d+)?)")
# All that a line has been seen to hold, between its style and its points.
_PLAIN_FIELD = re.compile(r"(?:creationstyle|style|hashinvert):\w*|[-\d.E]*")
_GM_WORDS = {"gm", "gmonly", "isgmonly", "secret", "hidden"}
_WAYS = Question("ways-are-public", "May players see the roads and trails? Some may be GM-only.", default="no")
_FEATURES = Question("features-are-public", "May players see the features? Some may be GM-only.", default="no")


class _Doubts:
    """How a file marks what is GM-only is not known, so the GM is asked about whatever has no plain mark."""

    def __init__(self, corrections: Corrections) -> None:
        self._corrections = corrections
        self.asked: dict[str, Question] = {}

    def is_secret(self, fields: list[str], question: Question) -> bool:
        if (marked := _gm_only(fields)) is not None:
            return marked
        self.asked[question.key] = question
        return self._corrections.answer(question) == "no"

    def remarks(self) -> Iterator[str]:
        if self.asked:
            yield (
                "What is GM-only cannot be told from this file, so roads, trails and features are secret unless you say"
                " that players may see them. To keep names and secrets, save the map again in Worldographer."
            )


def _gm_only(fields: list[str]) -> bool | None:
    """What fields such as "gmonly:true" say, if there are any."""
    pairs = (field.partition(":") for field in fields)
    flags = [is_secret(value) or not colon for key, colon, value in pairs if _GM_WORDS.intersection(words_of(key))]
    return any(flags) if flags else None


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    text = decode(content)
    if not (header := _HEADER.match(text)):
        raise Refused("This is not a Hexographer map: it does not start with its numbers of columns and rows.")
    records = (line[0].strip(" ").split("\t") for line in _LINE.finditer(text))
    symbols: set[str] = set()
    for record in records:
        if record[0] == "hexes":
            sheet = WorldSheet(_frame(header, record), known_terrains, corrections)
            doubts = _Doubts(corrections)
            _read_body(sheet, records, symbols, doubts)
            sheet.remarks.extend(doubts.remarks())
            return replace(sheet.finish(), questions=tuple(doubts.asked.values()))
        if record[0] == "terrain_template":
            symbols.update(record[1:2])
    raise Refused("The file is cut short: it stops before its hexes.")


def _frame(header: re.Match[str], numbering: list[str]) -> PixelFrame:
    if "square" in header[3].lower():
        raise Refused("This map has a square grid. Only hex maps can be read.")
    order, _, _, separator, column, row = numbering[5:11] if len(numbering) > 10 else ("", "", "", ".", "0", "0")
    first = Hex(*(int(number(text, "the first hex's number")) for text in (column, row)))
    return PixelFrame(
        int(header[1]), int(header[2]), "truerows" not in header[3], first, separator, order.startswith("Row")
    )


def _read_body(sheet: WorldSheet, records: Iterator[list[str]], symbols: set[str], doubts: _Doubts) -> None:
    """Hexes come column by column, each followed by its features. Lines and labels come last."""
    frame, pen = sheet.frame, Pen(sheet)
    kinds: dict[str, int] = {}
    positions: list[int] = []
    features = []
    has_features = False
    for record in records:
        if len(record) > 2 and record[1].startswith("elevation:") and record[2].startswith("hasfeatures:"):
            positions.append(kinds.setdefault(record[0], len(kinds)))
            has_features = record[2].strip() != "hasfeatures:0"
        elif record[0] == "Line" and len(record) > 1:
            has_features = False
            _draw(sheet, pen, record, doubts)
        elif has_features and (symbol := next((field for field in record if field in symbols), None)):
            features.append((len(positions) - 1, as_name(symbol), doubts.is_secret(record, _FEATURES)))
        elif kind := as_name(record[0]):
            sheet.left_out.add("record", f"of the kind {quoted(kind)}")
    if len(positions) != frame.columns * frame.rows:
        found = counted(len(positions), "hex", "hexes")
        raise Refused(f"The file is cut short or damaged: it has {found}, not {frame.columns:,} by {frame.rows:,}.")
    sheet.paint([WorldTile(as_name(name)) for name in kinds], positions)
    for position, symbol, secret in features:
        column, row = divmod(position, frame.rows)
        sheet.draft.add_place(Place("", sheet.draft.grid.hex_at(row, column), kind_of_symbol(symbol), secret=secret))


def _draw(sheet: WorldSheet, pen: Pen, record: list[str], doubts: _Doubts) -> None:
    """A river cannot be secret, so it comes in unless something about it is out of the ordinary."""
    style = as_name(record[1])
    points = [sheet.point(point[1], point[2]) for field in record[7:] if (point := _POINT.fullmatch(field))]
    others = [field.strip() for field in record[2:] if not _POINT.fullmatch(field)]
    if way_of(style):
        secret = doubts.is_secret([style, *others], _WAYS)
    elif (marked := _gm_only([style, *others])) is not None:
        secret = marked
    else:
        secret = not all(map(_PLAIN_FIELD.fullmatch, others))
    if len(points) > 1:
        pen.draw(style, list(pairwise(points)), secret=secret)
