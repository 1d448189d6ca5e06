"""The grammar: a file's text, sorted into hexes, lines and settings. What their words mean is not decided here."""

import re
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Grid, Hex, Layout, Numbering
from planner.formats.cells import LINE
from planner.formats.maps.common import secrecy
from planner.formats.maps.common.feature_names import is_river, way_of
from planner.formats.maps.common.secret_words import has_a_mark, hides_a_line, speaks_of_secrecy
from planner.formats.maps.text_mapper.framing import Framing
from planner.formats.maps.text_mapper.numbers import Point, parse_points
from planner.formats.maps.text_mapper.quoting import label_text, unquote

MAX_POINTS = 1_000_000
OUR_COMMENT = "# arcadia"
_OUR_KEYS = "name|size|numbering|corners|terrain|place|rumour|label|river|cliffs|cliff|wall|wire|stream"

_EXTRA = re.compile(rf'{OUR_COMMENT} ({_OUR_KEYS})(?: ++([-.\d]++))?((?: ++"[^"]*+")*+)')
_FRAMING = re.compile(rf'{OUR_COMMENT} layout "((?:odd|even)-[qr])" "(-?\d{{1,7}})"')
_OPENING_FENCE = re.compile(r"(?:```++|~~~++) *+text-mapper\b")
_STYLE = re.compile(r"[#<]|(?:text|glow|label|license|other|url)\s|\S++\s++(?:attributes|path|lib|xml)\s")
_OPTIONS = {"horizontal", "swap-even-odd", "coordinates-format", "global"}
_ATTEMPTED_NUMBER = re.compile(r"-?\d{4}|-?\d++[.,]-?\d++$|(?=(?:\D*+\d){3})[-–—.,:;\dOoIl]++$")
_HEX_PART = re.compile(
    r'(?:(?P<tag>[a-z]++)=)?["“](?P<text>[^"”]*+)["”]\s*+\d*+(?P<transform>(?:\s*+[a-z]++\([^()]*+\))*+)'
    r'|(?P<word>[^\s"“”]++)|["“”]'
)
_LINE_PARTS = re.compile(r'(?P<word>[^\s"“”]++)(?P<more>[^"“”#]*+)(?:["“](?P<text>.*)["”]|#|$)')
_MORE_NUMBERS = re.compile(r"[-–—]?\s*+(?:\d{4}\b|\d\d++\.\d\d)")
_UNCLOSED = "A quote is opened but not closed."


class Marks(NamedTuple):
    """What follows a hex's number. Hexes that say the same share one, with the line number of the first."""

    line_number: int
    words: tuple[str, ...]
    name: str
    texts: tuple[str, ...]


class LineStatement(NamedTuple):
    line_number: int
    points: list[Hex]
    level: int
    word: str
    label: str
    is_secret: bool


class Extra(NamedTuple):
    """One of our own comments, which carry what the format has no words for."""

    line_number: int
    key: str
    hexes: list[Hex]
    values: list[str]


@dataclass
class Statements:
    """`marks` are those of `level` alone: of the `levels` that have a hex, the one wanted or else the lowest.

    `numbers` has a column and then a row for each. A `Hex` for each would take many times the room.
    """

    marks: list[Marks] = field(default_factory=list)
    numbers: "array[int]" = field(default_factory=lambda: array("i"))
    grid: Grid | None = None
    level: int = 0
    levels: set[int] = field(default_factory=set)
    lines: list[LineStatement] = field(default_factory=list)
    extras: list[Extra] = field(default_factory=list)
    options: set[str] = field(default_factory=set)
    includes: list[str] = field(default_factory=list)
    indented_lines: list[int] = field(default_factory=list)
    skipped_lines: list[int] = field(default_factory=list)
    blocks: int = 0
    framing: Framing | None = None

    @property
    def layout(self) -> Layout:
        if self.framing:
            return self.framing.layout
        parity = "odd" if "swap-even-odd" in self.options else "even"
        return Layout(f"{parity}-{'r' if 'horizontal' in self.options else 'q'}")


@contextmanager
def blaming(line_number: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise Refused(f"Line {line_number}: {refusal}") from None


def parse(text: str, wanted_level: str | None = None) -> Statements:
    # Text Mapper keeps a map's source in an SVG comment, with its hyphens spelled so, and reads that back.
    return _Parser(wanted_level).parse(text.replace("&#45;", "-"))


def level_name(level: int) -> str:
    return f"Level {level:02}"


class _Parser:
    def __init__(self, wanted_level: str | None) -> None:
        self._wanted_level = wanted_level
        self._found = Statements()
        self._marks: dict[str, Marks] = {}
        self._point_count = 0
        self._is_under_a_mark = False

    def parse(self, text: str) -> Statements:
        if f"{OUR_COMMENT} layout" in text:
            stated = next(filter(None, (_FRAMING.fullmatch(line.strip()) for _, line in self._map_lines(text))), None)
            self._found.framing = Framing(Layout(stated[1]), int(stated[2])) if stated else None
        for line_number, line in self._map_lines(text):
            try:
                self._statement(line_number, line)
            except Refused as refusal:
                raise Refused(f"Line {line_number}: {refusal}") from None
        return self._found

    def _map_lines(self, text: str) -> Iterator[tuple[int, str]]:
        """Every line, or in an Obsidian note those of its first map."""
        if "text-mapper" in text:
            self._found.blocks = sum(bool(_OPENING_FENCE.match(line.lstrip())) for _, line in _numbered(text))
        lines = _numbered(text)
        if self._found.blocks:
            next(line for _, line in lines if _OPENING_FENCE.match(line.lstrip()))
        for line_number, line in lines:
            if self._found.blocks and line.lstrip().startswith(("```", "~~~")):
                return
            yield line_number, line

    def _statement(self, line_number: int, line: str) -> None:
        found, statement = self._found, line.strip()
        first, *others = statement.split(maxsplit=1)
        rest = others[0] if others else ""
        if first.startswith("#") and found.grid:
            # A comment such as "# Secrets" holds as far as the next one.
            self._is_under_a_mark = has_a_mark(statement, may_head_notes=True) and not _EXTRA.fullmatch(statement)
        if points := self._points(first):
            rest += " # secret" * self._is_under_a_mark
            if _MORE_NUMBERS.match(rest):
                raise Refused("There is a space among the numbers. Join a line's with hyphens alone: “0712-0915 road”.")
            if line[0].isspace():
                found.indented_lines.append(line_number)
            if len(points) == 1:
                self._hex(line_number, *points[0], rest)
            else:
                found.lines.append(_line(line_number, points, rest))
        elif extra := _EXTRA.fullmatch(statement):
            found.extras.append(self._extra(line_number, extra))
        elif first == "include" and rest:
            found.includes.append(rest.split()[0])
        elif first == "option" and rest and (option := rest.split()[0]) in _OPTIONS:
            found.options.add(option)
        elif _ATTEMPTED_NUMBER.match(first):
            raise _not_a_number(first)
        elif not _STYLE.match(statement):
            found.skipped_lines.append(line_number)

    def _points(self, text: str) -> list[Point] | None:
        points = parse_points(text, most=MAX_POINTS - self._point_count + 1)
        if points and len(points) > 1:
            self._point_count += len(points)
            if self._point_count >= MAX_POINTS:
                raise Refused(f"The roads, rivers and other lines must have fewer than {MAX_POINTS:,} points in all.")
        if points and (framing := self._found.framing):
            return [(framing.on_map(at), level) for at, level in points]
        return points

    def _hex(self, line_number: int, at: Hex, level: int, rest: str) -> None:
        found = self._found
        found.levels.add(level)
        if found.grid is None or (level != found.level and self._rank(level) < self._rank(found.level)):
            found.level, found.marks, found.numbers = level, [], array("i")
            found.grid = Grid(Layout.EVEN_Q, at, 1, 1)
        if level != found.level:
            return
        if at not in found.grid:
            found.grid = widened(found.grid, at)
        if rest not in self._marks:
            self._marks[rest] = _marks(line_number, rest)
        found.marks.append(self._marks[rest])
        found.numbers.extend(at)

    def _rank(self, level: int) -> tuple[bool, int]:
        return level_name(level) != self._wanted_level, level

    def _extra(self, line_number: int, match: re.Match[str]) -> Extra:
        key, numbers, texts = match.groups("")
        points = self._points(numbers)
        if points is None:
            raise _not_a_number(numbers)
        return Extra(line_number, key, [at for at, _ in points], [unquote(text) for text in texts.split('"')[1::2]])


def widened(grid: Grid, at: Hex) -> Grid:
    first = Hex(min(grid.origin.column, at.column), min(grid.origin.row, at.row))
    last = Hex(max(grid.last.column, at.column), max(grid.last.row, at.row))
    try:
        return Grid(grid.layout, first, last.column - first.column + 1, last.row - first.row + 1)
    except Refused as refusal:
        raise Refused(f"Hex {Numbering.DIGITS.label(at)} lies too far from the others. {refusal}") from None


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    return ((number, line[0]) for number, line in enumerate(LINE.finditer(text), 1) if not line[0].isspace())


def _not_a_number(text: str) -> Refused:
    return Refused(
        f"{quoted(text)} is not a hex's number. Write a hex as “0712 forest” (“107.12 forest” past 99) and a line as"
        " “0712-0915 road”, or put # before a comment."
    )


def _marks(line_number: int, text: str) -> Marks:
    words, names, labels, texts = [], [], [], []
    for part in _HEX_PART.finditer(text):
        if part["word"]:
            if part["word"].startswith("#"):
                words += ["secret"] * speaks_of_secrecy(text[part.start() :])
                break
            words.append(part["word"])
        elif part["text"] is None:
            raise Refused(_UNCLOSED)
        elif part["tag"] and speaks_of_secrecy(part["tag"]):
            words += ["secret"] * secrecy.is_secret(part["text"])
        elif not (label := label_text(part["text"])):
            continue
        elif part["tag"] == "name":
            names.append(label)
        elif part["tag"] or part["transform"]:
            texts.append(label)
        else:
            labels.append(label)
    name, *others = [*names, *labels] or [""]
    return Marks(line_number, tuple(words), name, (*others, *texts))


def _line(line_number: int, points: list[Point], text: str) -> LineStatement:
    level = points[0][1]
    if any(other != level for _, other in points):
        raise Refused("This line goes from one level to another. Has one of its numbers two digits too many?")
    if not text or text[0] in '"“#':
        raise Refused("This line does not say what it is. Put a word such as road, trail or river after its numbers.")
    parts = _LINE_PARTS.match(text)
    if not parts:
        raise Refused(_UNCLOSED)
    words = [parts["word"], *parts["more"].split()]
    word = next((word for word in words if way_of(word) or is_river(word)), words[0])
    label = label_text(parts["text"] or "")
    is_secret = speaks_of_secrecy(" ".join([*words, text[parts.end() :]]))
    is_secret |= hides_a_line(label, is_a_way=bool(way_of(word)))
    return LineStatement(line_number, [at for at, _ in points], level, word, label, is_secret)
