"""What notes say of each hex, whether in a table, in a section, or as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from planner.formats.maps.common import secrecy
from planner.formats.maps.common.secret_words import Flag, flag_of
from planner.formats.maps.markdown import titles
from planner.formats.maps.markdown.blocks import Block
from planner.formats.maps.spreadsheets.headings import role_of


@lru_cache(maxsize=1024)
def role(heading: str) -> str:
    return found[0] if (found := role_of(heading)) else ""


@dataclass
class HexEntry:
    """One row of the key. `fields` are its cells by their headings, and `titles` are what a link may call it."""

    where: str
    fields: dict[str, str]
    text: str = ""
    titles: tuple[str, ...] = ()
    is_secret: bool = False
    may_be_no_place: bool = False

    def get(self, wanted: str) -> str:
        return next((value for heading, value in self.fields.items() if value and role(heading) == wanted), "")

    @property
    def is_hidden(self) -> bool:
        """By a mark or by a flag. A note's front matter hides all the hexes in it."""
        return self.is_secret or any(
            not secrecy.is_visible(value) if flag_of(heading) is Flag.VISIBLE else secrecy.is_secret(value)
            for heading, value in self.fields.items()
            if role(heading) == "secret"
        )

    @property
    def number(self) -> str:
        column, row = self.get("column"), self.get("row")
        return self.get("hex") or (f"{column},{row}" if column and row else "")


@dataclass
class Findings:
    """`loose` are blocks that belong to no hex, by where they are. `settings` are such as "layout: odd-r"."""

    entries: list[HexEntry] = field(default_factory=list)
    loose: dict[str, Block] = field(default_factory=dict)
    notes_left_out: list[str] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def table_entries(table: Block, prefix: str, *, is_secret: bool) -> Iterator[HexEntry]:
    (_, header), *rows = table.rows.items()
    # Spaces tell apart the columns that have one heading, or none.
    seen: dict[str, int] = {}
    headings = []
    for heading in header:
        seen[heading] = seen.get(heading, -1) + 1
        headings.append(heading + " " * seen[heading])
    for line, cells in rows:
        fields, surplus = dict(zip(headings, cells, strict=False)), " ".join(cells[len(headings) :])
        is_hidden = is_secret or line in table.commented_out or any(map(titles.has_secret_tag, cells))
        if any(cells):
            yield HexEntry(f"{prefix} {line}", fields, surplus, is_secret=is_hidden)
