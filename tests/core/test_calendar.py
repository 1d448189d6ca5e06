from datetime import date, timedelta

import pytest

from planner.core.turns.calendar import Calendar, Month

MONTHS = (Month("Thaw", 30), Month("Feast", 1), Month("Frost", 29))


def test_days_are_only_numbered_by_default():
    assert (Calendar().date(9), Calendar().full_date(9)) == ("", "day 9")


@pytest.mark.parametrize(
    ("day", "expected"),
    [(0, "29 Frost 0"), (1, "1 Thaw 1"), (30, "30 Thaw 1"), (31, "1 Feast 1"), (60, "29 Frost 1"), (61, "1 Thaw 2")],
)
def test_months_and_years_roll_over(day, expected):
    assert Calendar(MONTHS).date(day) == expected


def test_weekdays_need_no_months():
    assert Calendar(weekdays=("Sun", "Moon"), first_weekday=1).full_date(2) == "day 2 (Sun)"


def test_it_agrees_with_the_real_calendar_between_leap_days():
    lengths = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    first = date(2021, 3, 14)
    months = tuple(Month(f"M{number}", days) for number, days in enumerate(lengths, 1))
    calendar = Calendar(months, tuple("0123456"), 2021, first.timetuple().tm_yday, first.weekday())
    for day in range(-70, 1000):
        real = first + timedelta(day - 1)
        assert calendar.date(day) == f"{real.weekday()}, {real.day} M{real.month} {real.year}"
