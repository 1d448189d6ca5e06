"""A calendar as a GM types it, and back again."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from planner.core.day.settings import Season
from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import one_line
from planner.core.text.figures import counted
from planner.core.turns.calendar import Calendar, Month

MAX_NAMES = 100
MAX_NAME = 40
MAX_MONTH_DAYS = 1000

_MONTH = re.compile(
    r"(?P<name>.*?[^ ,:])[ ,:]+(?P<days>-?[0-9]{1,9})(?: [Dd]ays?)?(?:[ ,:(]+(?P<season>[A-Za-z]+)\)?)?"
)
_SEASONS = {season.value: season.value for season in Season} | {"": "", "fall": Season.AUTUMN.value}
_DATE = re.compile(r"(?P<day>[0-9]{1,9}) (?P<month>.+?),? (?P<year>-?[0-9]{1,6})")


def read(typed: Mapping[str, str]) -> Calendar:
    """Day 1's date is passed over while there are no months, and its weekday while there are no weekdays."""
    months = tuple(_month(line) for line in map(one_line, typed["months"].splitlines()) if line)
    weekdays = tuple(filter(None, map(one_line, typed["weekdays"].split(","))))
    _check_names([month.name for month in months], "month")
    _check_names(weekdays, "weekday")
    calendar = Calendar(months, weekdays)
    if months and (date := one_line(typed["first_date"])):
        first_year, first_day = _year_and_day(date, months)
        calendar = replace(calendar, first_year=first_year, first_day=first_day)
    if weekdays and (weekday := one_line(typed["first_weekday"])):
        calendar = replace(calendar, first_weekday=_position(weekday, weekdays, "weekday"))
    return calendar


def as_typed(calendar: Calendar) -> dict[str, str]:
    return {
        "months": "\n".join(f"{month.name} {month.days} {month.season}".rstrip() for month in calendar.months),
        "weekdays": ", ".join(calendar.weekdays),
        "first_date": replace(calendar, weekdays=()).date(1),
        "first_weekday": replace(calendar, months=()).date(1),
    }


def _month(line: str) -> Month:
    match = _MONTH.fullmatch(line)
    if not match:
        raise Refused(f"The month {quoted(line)} needs a name and then its number of days, such as “Thaw 30”.")
    if not 1 <= int(match["days"]) <= MAX_MONTH_DAYS:
        raise Refused(f"The month {quoted(match['name'])} must have from 1 to {MAX_MONTH_DAYS:,} days.")
    if (season := _SEASONS.get((match["season"] or "").lower())) is None:
        raise Refused(f"Check the month {quoted(match['name'])}. {unknown('season', match['season'], list(Season))}")
    return Month(match["name"], int(match["days"]), season)


def _check_names(names: Sequence[str], noun: str) -> None:
    if len(names) > MAX_NAMES:
        raise Refused(f"A calendar has {MAX_NAMES} {noun}s at most.")
    uses = Counter(name.casefold() for name in names)
    for name in names:
        if len(name) > MAX_NAME:
            raise Refused(f"The {noun} {quoted(name)} is too long. Its name has {MAX_NAME} letters at most.")
        if uses[name.casefold()] > 1:
            raise Refused(f"Two {noun}s are named {quoted(name)}. Give each its own name.")


def _year_and_day(date: str, months: Sequence[Month]) -> tuple[int, int]:
    match = _DATE.fullmatch(date.replace("−", "-"))
    if not match:
        raise Refused(f"Day 1’s date must be a day, a month and a year, such as “1 {months[0].name} 1203”.")
    index, day = _position(match["month"], [month.name for month in months], "month"), int(match["day"])
    if not 1 <= day <= months[index].days:
        raise Refused(f"There is no {day} {months[index].name}: that month has {counted(months[index].days, 'day')}.")
    return int(match["year"]), sum(month.days for month in months[:index]) + day


def _position(name: str, names: Sequence[str], noun: str) -> int:
    folded = [known.casefold() for known in names]
    if name.casefold() not in folded:
        raise Refused(f"Check day 1’s {noun}. {unknown(noun, name, names)}")
    return folded.index(name.casefold())
