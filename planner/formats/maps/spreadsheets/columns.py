"""Which row of a hex key is its header, and what each column holds: by its heading, or else by its content."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, pairwise, repeat
from statistics import fmean

import numpy as np

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import one_line
from planner.core.text.figures import listed
from planner.formats.maps.common.secrecy import is_understood, is_visible, yes_or_no
from planner.formats.maps.common.secret_words import Flag, flag_of, has_a_mark, is_a_mark, speaks_of_secrecy
from planner.formats.maps.spreadsheets import ground
from planner.formats.maps.spreadsheets.headings import (
    OUR_HEADINGS,
    is_only_a_flag,
    known_in,
    role_of,
)
from planner.formats.maps.spreadsheets.hex_numbers import looks_like_one, whole
from planner.formats.maps.spreadsheets.settings import Settings, is_setting, read_settings
from planner.formats.maps.spreadsheets.sheet import TOP_ROWS, Cells, Merged, Worksheet, rows_named
from planner.formats.reading import COLUMN_ROLES, Column

MAX_COLUMNS = 200
_SHARED_ROLES = ("notes", "gm_notes", "secret", "ignore")
_PUBLIC_ROLES = ("name", "kind", "notes", "label")
_SAMPLE_ROWS = 500
_NAME_LETTERS = 40
_NO_NOTE = ("none", "-", "–", "—")


@dataclass(frozen=True)
class Key:
    """`rows` are those below the header."""

    columns: tuple[Column, ...]
    rows: Worksheet
    settings: Settings
    remarks: tuple[str, ...]

    @property
    def is_ours(self) -> bool:
        """In a key that we wrote, each row is as it is meant, and there is no hex that it does not list."""
        return {found.heading for found in self.columns}.issuperset(OUR_HEADINGS)

    def positions(self, role: str) -> list[int]:
        return [position for position, found in enumerate(self.columns) if found.role == role]

    def down(self, role: str) -> Iterator[str]:
        positions = self.positions(role)
        return self.rows.down(positions[0]) if positions else repeat("", len(self.rows))

    def cells(self, role: str) -> Cells:
        """The role's first column; empty cells if it has none."""
        positions = self.positions(role)
        return self.rows.column(positions[0]) if positions else np.broadcast_to(np.array("", object), len(self.rows))


def find(sheet: Worksheet, known_terrains: Collection[str], chosen: Mapping[int, str]) -> Key | None:
    """None if the sheet is no hex key."""
    # Merged cells spread downwards only: sideways, a GM's note could run into a column that players read.
    sheet = sheet.spread([Merged(rows, positions[:1]) for rows, positions in sheet.merged if len(rows) > 1])
    width = sheet.width
    start = _header_row(sheet)
    finder = _Finder(sheet, start, min(width, MAX_COLUMNS), known_terrains)
    if not finder.find_hexes() and not {"hex", "column", "row"} & set(chosen.values()):
        if start and known_in([title for title in sheet.row(start) if len(title) > 1]) > 1:
            raise Refused(
                f"Row {start} is a header, but no column under it has hex numbers, such as 0101, 12.07 or L7."
                " Head one “Hex”, or two “x” and “y”."
            )
        return None
    if width > MAX_COLUMNS:
        raise Refused(f"The hex key has {width:,} columns; the most is {MAX_COLUMNS}.")
    if not start:
        start = finder.row_before_hexes()
        finder = _Finder(sheet, start, width, known_terrains)
        finder.find_hexes()
    finder.find_the_rest()
    roles = _corrected(finder.roles, chosen)
    rows = _below_header(sheet, start)
    samples = [next(filter(None, rows.down(at)), "") for at in range(width)]
    found = list(map(Column, map(_short, finder.titles), map(_short, samples), roles))
    while found and is_setting(found[-1].heading) and not found[-1].sample:
        found.pop()
    top = dict(sheet.only(sheet.numbers <= start).items())
    remarks = list(_remarks(found, chosen))
    if titles := [number for number, cells in top.items() if number < start and not any(map(is_setting, cells))]:
        remarks.append(f"{rows_named(titles)}: Taken for a title or a header, not for hexes.")
    if any(speaks_of_secrecy(cell) for number in titles for cell in top[number]):
        remarks.append("Colours and styles of cells are not read. If they mark your secrets, add a column “Secret”.")
    settings = read_settings((cell for cells in top.values() for cell in cells), remarks)
    return Key(tuple(found), rows, settings, tuple(remarks))


def _below_header(sheet: Worksheet, start: int) -> Worksheet:
    """A long key may have its header again on each page."""
    header = sheet.row(start)
    is_header = sheet.ends - sheet.starts == len(header)
    for position, title in enumerate(header):
        is_header[is_header] = [cell == title for cell in sheet.only(is_header).down(position)]
    return sheet.only((sheet.numbers > start) & ~is_header)


def _remarks(columns: list[Column], chosen: Mapping[int, str]) -> Iterator[str]:
    unused, guessed, flags = [], [], []
    for position, found in enumerate(columns):
        name = quoted(found.heading) if found.heading else f"column {position + 1} ({quoted(found.sample)})"
        headed = role_of(found.heading)
        if found.sample and found.role == "ignore":
            unused.append(name)
            flags += [name] * (yes_or_no(found.sample) is not None and position not in chosen)
        elif found.sample and position not in chosen and (not headed or headed[0] != found.role):
            guessed.append(f"{name} as {quoted(COLUMN_ROLES[found.role])}")
    if guessed:
        yield f"These columns are read by what they hold, or by how they are marked: {listed(guessed)}."
    if unused:
        yield f"These columns are left out: {listed(unused)}."
    if flags:
        yield f"No place is hidden by {listed(flags)}. If a yes there marks a secret, set that column to “Secret”."


def _header_row(sheet: Worksheet) -> int:
    """0 if no row has headings that we know."""
    best, most = 0, 0
    for number, cells in islice(sheet.items(), TOP_ROWS):
        cells = cells[:MAX_COLUMNS]
        has_numbers = any(whole(cell) is not None or looks_like_one(cell) for cell in cells)
        known = known_in(cells)
        if known > max(most, 2 * has_numbers) and (known > 1 or _has_hex_heading(cells)):
            best, most = number, known
    return best


def _under_a_mark(above: list[str], width: int) -> Iterator[int]:
    """The columns that the row above the header gathers under “GM only” or the like. Its first cell is a title."""
    is_marked = False
    for position, cell in enumerate([*above, *[""] * width][1:width], 1):
        if is_marked := is_a_mark(cell, may_head_notes=True) if cell else is_marked:
            yield position


def _has_hex_heading(cells: list[str]) -> bool:
    return any(found and found[0] == "hex" for found in map(role_of, cells))


def _short(text: str) -> str:
    return one_line(text[:80])


def _share(test: Callable[[str], object], cells: list[str]) -> float:
    return fmean(bool(test(cell)) for cell in cells) if cells else 0


def _letters(cells: list[str]) -> float:
    return fmean(map(len, cells)) if cells else 0


def _corrected(roles: list[str], chosen: Mapping[int, str]) -> list[str]:
    chosen = {position: role for position, role in chosen.items() if 0 <= position < len(roles)}
    for role in chosen.values():
        if role not in COLUMN_ROLES:
            raise Refused(unknown("use for a column", role, COLUMN_ROLES))
    taken = set(chosen.values()).difference(_SHARED_ROLES)
    roles = [chosen.get(position, "ignore" if role in taken else role) for position, role in enumerate(roles)]
    for role in taken:
        if roles.count(role) > 1:
            raise Refused(f"Only one column can be {quoted(COLUMN_ROLES[role])}.")
    if "hex" not in roles and not {"column", "row"} <= set(roles):
        raise Refused("One column must give the hex's number, or two its column and its row.")
    return roles


class _Finder:
    def __init__(self, sheet: Worksheet, start: int, width: int, known_terrains: Collection[str]) -> None:
        self._sheet, self._known_terrains = sheet, known_terrains
        header = sheet.row(start)[:width]
        self.titles = header + [""] * (width - len(header))
        self.roles = ["ignore"] * width
        self._below = sheet.only(sheet.numbers > start)
        self._rows = self._below.only(slice(None, None, len(self._below) // _SAMPLE_ROWS + 1))
        self._samples = [list(filter(None, self._rows.column(position))) for position in range(width)]
        self._under_a_mark = set(_under_a_mark(sheet.row(start - 1), width))
        self._has_known_header = known_in(header) > 1
        headed = [(found, position) for position, found in enumerate(map(role_of, header)) if found]
        for (role, _), position in sorted(headed, key=lambda item: item[0][1]):
            self._give(position, self._as_borne_out(role, position))

    def find_hexes(self) -> bool:
        if "hex" in self.roles or {"column", "row"} <= set(self.roles):
            return True
        self.roles = ["ignore" if role in ("column", "row") else role for role in self.roles]
        numbered = [
            position
            for position, cells in enumerate(self._samples)
            if _share(looks_like_one, cells) >= 0.5 and len(set(cells)) > len(self._rows) / 4
        ]
        # Many such columns are a grid of codes such as F1, or a table of figures.
        if 0 < len(numbered) <= min(3, max(1, len(self.roles) // 2)):
            self.roles[numbered[0]] = "hex"
            return True
        counted = [position for position, cells in enumerate(self._samples) if self._are_whole(cells)]
        if len(counted) < sum(map(bool, self._samples)) and not self._has_known_header:
            for first, second in pairwise(counted):
                pairs = set(zip(self._rows.column(first), self._rows.column(second), strict=True))
                is_a_count = len(set(self._samples[first])) == len(self._rows) and len(counted) > 2
                if second == first + 1 and len(pairs) > len(self._rows) / 2 and not is_a_count:
                    self.roles[first : second + 1] = "column", "row"
                    return True
        return False

    def row_before_hexes(self) -> int:
        """A header in words that we do not know, or the last line of a title."""
        role = "hex" if "hex" in self.roles else "column"
        if role not in self.roles:
            return 0
        cells = self._sheet.down(self.roles.index(role))
        before = 0
        for number, cell in zip(self._sheet.numbers, cells, strict=True):
            if looks_like_one(cell) or whole(cell) is not None:
                return before
            before = int(number)
        return 0

    def find_the_rest(self) -> None:
        for at in self._with("ignore"):
            if self._holds_flags(at):
                self._give(at, "secret")
        shares = {at: _share(self._is_terrain, self._samples[at]) for at in self._free() + self._with("kind")}
        if shares and max(shares.values()) > 0.3:
            self._give(max(shares, key=shares.__getitem__), "terrain")
        # Under a header that we know, a heading that we do not is more likely an author or a tag than a name.
        unheaded = [at for at in self._free() if not (self._has_known_header and self.titles[at])]
        if "gm_notes" not in self.roles:
            for at in self._free():
                cells = self._samples[at]
                has_sentences = at in unheaded and _share(lambda cell: cell[-1] in ".!?", cells) > 0.5
                if has_sentences or _letters(cells) > _NAME_LETTERS:
                    self._give(at, "gm_notes")
        if not self._has_known_header:
            for at in sorted(self._free(), key=lambda at: -len(set(self._samples[at]))):
                if len(set(self._samples[at])) > 0.7 * len(self._samples[at]):
                    self._give(at, "name" if _letters(self._samples[at]) <= _NAME_LETTERS / 2 else "gm_notes")

    def _holds_flags(self, position: int) -> bool:
        """Under a heading that we do not know, “known” speaks for itself. With no header to go by, so does a yes."""
        cells = self._samples[position]
        if _share(is_understood, cells) <= 0.8:
            return False
        if any(is_visible(cell) and not yes_or_no(cell) and cell.casefold() != "all" for cell in cells):
            return True
        # Other single letters, and digits, are more likely codes of terrain.
        is_plain = _share(lambda cell: len(cell) > 1 or cell.casefold() in "xyn✓✔", cells) > 0.8
        return is_plain and not (self._has_known_header and self.titles[position])

    def _as_borne_out(self, role: str, position: int) -> str:
        cells = self._samples[position]
        # X and R may as well be codes in the first row of a grid.
        if role in ("column", "row") and not self._are_whole(cells) and max(map(len, self.titles)) <= 3:
            return "ignore"
        if flag := flag_of(self.titles[position]):
            return self._as_a_flag(flag, role, position)
        if role == "rumour" and not any(map(is_understood, cells)) and _letters(cells) > 10:
            return "gm_notes"
        if role in ("name", "kind") and _letters(cells) > 1.5 * _NAME_LETTERS and self._is_loosely_headed(role):
            return "gm_notes"
        if role == "name" and "name" in self.roles:
            return "gm_notes"
        return role

    def _as_a_flag(self, flag: Flag, role: str, position: int) -> str:
        """Every cell is looked at, since one yes among thousands is enough."""
        title = self.titles[position]
        cells = [cell for cell in set(self._below.column(position)) if cell and cell != title]
        # In a column of notes, “none” or a dash stands for no note.
        flags = [cell for cell in cells if is_understood(cell) and cell.casefold() not in _NO_NOTE]
        if is_only_a_flag(title) or 2 * len(flags) > len(cells) or any(yes_or_no(cell) is not None for cell in flags):
            return "secret"
        if role != "secret":
            return role
        if _letters(cells) > 10:
            return "gm_notes"
        return "ignore" if flag is Flag.VISIBLE else "secret"

    def _is_loosely_headed(self, role: str) -> bool:
        """Whether the role goes by a loose word, such as “Feature”, which may as well head descriptions."""
        return (role, 0) not in map(role_of, self.titles)

    def _give(self, position: int, role: str) -> None:
        is_hidden = position in self._under_a_mark or any(position in hidden for hidden in self._sheet.hidden_columns)
        if role in _PUBLIC_ROLES and (is_hidden or has_a_mark(self.titles[position])):
            role = "gm_notes"
        if role in _SHARED_ROLES or role not in self.roles:
            self.roles[position] = role

    def _with(self, role: str) -> list[int]:
        return [position for position, given in enumerate(self.roles) if given == role]

    def _free(self) -> list[int]:
        """The columns of words that have no role yet."""
        return [at for at in self._with("ignore") if _share(self._is_words, self._samples[at]) > 0.5]

    def _is_terrain(self, cell: str) -> bool:
        is_short = len(cell) <= _NAME_LETTERS and len(cell.split()) <= 3 and cell[-1] not in ".!?"
        return is_short and ground.guess(cell, self._known_terrains) is not None

    @staticmethod
    def _is_words(cell: str) -> bool:
        return any(map(str.isalpha, cell[:20])) and not cell.startswith(("http:", "https:", "www."))

    @staticmethod
    def _are_whole(cells: list[str]) -> bool:
        return _share(lambda cell: whole(cell) is not None, cells) > 0.5
