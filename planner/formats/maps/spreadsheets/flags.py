"""Which rows of a hex key are secret, and which are rumoured."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from planner.core.errors import quoted
from planner.core.text.figures import listed
from planner.formats.maps.common import secrecy
from planner.formats.maps.common.secret_words import (
    Flag,
    flag_of,
    has_a_mark,
    is_a_mark,
    opens_with_a_mark,
    speaks_of_secrecy,
)
from planner.formats.maps.spreadsheets.columns import Key
from planner.formats.maps.spreadsheets.sheet import Cells, Mask, rows_named

_TEXT_ROLES = ("name", "kind", "notes", "gm_notes", "label")
_CREDITS = ("author", "by", "source", "credit", "written by", "added by")


def _is_a_tag(cell: str) -> bool:
    return len(cell) <= 60 and cell.casefold() != "unknown" and speaks_of_secrecy(cell)


def _is_marked_terrain(cell: str) -> bool:
    """“Unexplored” alone is a terrain that gives nothing away."""
    return has_a_mark(cell) and not is_a_mark(cell)


# How a cell of each role can say that its row is secret.
_HINTS: dict[str, Callable[[str], bool]] = {
    "name": has_a_mark,
    "label": has_a_mark,
    "gm_notes": opens_with_a_mark,
    "kind": _is_a_tag,
    "ignore": _is_a_tag,
}


@dataclass(frozen=True)
class Flags:
    """Each has a value for every row. `asides` are what a flag's cell says beyond yes or no, for the GM's notes.

    A row `hides_its_hex` if it is marked secret and holds nothing.
    """

    is_stated: Mask
    is_secret: Mask
    is_rumoured: Mask
    hides_its_hex: Mask
    has_secret_ground: Mask
    asides: Cells


def read_flags(key: Key, remarks: list[str]) -> Flags:
    is_stated, has_text = (np.zeros(len(key.rows), bool) for _ in range(2))
    marked = {flag: np.zeros(len(key.rows), bool) for flag in Flag}
    asides = np.full(len(key.rows), "", object)
    for position, found in enumerate(key.columns):
        if found.role in _TEXT_ROLES:
            has_text |= key.rows.column(position).astype(bool)
        if found.role not in ("secret", "rumour"):
            continue
        cells, title = key.rows.column(position), found.heading or f"Column {position + 1}"
        is_unclear = ~_where(secrecy.is_understood, cells)
        for row in np.flatnonzero(is_unclear):
            asides[row] = f"{asides[row]}\n\n{title}: {cells[row]}".lstrip()
        if found.role == "rumour":
            if is_unclear.any():
                unclear = listed(list(map(quoted, dict.fromkeys(cells[is_unclear]))))
                remarks.append(f"Under {quoted(title)}, what is not a plain yes makes no rumour: {unclear}.")
            continue
        flag = flag_of(found.heading) or Flag.SECRET
        marked[flag] |= ~_where(secrecy.is_visible, cells) if flag is Flag.VISIBLE else _where(secrecy.is_secret, cells)
        is_stated |= cells.astype(bool) & (flag is not Flag.SECRET_GROUND)
        remarks.extend(secrecy.doubts(title, cells[is_unclear]))
        if is_unclear.any() and not any(cells[~is_unclear]):
            remarks.append(f"If {quoted(title)} only holds notes, and hides no place, set that column to “GM notes”.")
        if flag is Flag.VISIBLE:
            remarks.append(f"A place is secret unless it has a yes under {quoted(title)}. Its ground is not.")
    is_secret = marked[Flag.SECRET] | marked[Flag.VISIBLE] | _hinted_at(key, has_text & ~is_stated, remarks)
    is_rumoured = _where(secrecy.yes_or_no, key.cells("rumour"))
    if not key.is_ours and (is_marked := _where(_is_marked_terrain, key.cells("terrain"))).any():
        remarks.append(f"{rows_named(key.rows.numbers[is_marked])}: The terrain is marked as secret, so the ground is.")
        marked[Flag.SECRET_GROUND] |= is_marked
        is_secret |= is_marked & ~is_stated
    hides_its_hex = marked[Flag.SECRET] & ~has_text & (not key.is_ours)
    return Flags(is_stated, is_secret, is_rumoured, hides_its_hex, marked[Flag.SECRET_GROUND], asides)


def _hinted_at(key: Key, is_open: Mask, remarks: list[str]) -> Mask:
    """Of the rows that no flag has settled, those that are hidden, or have a tag or a status that says so."""
    is_hinted: Mask = is_open & np.isin(key.rows.numbers, key.rows.hidden_rows)
    if is_hinted.any():
        rows = rows_named(key.rows.numbers[is_hinted])
        remarks.append(f"{rows}: Hidden in the sheet, or under a heading for secrets, and so taken to be secret.")
    for position, found in enumerate(key.columns):
        if (test := _HINTS.get(found.role)) and found.heading.casefold() not in _CREDITS:
            is_tagged = is_open & _where(test, key.rows.column(position)) if is_open.any() else is_open
            if is_tagged.any():
                title = quoted(found.heading) if found.heading else f"column {position + 1}"
                remarks.append(f"{rows_named(key.rows.numbers[is_tagged])}: Taken to be secret, by a word in {title}.")
            is_hinted |= is_tagged
    return is_hinted


def _where(test: Callable[[str], object], cells: Cells) -> Mask:
    return np.fromiter(map(bool, map(lru_cache(test), cells)), bool, len(cells))
