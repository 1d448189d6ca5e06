"""What every format is written from. Any of its text may be a user's, so each writer escapes all of it."""

from dataclasses import dataclass, field
from itertools import groupby

from planner.core.fields import one_line
from planner.core.text.figures import day_range, with_unit
from planner.core.turns.story import LoggedDay
from planner.core.turns.timeline import Spell
from planner.formats.prose import to_words


@dataclass(frozen=True)
class DayRow:
    spell: Spell
    unit: str

    @property
    def day(self) -> LoggedDay:
        return self.spell.day

    @property
    def heading(self) -> str:
        return f"{self.spell.title} ({self.spell.date})" if self.spell.date else self.spell.title

    @property
    def distance(self) -> str:
        return with_unit(self.day.distance, self.unit) if self.day.entered else ""

    @property
    def camp(self) -> str:
        return f"{self._place}, afloat" if self.day.is_afloat else self._place

    @property
    def _place(self) -> str:
        return f"{self.day.camp} (planned: {self.day.planned_camp})" if self.day.planned_camp else self.day.camp

    @property
    def found(self) -> str:
        return "; ".join(self.spell.discoveries)

    @property
    def weather(self) -> str:
        """Days that had the same are told together."""
        runs = groupby(self.spell.days, key=lambda day: to_words(day.weather))
        dated = [(day_range([day.number for day in days]), words) for words, days in runs]
        return " ".join(f"{days}: {words}" if len(dated) > 1 else words for days, words in dated if words)

    @property
    def happened(self) -> str:
        return " ".join(self.spell.happenings)

    @property
    def in_words(self) -> str:
        """For formats that have no tables."""
        going = f"{self.day.terrain}, {self.distance}, by {self.day.hexes}" if self.day.entered else self.spell.terrain
        sentences = [going, f"{self.day.night}: {self._place}", self.found and f"Found: {self.found}"]
        whole = [self.spell.checks, self.weather and f"Weather: {self.weather}", self.happened]
        return " ".join(filter(None, [*(f"{sentence}." for sentence in sentences if sentence), *whole]))


@dataclass(frozen=True)
class Quote:
    """Something that a person wrote. `day` is the one that it is about, if any."""

    label: str
    text: str
    is_markdown: bool = False
    day: int | None = None

    @property
    def lines(self) -> list[str]:
        """With their spaces, which code needs, and with no control characters."""
        lines = self.text.strip("\r\n").expandtabs(4).splitlines()
        return [" ".join(map(one_line, line.split(" "))).rstrip() for line in lines]


@dataclass
class ReportPart:
    """One thing that happened, such as a set of orders or a correction."""

    rows: list[DayRow] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    passages: list[Quote] = field(default_factory=list)


@dataclass
class Section:
    """Its parts are in the order in which they happened."""

    heading: str
    turn: int | None = None
    parts: list[ReportPart] = field(default_factory=list)


@dataclass(frozen=True)
class Report:
    title: str
    summary: str
    sections: list[Section]
    has_turns: bool = True
