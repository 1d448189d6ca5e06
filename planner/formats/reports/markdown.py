"""CommonMark, with GitHub's tables."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from planner.core.fields import one_line
from planner.formats.reports.report import Passage, Report, Row, Section

_SPECIAL = re.compile(r"[\\`*_\[\]|~#$^]")
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")
_TAG = re.compile(r"<(?=[A-Za-z/!?])")
# The bracket of an image, and what would begin the address of a link that is not to the web.
_IMAGE_OR_ODD_LINK = re.compile(r"(?<=!)\[|(?<=\])[(:](?! ?https?://)")


def write(report: Report) -> str:
    blocks = [f"# {escaped(report.title)}", escaped(report.summary)]
    for section in report.sections:
        blocks += _blocks(section)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(section: Section) -> Iterator[str]:
    yield f"## {escaped(section.heading)}"
    for part in section.parts:
        yield _table(part.rows) if part.rows else ""
        yield "\n".join(f"- {escaped(remark)}" for remark in part.remarks)
        for passage in part.passages:
            yield f"**{escaped(passage.label)}**"
            yield _quote(passage)


def _table(rows: list[Row]) -> str:
    width = 6 if any(row.found for row in rows) else 5
    table = [("Day", "Hexes", "Terrain", "Distance", "Camp", "Found")]
    table += [(row.heading, row.day.hexes, row.day.terrain, row.distance, row.camp, row.found) for row in rows]
    head, *body = (_cells(map(_inline, cells[:width])) for cells in table)
    return "\n".join([head, _cells(["---"] * width), *body])


def _cells(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _quote(passage: Passage) -> str:
    """The quotation's end also ends any code fence or list that its writer left open."""
    if passage.is_markdown:
        lines = [_IMAGE_OR_ODD_LINK.sub(r"\\\g<0>", _TAG.sub("&lt;", line)) for line in passage.lines]
    else:
        lines = [f"{escaped(line)}  " if line else "" for line in passage.lines]
    return "\n".join(f"> {line}" for line in lines).rstrip()


def _inline(text: str) -> str:
    return escape(_SPECIAL.sub(r"\\\g<0>", one_line(text)), quote=False)


def escaped(text: str) -> str:
    """For the start of a line, where “1.” or “-” would begin a list."""
    return _BLOCK_MARK.sub(r"\1\\", _inline(text))
