"""Only the tags that every forum has, which leaves out tables."""

from collections.abc import Iterator

from planner.core.fields import one_line
from planner.formats.reports.report import Report, Section

# Forums share no way to escape a bracket, and a [noparse] can be closed from within. Full-width ones are never tags.
_BRACKETS = str.maketrans("[]", "\N{FULLWIDTH LEFT SQUARE BRACKET}\N{FULLWIDTH RIGHT SQUARE BRACKET}")


def write(report: Report) -> str:
    blocks = [f"[b][u]{_text(report.title)}[/u][/b]\n{_text(report.summary)}".rstrip()]
    blocks += ("\n".join(_lines(section)) for section in report.sections)
    return "\n\n".join(blocks) + "\n"


def _lines(section: Section) -> Iterator[str]:
    yield f"[b]{_text(section.heading)}[/b]"
    for part in section.parts:
        if part.rows:
            yield "[list]"
            yield from (f"[*][b]{_text(row.heading)}:[/b] {_text(row.in_words)}" for row in part.rows)
            yield "[/list]"
        yield from map(_text, part.remarks)
        for passage in part.passages:
            text = "\n".join(passage.lines).translate(_BRACKETS)
            yield f"[i]{_text(passage.label)}[/i]\n[quote]{text}[/quote]"


def _text(text: str) -> str:
    return one_line(text).translate(_BRACKETS)
