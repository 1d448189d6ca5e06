"""Which row of a hex key is its header, and what each column holds: by its heading, or else by its content."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import fmean

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import one_line
from planner.formats.reading import COLUMN_ROLES, Column
from planner.formats.spreadsheets import ground
from planner.formats.spreadsheets.headings import known_in, role_of
from planner.formats.spreadsheets.hex_numbers import looks_like_one, whole
from planner.formats.spreadsheets.sheet import TOP_ROWS, Sheet, column

MAX_COLUMNS = 200
NO = frozenset(["no", "n", "false", "f", "0", "-"])
_YES = frozenset(["yes", "y", "true", "t", "1", "x", "✓", "✔", "secret", "hidden"])
_SHARED_ROLES = ("notes", "gm_notes", "ignore")
_SAMPLE_ROWS = 500
_NAME_LETTERS = 40


@dataclass(frozen=True)
class Key:
    """`rows` are those below the header."""

    columns: tuple[Column, ...]
    rows: Sheet

    def positions(self, role: str) -> list[int]:
        return [position for position, found in enumerate(self.columns) if found.role == role]

    def cells(self, role: str) -> dict[int, str]:
        """The cells with text in the role's column, by their rows."""
        cells = column(self.rows.values(), self.positions(role)[0]) if self.positions(role) else []
        return {number: cell for number, cell in zip(self.rows, cells, strict=False) if cell}


def find(sheet: Sheet, known_terrains: Collection[str], chosen: Mapping[int, str]) -> Key | None:
    """None if the sheet is no hex key."""
    width = max(map(len, sheet.values()))
    start = _header_row(sheet)
    finder = _Finder(sheet, start, min(width, MAX_COLUMNS), known_terrains)
    if not finder.find_hexes() and not {"hex", "column", "row"} & set(chosen.values()):
        if start and known_in([title for title in sheet[start] if len(title) > 1]) > 1:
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
    rows = {number: cells for number, cells in sheet.items() if number > start and cells != sheet.get(start)}
    samples = (next((cells[at] for cells in rows.values() if at < len(cells) and cells[at]), "") for at in range(width))
    return Key(tuple(map(Column, map(_short, finder.titles), map(_short, samples), roles)), rows)


def _header_row(sheet: Sheet) -> int:
    """0 if no row has headings that we know."""
    best, most = 0, 0
    for number, cells in islice(sheet.items(), TOP_ROWS):
        cells = cells[:MAX_COLUMNS]
        has_numbers = any(whole(cell) is not None or looks_like_one(cell) for cell in cells)
        known = known_in(cells)
        if known > max(most, 2 * has_numbers) and (known > 1 or _has_hex_heading(cells)):
            best, most = number, known
    return best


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
    def __init__(self, sheet: Sheet, start: int, width: int, known_terrains: Collection[str]) -> None:
        self._sheet, self._known_terrains = sheet, known_terrains
        header = sheet.get(start, [])[:width]
        self.titles = header + [""] * (width - len(header))
        self.roles = ["ignore"] * width
        below = [cells for number, cells in sheet.items() if number > start]
        self._rows = below[:: len(below) // _SAMPLE_ROWS + 1]
        self._samples = [list(filter(None, column(self._rows, position))) for position in range(width)]
        self._has_known_header = known_in(header) > 1
        headed = [(found, position) for position, found in enumerate(map(role_of, header)) if found]
        for (role, _), position in sorted(headed, key=lambda item: item[0][1]):
            self._give(position, self._as_borne_out(role, self._samples[position]))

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
                pairs = set(zip(column(self._rows, first), column(self._rows, second), strict=True))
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
        cells = column(self._sheet.values(), self.roles.index(role))
        before = 0
        for number, cell in zip(self._sheet, cells, strict=True):
            if looks_like_one(cell) or whole(cell) is not None:
                return before
            before = number
        return 0

    def find_the_rest(self) -> None:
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

    def _as_borne_out(self, role: str, cells: list[str]) -> str:
        # X and R may as well be codes in the first row of a grid.
        if role in ("column", "row") and not self._are_whole(cells) and max(map(len, self.titles)) <= 3:
            return "ignore"
        if role in ("secret", "rumour") and not {cell.casefold() for cell in cells} <= _YES | NO:
            return "gm_notes" if _letters(cells) > 10 else role
        if role in ("name", "kind") and _letters(cells) > 1.5 * _NAME_LETTERS and self._is_loosely_headed(role):
            return "gm_notes"
        if role == "name" and "name" in self.roles:
            return "gm_notes"
        return role

    def _is_loosely_headed(self, role: str) -> bool:
        """Whether the role goes by a loose word, such as “Feature”, which may as well head descriptions."""
        return (role, 0) not in map(role_of, self.titles)

    def _give(self, position: int, role: str) -> None:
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
