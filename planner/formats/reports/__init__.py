"""A plan, a turn or a log, written out to be posted, kept or put in a spreadsheet."""

from collections.abc import Callable
from dataclasses import dataclass

from planner.formats.reports import bbcode, discord, markdown, plain_text, spreadsheet
from planner.formats.reports.report import Report


@dataclass(frozen=True)
class Format:
    name: str
    extension: str
    media_type: str
    text: Callable[[Report], str]
    encoding: str = "utf-8"
    # Where it has to be posted a piece at a time.
    messages: Callable[[Report], list[str]] | None = None

    def file(self, report: Report) -> bytes:
        return self.text(report).encode(self.encoding)


FORMATS = {
    "markdown": Format("Markdown", "md", "text/markdown", markdown.write),
    "discord": Format("Discord", "discord.txt", "text/plain", discord.write, messages=discord.messages),
    "bbcode": Format("BBCode", "bbcode.txt", "text/plain", bbcode.write),
    "text": Format("Plain text", "txt", "text/plain", plain_text.write),
    # Excel takes a file for UTF-8 only if it begins with a byte order mark.
    "csv": Format("CSV", "csv", "text/csv", spreadsheet.write, "utf-8-sig"),
}
