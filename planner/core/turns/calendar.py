from dataclasses import dataclass
from typing import NamedTuple


class Month(NamedTuple):
    name: str
    days: int
    season: str = ""


@dataclass(frozen=True)
class Calendar:
    """Names for a campaign's days. Its day 1 is the `first_weekday` (from 0), `first_day` days into `first_year`."""

    months: tuple[Month, ...] = ()
    weekdays: tuple[str, ...] = ()
    first_year: int = 1
    first_day: int = 1
    first_weekday: int = 0

    def date(self, day: int) -> str:
        """Empty while nothing is named, since the day's number says it all."""
        parts = [self.weekdays[(self.first_weekday + day - 1) % len(self.weekdays)]] if self.weekdays else []
        year, month, into = self._place(day)
        if month:
            parts.append(f"{into} {month.name} {year}")
        return ", ".join(parts)

    def month_of(self, day: int) -> Month | None:
        return self._place(day)[1]

    def _place(self, day: int) -> tuple[int, Month | None, int]:
        """The year, the month, and the day of the month."""
        years, into = divmod(self.first_day + day - 2, sum(month.days for month in self.months) or 1)
        for month in self.months:
            if into < month.days:
                return self.first_year + years, month, into + 1
            into -= month.days
        return 0, None, 0

    def full_date(self, day: int) -> str:
        date = self.date(day)
        return f"day {day} ({date})" if date else f"day {day}"
