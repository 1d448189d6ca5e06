"""Finding the rows in pasted lines, which may be wrapped, or stand in columns side by side."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from planner.core.errors import Refused, quoted
from planner.formats.rules.pasted import TOTALS, heading
from planner.formats.tables import effect_cells, spans
from planner.formats.tables.pasted_cells import PastedLine
from planner.formats.tables.spans import RollSpan

_WITHIN = re.compile(rf"(?<= ){spans.SPAN}[.:)]? (?=\S)")
_WORKED_OUT = ("", "chance", "probability", "odds")
_UPPER_ENDS = ("to", "max", "maximum", "high")


@dataclass
class Found:
    span: RollSpan
    text: str
    effects: dict[str, int] = field(default_factory=dict)


def begins_row(cells: list[str]) -> bool:
    return bool(cells and (_span_in(cells) or spans.leading(cells[0])))


def _span_in(cells: list[str]) -> RollSpan | None:
    return spans.whole(cells[0]) or (spans.from_date(cells[0]) if cells[1:] else None)


class RowFinder:
    """`remarks` has a sentence for each guess that a person should look over."""

    def __init__(self, header: list[str], remarks: list[str]) -> None:
        self._header, self._remarks = header, remarks
        self._rows: list[Found] = []

    def find(self, lines: list[PastedLine], tops: list[int]) -> list[Found]:
        """`tops` has the highest total of each of the dice that the table may be for."""
        lines = self._with_one_column_of_numbers(_zipped(lines), tops)
        starts = [0, *self._later_starts(lines), None]
        header = self._header
        for start, end in pairwise(starts):
            self._header = header[start:end]
            self._read([PastedLine(number, cells[start:end]) for number, cells in lines])
        if any(len(cells) > 1 for _, cells in lines) or max(row.span.high for row in self._rows) in tops:
            return self._rows
        return self._unfolded(self._rows)

    def _read(self, lines: list[PastedLine]) -> None:
        is_after_blank = False
        led = [(number, start[0]) for number, cells in lines if cells and (start := spans.leading(cells[0]))]
        following = {number: span for (number, _), (_, span) in pairwise(led)}
        for number, cells in lines:
            if any(cells) and cells != self._header:
                try:
                    self._take(number, cells, following.get(number), is_after_blank=is_after_blank)
                except Refused as refusal:
                    raise Refused(f"Line {number}: {refusal}") from None
            is_after_blank = not any(cells)

    def _take(self, number: int, cells: list[str], following: RollSpan | None, *, is_after_blank: bool) -> None:
        first, start = cells[0], spans.leading(cells[0])
        if span := _span_in(cells):
            self._rows.append(Found(span, ""))
            if not spans.whole(first):
                self._remarks.append(f"Line {number}: {quoted(first)} is read as {span.low}–{span.high}, not a date.")
        elif start and (cells[1:] or not self._is_wrapped(*start, following)):
            self._rows.append(Found(*start))
        elif heading(first) in TOTALS or not self._rows or (is_after_blank and self._rows[-1].text):
            self._remarks.append(f"Line {number}, {quoted(' '.join(cells))}, has no number, and is left out.")
            return
        elif first and not all(map(effect_cells.naming_itself, cells[1:])):
            raise Refused(f"{quoted(first)} is not a number or a range, such as 7 or 2–5.")
        else:
            if start:
                self._remarks.append(f"Line {number}, {quoted(first)}, is read as part of the row above it.")
            self._rows[-1].text = _joined(self._rows[-1].text, first)
        self._add_cells(self._rows[-1], cells)

    def _is_wrapped(self, span: RollSpan, text: str, following: RollSpan | None) -> bool:
        """Whether a line that begins with a number only goes on from the last: "4 goblins", after "A band of"."""
        last = self._rows[-1] if self._rows else None
        if last is None or not last.text:
            return bool(last and text and not span.follows(last.span))
        is_next = span.follows(last.span) and not (following and following.low == span.low)
        return not is_next and text[:1].islower() and not last.text[0].islower()

    def _add_cells(self, row: Found, cells: list[str]) -> None:
        """Any column past the first of text joins it, under its heading."""
        is_first_text = True
        for position, cell in enumerate(cells[1:], 1):
            title = "".join(self._header[position:][:1])
            key = effect_cells.named_by(heading(title))
            if effect := (key, cell) if key else (row.text and effect_cells.naming_itself(cell)):
                if (value := effect_cells.value(*effect)) is not None:
                    row.effects[effect[0]] = value
            elif not cell or (title and heading(title) in _WORKED_OUT):
                continue
            elif is_first_text:
                row.text, is_first_text = _joined(row.text, cell), False
            elif cell not in effect_cells.NOTHING:
                row.text += f" ({title.strip('*')}: {cell})" if title else f" ({cell})"

    def _with_one_column_of_numbers(self, lines: list[PastedLine], tops: list[int]) -> list[PastedLine]:
        """Two are the ends of each range, or else the same rows for two kinds of dice."""
        parted = {number: _parted(cells) for number, cells in lines if begins_row(cells)}
        pairs = [pair for pair in parted.values() if pair]
        if len(pairs) < max(len(parted), 2):
            return lines
        ends = [RollSpan(first.low, second.high) for first, second, _ in pairs]
        seconds = [second for _, second, _ in pairs]
        has_ranges = any(end.low < end.high for end in ends) or heading("".join(self._header[1:2])) in _UPPER_ENDS
        if has_ranges and _run_on(ends) and all(first.low == first.high for first, _, _ in pairs):
            chosen = [second._replace(low=first.low) for first, second, _ in pairs]
        elif _run_on(seconds) and any(second.low < second.high for second in seconds):
            is_second = (seconds[-1].high or 100) in tops[:1] and pairs[-1][0].high not in tops[:1]
            chosen = [pair[1] if is_second else pair[0] for pair in pairs]
            self._remarks.append(
                f"There are two columns of numbers, and the {'second' if is_second else 'first'} is used."
                " To use the other, fill in its dice."
            )
        else:
            return lines
        self._header = self._header[:1] + self._header[2:] if self._header[2:] else self._header
        rows = {
            number: [f"{span.low} to {span.high}", *pair[2]]
            for number, span, pair in zip(parted, chosen, pairs, strict=True)
        }
        return [PastedLine(number, rows.get(number, cells)) for number, cells in lines]

    def _later_starts(self, lines: list[PastedLine]) -> list[int]:
        """The columns in which the table goes on, beside its first part."""
        rows, starts = [cells for _, cells in lines if cells and _span_in(cells)], [0]
        for position in range(2, len(rows[0]) - 1 if rows else 0):
            before = [span for cells in rows if cells[starts[-1] :] and (span := _span_in(cells[starts[-1] :]))]
            first, title = _span_in(rows[0][position:]), heading("".join(self._header[position:][:1]))
            if first and first.follows(before[-1]) and not effect_cells.named_by(title):
                column = [_span_in(cells[position:]) for cells in rows if any(cells[position:][:1])]
                if len(column) >= len(rows) - 1 and _run_on(column):
                    starts.append(position)
        return starts[1:]

    def _unfolded(self, rows: list[Found]) -> list[Found]:
        """A book's columns side by side are copied as one line, with the second's numbers in the first's text."""
        column, done = rows, []
        while True:
            cuts, before = [], column[-1].span
            for row in column:
                if cut := _next_in(row.text, before):
                    cuts.append((row, cut))
                    before = spans.of(cut)
            done += column
            if len(cuts) < max(len(column) - 1, 1) or cuts[0][0] is not column[0]:
                break
            column = [Found(spans.of(cut), row.text[cut.end() :]) for row, cut in cuts]
            for row, cut in cuts:
                row.text = row.text[: cut.start()].rstrip(" ,;")
        if len(done) > len(rows):
            self._remarks.append("The lines are read as several rows side by side.")
        return done


def _next_in(text: str, before: RollSpan) -> re.Match[str] | None:
    for match in _WITHIN.finditer(text):
        span = spans.of(match)
        is_hundred = match["low"] == "00" and before.high == 99
        if (span.follows(before) or is_hundred) and not text[match.end()].islower():
            return match
    return None


def _parted(cells: list[str]) -> tuple[RollSpan, RollSpan, list[str]] | None:
    if cells[2:] and not effect_cells.naming_itself(cells[2]):
        first, second = spans.whole(cells[0]), spans.whole(cells[1])
        return (first, second, cells[2:]) if first and second else None
    if not cells[1:] and (one := spans.leading(cells[0])) and (other := spans.leading(one[1])):
        return (one[0], other[0], [other[1]]) if other[1] and not other[1][0].islower() else None
    return None


def _run_on(column: list[RollSpan] | list[RollSpan | None]) -> bool:
    return all(one and other and (other.follows(one) or other.low == 0) for one, other in pairwise(column))


def _zipped(lines: list[PastedLine]) -> list[PastedLine]:
    """Some PDFs give all of the numbers, and then all of the texts."""
    filled = [line for line in lines if line.cells]
    half = len(filled) // 2
    are_numbers = [not cells[1:] and bool(spans.whole(cells[0])) for _, cells in filled]
    if half < 2 or are_numbers != [True] * half + [False] * half:
        return lines
    return [PastedLine(one.number, one.cells + other.cells) for one, other in zip(filled, filled[half:], strict=False)]


def _joined(text: str, more: str) -> str:
    """A hyphen that ends a line stays, since it may be the word's own."""
    return text + more if re.search(r"\w-$", text[-2:]) else f"{text} {more}".strip()
