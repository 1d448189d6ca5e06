"""Entries as the rows of one hex key, though each may have its own words for the same column."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from planner.core.errors import Refused
from planner.formats.maps.markdown import titles
from planner.formats.maps.markdown.blocks import COMMENT
from planner.formats.maps.markdown.entries import HexEntry, role
from planner.formats.maps.markdown.links import words_only
from planner.formats.maps.spreadsheets.headings import role_of

_MAX_HEADINGS, _MAX_SETTINGS = 1_000, 3
_TEXT = ("gm_notes", "")


def as_rows(entries: list[HexEntry], settings: list[str]) -> Iterator[list[str]]:
    """The header, and then a row for each entry."""
    headings = {_TEXT: "GM notes"}
    rows = [dict(_cells(entry, headings)) for entry in entries]
    filled = {column for row in rows for column, cell in row.items() if cell or column[0] == "secret"}
    columns = sorted((column for column in headings if column in filled), key=lambda column: column[0] != "hex")
    if len(columns) > _MAX_HEADINGS:
        raise Refused(f"The notes have more than {_MAX_HEADINGS:,} different properties and table headings.")
    yield [*(headings[column] for column in columns), *settings[:_MAX_SETTINGS]]
    yield from ([row.get(column, "") for column in columns] for row in rows)


@lru_cache(maxsize=1024)
def _rank(heading: str) -> int:
    return found[1] if (found := role_of(heading)) else 0


def _cells(entry: HexEntry, headings: dict[tuple[str, str], str]) -> Iterator[tuple[tuple[str, str], str]]:
    """Each cell with its column, which is added to `headings` if it is new."""
    asides, seen = list[str](), Counter[str]()
    fields = entry.fields | ({"GM only": "yes"} if entry.is_secret else {})
    for heading in sorted(fields, key=_rank):
        meaning, cell = role(heading), fields[heading]
        if meaning != "gm_notes":
            asides += filter(None, ("".join(found).strip() for found in COMMENT.findall(cell)))
            cell = words_only(COMMENT.sub("", cell)).strip()
        if meaning == "hex":
            cell = titles.split(cell).number or cell
        seen[meaning] += 1
        column = meaning, heading.casefold() if meaning in ("", "gm_notes", "secret") else str(seen[meaning])
        if meaning == "gm_notes" and seen[meaning] == 1:
            asides.insert(0, cell)
        else:
            headings.setdefault(column, heading.strip())
            yield column, cell
    yield _TEXT, "\n\n".join(filter(None, [entry.text, *asides]))
