"""Messages for Discord, which draws no tables."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from planner.formats.reports.discord_text import cut, inline, length, link, note_lines, plain_lines
from planner.formats.reports.report import Quote, Report, Section

MAX_MESSAGE = 2000
# At either end of a message, an empty line of a quotation would be shown as its mark.
_BLANK_ENDS = re.compile(r"\A(> *(\n|\Z))+|(\n(> *)?)+\Z")

# Lines that belong together, such as a day with its notes.
Block = list[str]


def write(report: Report) -> str:
    return "\n\n".join(messages(report)) + "\n"


def messages(report: Report, address: str = "", moment: datetime | None = None) -> list[str]:
    """The last ends with `address`. A `moment` stands under the title, and each reader sees it in their own time."""
    blocks = [[*_bold(report.title), *(plain_lines(report.summary) if report.summary else [])]]
    if moment:
        blocks[0].append("<t:{0:.0f}:F> (<t:{0:.0f}:R>)".format(moment.timestamp()))
    for section in report.sections:
        first, *others = list(_blocks(section)) or [[]]
        blocks += [["", *_bold(section.heading), *first] if section.heading else first, *others]
    return packed([*blocks, [link(address)] if address else []])


def packed(blocks: Iterable[Block]) -> list[str]:
    """A message ends between blocks, unless one is too long for a message of its own."""
    texts = [""]
    for block in filter(None, blocks):
        whole = "\n".join(block)
        for piece in [whole] if length(whole) <= MAX_MESSAGE else block:
            if length(longer := f"{texts[-1]}\n{piece}".lstrip("\n")) <= MAX_MESSAGE:
                texts[-1] = longer
            else:
                texts.append(piece.lstrip("\n"))
    return list(filter(None, (_BLANK_ENDS.sub("", text) for text in texts)))


def _blocks(section: Section) -> Iterator[Block]:
    for part in section.parts:
        days = [cut(f"**{inline(row.heading)}:** {inline(row.in_words)}") for row in part.rows]
        rest = [*map(plain_lines, part.remarks)]
        for passage in part.passages:
            if days and passage.day is not None and not rest:
                days[-1] += _quote(passage)
            else:
                rest.append(_quote(passage))
        yield from days + rest


def _quote(passage: Quote) -> Block:
    first, *others = [
        "> " + line.replace("\n", "\n> ")
        for line in (note_lines if passage.is_markdown else plain_lines)("\n".join(passage.lines))
    ] or [""]
    label = cut(f"*{inline(passage.label)}*")
    # As one line, so that a label is never the last thing in a message.
    led = f"{label[-1]}\n{first}"
    return [*label[:-1], led, *others] if length(led) <= MAX_MESSAGE else [*label, first, *others]


def _bold(text: str) -> Block:
    return cut(f"**{inline(text)}**")
