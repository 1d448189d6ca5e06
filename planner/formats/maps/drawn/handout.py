"""A route on one page: the country round it, and its days."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby

from planner.core.errors import Refused
from planner.core.text.figures import day_range, with_unit
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn.art import colour
from planner.formats.maps.drawn.fonts import fitted, wrapped
from planner.formats.maps.drawn.legend import MUTED, PLAIN
from planner.formats.maps.drawn.pages import Pages, fitted_map, page, printable
from planner.formats.maps.drawn.scene import Item, Scene, Shape, stamp, text
from planner.formats.reports.report import DayRow

_LINE = 17
_MOST_ROWS = 28
_LEGEND_AND_HEADING = 220
_BOLD = PLAIN._replace(face="bold")


def handout(chart: Chart) -> Pages:
    if not chart.route:
        raise Refused("A handout needs a route. Plan one, and then come back.")
    area, report = printable(chart)[0], chart.route.itinerary
    rows = [row for section in report.sections for part in section.parts for row in part.rows]
    table, remarks = _day_by_day(rows[: _MOST_ROWS + 1], area.real, report.has_turns), tuple[str, ...]()
    if len(rows) > _MOST_ROWS or table.height > 0.55 * area.imag:
        table = _in_brief(rows, area.real, report.has_turns)
        remarks = ("The journey is too long to list hex by hex on one page. The other tabs have every day in full.",)
    room = area - 1j * (table.height + 16)
    hex_shape = 1.15 if chart.hexmap.grid.layout.flat_topped else 0.87
    near = chart.around(chart.route.path, hex_shape * room.real / (room.imag - _LEGEND_AND_HEADING))
    placed, foot = fitted_map(near, room, report.title, report.summary)
    return Pages([page(area, placed.items + table.at(1j * (foot + 16)))], remarks + placed.remarks)


def _day_by_day(rows: Sequence[DayRow], width: float, has_turns: bool) -> Scene:
    shares = {"Day": 0.14, "Turn": 0.05 * has_turns, "Hexes": 0.26, "Terrain": 0.28, "Distance": 0.09, "Camp": 0.18}
    cells = [
        [row.heading.removeprefix("Day "), str(row.day.turn), row.day.hexes, row.day.terrain, row.distance, row.camp]
        for row in rows
    ]
    return _table(shares, cells, [row.day.checks for row in rows], width, wraps=True)


def _in_brief(rows: Sequence[DayRow], width: float, has_turns: bool) -> Scene:
    """As many days to a line as it takes to fit."""
    most = _MOST_ROWS // 2 if any(row.day.checks for row in rows) else _MOST_ROWS
    step, cells, checks = -(-len(rows) // most), [], []
    for days in ([row.day for row in rows[start : start + step]] for start in range(0, len(rows), step)):
        numbers = "–".join(dict.fromkeys(str(day.number) for day in (days[0], days[-1])))
        distance = sum((Decimal(day.distance) for day in days), Decimal(0)).normalize()
        terrain = "; ".join(dict.fromkeys(day.terrain for day in days))
        cells.append([numbers, str(days[-1].turn), terrain, with_unit(f"{distance:f}", rows[0].unit), days[-1].camp])
        runs = groupby(days, key=lambda day: day.checks)
        checks.append(" ".join(f"{day_range([day.number for day in run])}: {due}" for due, run in runs if due))
    shares = {"Days": 0.09, "Turn": 0.06 * has_turns, "Terrain": 0.5, "Distance": 0.11, "Camp": 0.24}
    return _table(shares, cells, checks, width, wraps=False)


def _table(
    shares: dict[str, float], rows: Sequence[Sequence[str]], notes: Sequence[str], width: float, wraps: bool
) -> Scene:
    """A column with no share is left out. Each row's note, if it has one, is a line beneath it."""
    items, top = list[Item](), 0.0
    rule = [Shape([[-width / 2, width / 2]], stroke=colour("#bdb6a8"), width=0.8)]
    indent = next(iter(shares.values())) * width
    for index, (cells, note) in enumerate([(list(shares), ""), *zip(rows, notes, strict=True)]):
        left, height = 0.0, 1
        for (column, share), words in zip(shares.items(), cells, strict=True):
            if not share:
                continue
            style, room = _BOLD if index == 0 else MUTED if column == "Hexes" else PLAIN, share * width - 10
            lines = wrapped(words, style, room) if wraps else [fitted(words, style, room)]
            items += [text(line, complex(left, top + 12 + _LINE * down), style) for down, line in enumerate(lines)]
            left, height = left + share * width, max(height, len(lines))
        if note:
            items.append(text(fitted(note, MUTED, width - indent), complex(indent, top + 12 + _LINE * height), MUTED))
            height += 1
        top += _LINE * height + 7
        items.append(stamp(rule, complex(width / 2, top)))
    return Scene(width, top, items)
