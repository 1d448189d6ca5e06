"""The numbers that a row is for, as books print them and as spreadsheets mangle them."""

import re
from datetime import date, timedelta
from typing import NamedTuple

_NUMBER, _MINUS = r"\d{1,4}(?:[.,]0+(?!\d))?", "-−–"
_SIGNED = rf"[{_MINUS}]?{_NUMBER}"
SPAN = (
    rf"(?:(?P<sign><=|>=|[≤≥]|up to) ?)?(?P<low>{_SIGNED})"
    rf"(?: ?(?:--?|[\u2010-\u2015−~]|\.\.\.?|to) ?(?P<high>{_SIGNED})(?![\dd%])"
    r"|(?P<up> ?\+| (?:or|and) (?:more|higher|above|over|up)\b)"
    rf"|(?P<down> (?:or|and) (?:less|lower|below|under)\b|[{_MINUS}]$))?"
)
_WHOLE = re.compile(rf"""[*_'"=(]*{SPAN}[*_".:)]*""", re.IGNORECASE)
_LEADING = re.compile(rf"(?:[-*•] )?[*_(]*{SPAN}[*_]*(?:[.:)]?[*_]*(?: [-–—:](?= ))?(?: |$)|[.:)](?=[^\W\d]))", re.I)
_LISTED = re.compile(r"\d{1,4}(?: ?(?:,|or) ?\d{1,4})+")

_MONTHS = "jan f[eé][bv] m[aä]r|mrz a[pv]r ma[yi] jun|juin jul|juil aug|aoû sep o[ck]t nov d[eé][cz]"
_NAMED_DATE = re.compile(r"(?:(\d\d?)[-. ]+)?([^\W\d]{3,9})\.?(?:[- ](\d\d?))?(?:,? \d{4}|-\d{2,4})?")
_NUMBERED_DATE = re.compile(r"(?:(\d\d?)[-/.](\d\d?)[-/.](?:\d\d)?\d\d|\d{4}[-/](\d\d?)[-/](\d\d?))(?:[ T][\d:]+)?")
_SPREADSHEETS_DAY_0 = date(1899, 12, 30)


class RollSpan(NamedTuple):
    """An open end runs as far as the dice do."""

    low: int
    high: int
    is_open_below: bool = False
    is_open_above: bool = False

    def follows(self, before: "RollSpan") -> bool:
        # After 16, a d66 goes on at 21.
        return self.low == before.high + 1 or (before.high in range(16, 60, 10) and self.low == before.high + 5)


def whole(cell: str) -> RollSpan | None:
    """
    >>> [whole(cell)[:2] for cell in ("01–05", "96-00", "**7**", "3, 4", "-2 to 0")]
    [(1, 5), (96, 100), (7, 7), (3, 4), (-2, 0)]
    """
    if match := _WHOLE.fullmatch(cell):
        return of(match)
    if _LISTED.fullmatch(cell):
        numbers = list(map(int, re.findall(r"\d+", cell)))
        if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
            return RollSpan(numbers[0], numbers[-1])
    return None


def leading(line: str) -> tuple[RollSpan, str] | None:
    """With the rest of the line."""
    match = _LEADING.match(line)
    return (of(match), line[match.end() :].strip()) if match else None


def of(match: re.Match[str]) -> RollSpan:
    low = _number(match["low"])
    high = _number(match["high"]) if match["high"] else low
    if low > 0 and high == 0:
        high = 10 ** len(str(low))
    sign = (match["sign"] or "").lower()
    is_open_below = bool(match["down"]) or sign in ("<=", "≤", "up to")
    return RollSpan(low, high, is_open_below, bool(match["up"]) or sign in (">=", "≥"))


def from_date(cell: str) -> RollSpan | None:
    """A spreadsheet takes 2-3 for a date. Whichever it took for the month, a range has its lower number first.

    >>> {from_date(cell)[:2] for cell in ("3-Feb", "Mar-02", "02. Mrz", "2/3/2026", "2026-03-02", "46056")}
    {(2, 3)}
    """
    numbers = []
    if match := _NUMBERED_DATE.fullmatch(cell):
        numbers = [int(part) for part in match.groups() if part]
    elif (match := _NAMED_DATE.fullmatch(cell.lower())) and (match[1] or match[3]):
        months = [month for month, name in enumerate(_MONTHS.split(), 1) if re.match(name, match[2])]
        numbers = months and [months[0], int(match[1] or match[3])]
    elif re.fullmatch(r"[45]\d{4}", cell):
        day = _SPREADSHEETS_DAY_0 + timedelta(int(cell))
        numbers = [day.month, day.day]
    return RollSpan(min(numbers), max(numbers)) if numbers else None


def _number(text: str) -> int:
    return int(re.split("[.,]", text.lstrip(_MINUS))[0]) * (-1 if text[0] in _MINUS else 1)
