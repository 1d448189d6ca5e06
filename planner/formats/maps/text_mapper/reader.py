"""A Text Mapper file's statements, made into a map."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import compress, pairwise

import numpy as np

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import MAX_NOTES
from planner.core.generator.lattice import Cells
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Grid, Hex, Numbering
from planner.core.map.hexmap import DEFAULT_SIZE, VOID, Barrier, Label, Place
from planner.core.map.lengths import Length
from planner.core.travel.waters import is_port
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.feature_names import is_river, way_of
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice, TerrainTable
from planner.formats.maps.text_mapper import setting, vocabulary
from planner.formats.maps.text_mapper.numbers import clockwise_sides, fill_gaps
from planner.formats.maps.text_mapper.quoting import as_name
from planner.formats.maps.text_mapper.remarks import Doubts, remarks
from planner.formats.maps.text_mapper.statements import (
    OUR_COMMENT,
    Extra,
    LineStatement,
    Marks,
    Statements,
    blaming,
    level_name,
    parse,
    widened,
)
from planner.formats.maps.text_mapper.vocabulary import Meaning
from planner.formats.reading import Corrections, Question, Reading, decode

MAX_GAP_HEXES = 200_000
MAX_WORDS = 200_000
_CLIFFS = "Do the cliff marks halt travellers? Some maps use them only to draw borders."


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    found = parse(decode(content), corrections.layer)
    if found.grid is None:
        raise Refused(_why_no_hexes(found))
    levels = tuple(map(level_name, sorted(found.levels)))
    if corrections.layer and corrections.layer not in levels:
        raise Refused(unknown("layer", corrections.layer, levels))
    grid = replace(found.grid, layout=corrections.layout or found.layout)
    for extra in found.extras:
        if extra.key == "corners":
            with blaming(extra.line_number):
                for corner in extra.hexes:
                    grid = widened(grid, corner)
    reading = _Reader(found, grid, known_terrains).read(corrections)
    return replace(reading, layers=levels, layer=level_name(found.level)) if len(levels) > 1 else reading


def _why_no_hexes(found: Statements) -> str:
    if found.includes:
        return (
            f"The file has no hexes of its own. It includes {quoted(found.includes[0])}, but other files are never"
            " fetched. If the map is in that one, open it instead."
        )
    if found.lines:
        return f"Line {found.lines[0].line_number}: The file has lines but no hexes, such as “0101 forest”, under them."
    where = f"Line {found.skipped_lines[0]}: " if found.skipped_lines else ""
    return f"{where}This is not a map: it is not Arcadia's JSON, and has no Text Mapper hex, such as “0101 forest”."


class _Reader:
    def __init__(self, found: Statements, grid: Grid, known_terrains: Collection[str]) -> None:
        self._found = found
        self._known_terrains = known_terrains
        self._draft = MapBuilder(grid, Numbering.DIGITS)
        self._doubts = Doubts()
        self._name = ""
        self._size: Length | None = None
        self._cliff_marks_halt = self._has_cliff_marks = False
        self._cliff_sides = found.framing.cliff_sides if found.framing else clockwise_sides(grid.layout)
        self._declared: dict[str, str] = {}
        self._stated: dict[str, TerrainChoice] = {}
        self._likenesses: dict[str, TerrainChoice | None] = {}
        self._word_count = 0
        self._described: set[tuple[Hex, str]] = set()
        self._labels: dict[Label, None] = {}
        self._cliffs: set[frozenset[Hex]] = set()
        self._river_links: set[frozenset[Hex]] = set()

    def read(self, corrections: Corrections) -> Reading:
        lines = [line for line in self._found.lines if line.level == self._found.level]
        self._check_gaps(lines)
        for extra in self._found.extras:
            with blaming(extra.line_number):
                self._add_extra(extra)
        bare = TerrainChoice(terrain_names.open_ground(self._known_terrains))
        table = TerrainTable(self._known_terrains, {NO_TERRAIN: bare, **self._stated, **corrections.terrains})
        question = Question("cliffs", _CLIFFS, default="yes" if self._cliff_marks_halt else "no")
        self._cliff_marks_halt = corrections.answer(question) == "yes"
        self._add_hexes(table)
        if NO_TERRAIN in corrections.terrains:
            self._doubts.bare_hexes = 0
        for line in sorted(lines, key=lambda line: bool(line.label)):
            self._add_line(line)
        for label in self._labels:
            self._draft.add_label(label)
        size = corrections.size or self._size
        self._doubts.size_is_guessed = size is None
        hexmap = self._draft.finish(self._name, size or DEFAULT_SIZE)
        self._doubts.has_port = any(map(is_port, hexmap.places))
        questions = (question,) if self._has_cliff_marks else ()
        return Reading(hexmap, tuple(remarks(self._found, self._doubts, table)), table.rows, questions=questions)

    def _check_gaps(self, lines: list[LineStatement]) -> None:
        distance = self._draft.grid.layout.distance
        missing = 0
        for line in lines:
            missing += sum(max(0, distance(start, end) - 1) for start, end in pairwise(line.points))
            if missing > MAX_GAP_HEXES:
                raise Refused(
                    f"Line {line.line_number}: The gaps between the points of lines come to more than"
                    f" {MAX_GAP_HEXES:,} hexes, which is the most that can be filled in. Is a number mistyped?"
                )

    def _add_extra(self, extra: Extra) -> None:
        match extra.key, extra.hexes, extra.values:
            case "name", [], [name]:
                self._name = as_name(name)
            case "size", [], [size]:
                self._size = Length.parse(size)
            case "numbering", [], [style]:
                if style not in list(Numbering):
                    raise Refused(unknown("numbering", style, Numbering))
                self._draft.numbering = Numbering(style)
            case "corners", [_, _], []:
                pass
            case "cliffs", [], []:
                self._cliff_marks_halt = True
            case "terrain", [], [word, name, like]:
                self._declare(word, as_name(name), as_name(like))
            case "place" | "rumour", [at], [name, kind, notes]:
                self._described.add((at, as_name(name)))
                is_rumoured = extra.key == "rumour"
                self._draft.add_place(Place(as_name(name), at, as_name(kind), notes[:MAX_NOTES], rumour=is_rumoured))
            case "label", [at], [text]:
                self._draft.add_label(Label(as_name(text), at))
            case "river", [at], []:
                self._draft.add_river([at])
            case "cliff" | "wall" | "wire" | "stream", [_, _], []:
                self._draft.add_line(Barrier[extra.key.upper()], extra.hexes)
                if extra.key == "cliff":
                    self._cliffs.add(frozenset(extra.hexes))
            case _:
                raise Refused(f"This “{OUR_COMMENT} {extra.key}” comment has a part too many or too few.")

    def _declare(self, word: str, name: str, like: str) -> None:
        self._declared[word] = name
        if like in self._known_terrains:
            self._stated[name] = TerrainChoice(like, keeps_name=True)
        elif name not in self._known_terrains:
            likeness = terrain_names.guess(f"{like} {name}", self._known_terrains)
            self._likenesses[name] = TerrainChoice(likeness, keeps_name=True) if likeness else None

    def _add_hexes(self, table: TerrainTable) -> None:
        grid = self._draft.grid
        cells, hexes = _once_each(self._found, grid)
        counts = Counter(marks.words for marks in hexes)
        meanings: dict[tuple[str, ...], Meaning] = {}
        for marks in hexes:
            if marks.words not in meanings:
                with blaming(marks.line_number):
                    meanings[marks.words] = self._learn(marks.words)
        grounds = setting.ground_by_colour(((meanings[words], n) for words, n in counts.items()), self._known_terrains)
        meanings = {words: setting.settled(meaning, grounds) for words, meaning in meanings.items()}
        meant = self._with_seas(cells, [meanings[marks.words] for marks in hexes])
        hex_counts = Counter(meaning.terrain for meaning in meant)
        codes: dict[str, int] = {}
        for cell, marks, meaning in zip(cells, hexes, meant, strict=True):
            if meaning.terrain not in codes:
                with blaming(marks.line_number):
                    codes[meaning.terrain] = self._code(meaning, hex_counts[meaning.terrain], table)
            if marks.name or marks.texts or meaning.place_kind or meaning.is_secret or meaning.cliff_marks:
                self._add_marks(grid.hex_at(*divmod(int(cell), grid.columns)), marks, meaning)
        self._draft.terrain.flat[cells] = [codes[meaning.terrain] for meaning in meant]

    def _with_seas(self, cells: Cells, meant: list[Meaning]) -> list[Meaning]:
        """Plain water that is sea has a row of its own in the table of terrains, if there are lakes too."""
        is_water = np.array([meaning.is_bare and meaning.colour == "water" for meaning in meant])
        is_sea = setting.seas(self._draft.grid, cells, is_water)
        if "sea" not in self._known_terrains or not is_sea.any():
            return meant
        name = meant[is_water.argmax()].terrain if is_sea.sum() == is_water.sum() else "water at the map's edge"
        self._doubts.sea = name
        as_sea = {one: one._replace(terrain=name, guess=TerrainChoice("sea")) for one in set(compress(meant, is_sea))}
        return [as_sea[meaning] if is_at_sea else meaning for meaning, is_at_sea in zip(meant, is_sea, strict=True)]

    def _add_marks(self, at: Hex, marks: Marks, meaning: Meaning) -> None:
        draft = self._draft
        if meaning.is_secret:
            self._add_secret(at, marks, meaning.place_kind)
        else:
            if (marks.name or meaning.place_kind) and (at, marks.name) not in self._described:
                draft.add_place(Place(marks.name, at, meaning.place_kind))
            for text in marks.texts:
                self._labels[Label(text, at)] = None
        for mark in meaning.cliff_marks:
            side = [at, draft.grid.layout.neighbour(at, self._cliff_sides[mark])]
            if frozenset(side) in self._cliffs:
                continue
            self._has_cliff_marks = True
            if self._cliff_marks_halt:
                draft.add_line(Barrier.CLIFF, side, secret=meaning.is_secret)
            else:
                self._doubts.open_cliffs += 1

    def _add_secret(self, at: Hex, marks: Marks, kind: str) -> None:
        """A label cannot be secret, so it becomes a place. With nothing on the hex, the secret is its ground."""
        self._doubts.secret_hexes.append(Numbering.DIGITS.label(at))
        if marks.name or kind:
            self._draft.add_place(Place(marks.name, at, kind, secret=True))
        elif not marks.texts:
            self._draft.add_secret_ground([at])
        for text in marks.texts:
            self._draft.add_place(Place(text, at, secret=True))

    def _learn(self, words: tuple[str, ...]) -> Meaning:
        self._word_count += len(words)
        if self._word_count > MAX_WORDS:
            raise Refused(f"The hexes are described in more than {MAX_WORDS:,} words.")
        meaning = vocabulary.meaning_of(words, self._known_terrains, self._declared)
        self._doubts.unused_words.update(dict.fromkeys(meaning.unused))
        return meaning

    def _code(self, meaning: Meaning, count: int, table: TerrainTable) -> int:
        if meaning.terrain == NO_TERRAIN:
            self._doubts.bare_hexes += count
        guess = meaning.guess or self._stated.get(meaning.terrain) or self._likenesses.get(meaning.terrain)
        terrain = table.terrain(meaning.terrain, count, guess)
        return self._draft.code(terrain) if terrain else VOID

    def _add_line(self, line: LineStatement) -> None:
        draft = self._draft
        hexes = fill_gaps(line.points, draft.grid.layout)
        on_the_map = [at for at in hexes if at in draft.grid]
        if not on_the_map:
            self._doubts.lines_off_the_map.append(line.line_number)
            return
        middle = on_the_map[len(on_the_map) // 2]
        if line.is_secret:
            self._doubts.secret_lines.append(line.line_number)
        if line.label and line.is_secret:
            draft.add_place(Place(line.label, middle, secret=True))
        elif line.label:
            self._labels[Label(line.label, middle)] = None
        if way := way_of(line.word):
            draft.add_line(way, hexes, secret=line.is_secret)
        elif is_river(line.word) and line.is_secret:
            self._doubts.secret_rivers.append(line.line_number)
        elif is_river(line.word):
            self._add_river(hexes, is_labelled=bool(line.label))
        else:
            self._doubts.unused_lines[line.word] = None

    def _add_river(self, hexes: list[Hex], *, is_labelled: bool) -> None:
        links = set(map(frozenset, pairwise(hexes)))
        # A stretch that is repeated to carry a label may run upstream, so that the text reads the right way up.
        if not (is_labelled and links and links <= self._river_links):
            self._draft.add_river(hexes)
            self._river_links |= links


def _once_each(found: Statements, grid: Grid) -> tuple[Cells, list[Marks]]:
    """The hexes in the file's order, each with all that it is given."""
    columns, rows = (np.reshape(found.numbers, (-1, 2)) - grid.origin).T
    cells, marks = rows * grid.columns + columns, found.marks.copy()
    turns, first_turns = np.arange(len(cells)), np.full(grid.rows * grid.columns, len(cells))
    np.minimum.at(first_turns, cells, turns)
    is_first = first_turns[cells] == turns
    repeats: defaultdict[int, list[Marks]] = defaultdict(list)
    for turn in turns[~is_first]:
        repeats[first_turns[cells[turn]]].append(marks[turn])
    for first, again in repeats.items():
        marks[first] = _merged([marks[first], *again])
    return cells[is_first], list(compress(marks, is_first))


def _merged(layers: list[Marks]) -> Marks:
    """A hex given again is drawn over itself: all its words count, and the last name is the one on top."""
    names = [marks.name for marks in layers if marks.name]
    name = names[-1] if names else ""
    texts = [text for marks in layers for text in (marks.name, *marks.texts) if text not in ("", name)]
    words = tuple(word for marks in layers for word in marks.words)
    return Marks(layers[0].line_number, words, name, tuple(texts))
