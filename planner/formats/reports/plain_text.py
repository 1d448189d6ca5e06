"""Lines are not wrapped, so that they flow wherever they are pasted."""

from collections.abc import Iterator

from planner.core.fields import one_line
from planner.formats.reports.report import Report, Section


def write(report: Report) -> str:
    blocks = [_underlined(report.title, "="), one_line(report.summary)]
    for section in report.sections:
        blocks += _blocks(section)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(section: Section) -> Iterator[str]:
    yield section.heading and _underlined(section.heading, "-")
    for part in section.parts:
        yield "\n".join(one_line(f"{row.heading}: {row.in_words}") for row in part.rows)
        yield "\n".join(map(one_line, part.remarks))
        for passage in part.passages:
            yield "\n".join([f"{one_line(passage.label)}:", *(f"    {line}".rstrip() for line in passage.lines)])


def _underlined(heading: str, mark: str) -> str:
    line = one_line(heading)
    return f"{line}\n{mark * len(line)}"
