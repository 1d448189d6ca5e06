"""Which parts of the day a campaign plays, and how."""

from dataclasses import dataclass
from enum import StrEnum

from planner.core.turns.calendar import Calendar

MAX_ENCOUNTER_CHECKS = 4


class Part(StrEnum):
    WEATHER = "weather"
    LOST = "lost"
    ENCOUNTERS = "encounters"
    FORAGING = "foraging"
    SIGHT = "sight"


class Season(StrEnum):
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"
    WINTER = "winter"


@dataclass(frozen=True)
class DaySettings:
    """A month of the calendar that has a season overrules `season`."""

    parts: tuple[Part, ...] = ()
    season: Season = Season.SUMMER
    encounter_checks: int = 1
    lost_costs_hours: bool = False

    def season_on(self, day: int, calendar: Calendar) -> Season:
        month = calendar.month_of(day)
        return Season(month.season) if month and month.season else self.season
