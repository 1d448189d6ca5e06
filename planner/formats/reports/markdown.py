"""CommonMark, with GitHub's tables."""

from collections.abc import Iterable, Iterator

from planner.formats.reports.markdown_text import escaped, inline, rewritten
from planner.formats.reports.report import DayRow, Quote, Report, Section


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


def _table(rows: list[DayRow]) -> str:
    table = [["Day", "Hexes", "Terrain", "Distance", "Camp"]]
    table += [[row.heading, row.day.hexes, row.spell.terrain, row.distance, row.camp] for row in rows]
    extras = ((row.weather, row.found, row.spell.checks, row.happened) for row in rows)
    for column in zip(("Weather", "Found", "Saves", "What happened"), *extras, strict=True):
        if any(column[1:]):
            table = [[*cells, cell] for cells, cell in zip(table, column, strict=True)]
    head, *body = (_cells(map(inline, cells)) for cells in table)
    return "\n".join([head, _cells(["---"] * len(table[0])), *body])


def _cells(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _quote(passage: Quote) -> str:
    if passage.is_markdown:
        lines = rewritten("\n".join(passage.lines)).split("\n")
    else:
        lines = [f"{escaped(line)}  " if line else "" for line in passage.lines]
    return "\n".join(f"> {line}" for line in lines).rstrip()
