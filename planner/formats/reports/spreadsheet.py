"""CSV. A spreadsheet guesses at each cell: 0101 is 101, 12,7 is 12.7, -1,4 is a sum. So text begins with a word."""

import csv
from collections.abc import Iterator, Mapping
from decimal import Decimal
from io import StringIO

from planner.core.fields import one_line
from planner.core.turns.story import LoggedDay
from planner.formats.cells import guarded
from planner.formats.prose import to_words
from planner.formats.reports.report import DayRow, Report, Section

_COLUMNS = ("Section", "Turn", "Day", "What", "Date", "Hexes", "Terrain", "Distance", "Unit", "Camp", "Text")

Cells = Mapping[str, str | int | Decimal | None]


def write(report: Report) -> str:
    file = StringIO()
    columns = [column for column in _COLUMNS if report.has_turns or column != "Turn"]
    writer = csv.DictWriter(file, columns, extrasaction="ignore")
    writer.writeheader()
    for section in report.sections:
        for cells in _records(section):
            record = {"Section": section.heading, "Turn": section.turn, **cells}
            writer.writerow({key: _text(cell) if isinstance(cell, str) else cell for key, cell in record.items()})
    return file.getvalue()


def _records(section: Section) -> Iterator[Cells]:
    for part in section.parts:
        for row in part.rows:
            yield _day(row)
            yield from (cells for day in row.spell.days for cells in _extras(day))
        yield from ({"What": "Remark", "Text": remark} for remark in part.remarks)
        yield from ({"Day": passage.day, "What": passage.label, "Text": passage.text} for passage in part.passages)


def _extras(day: LoggedDay) -> Iterator[Cells]:
    extras = {"Weather": to_words(day.weather), "Saves": day.checks, "What happened": " ".join(day.happenings)}
    return ({"Day": day.number, "What": what, "Text": text} for what, text in extras.items() if text)


def _day(row: DayRow) -> Cells:
    day = row.day
    return {
        "Day": day.number,
        "What": day.kind.title(),
        "Date": day.date and f"{'from' if row.spell.is_long else 'on'} {row.spell.date}",
        "Hexes": day.hexes and f"by {day.hexes}",
        "Terrain": row.spell.terrain,
        "Distance": Decimal(day.distance),
        "Unit": row.unit,
        "Camp": f"at {row.camp}",
        "Text": row.found and f"Found: {row.found}",
    }


def _text(text: str) -> str:
    return guarded(one_line(text))
