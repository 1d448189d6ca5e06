"""One page of a log: a chapter for each turn, a passage for each thing that happened, and the notes in their places."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from django.db.models import F

from planner.core.map.hexes import Hex
from planner.core.text.figures import day_range
from planner.core.turns.story import LoggedDay, Story, Told, Trails
from planner.core.turns.supplies import is_about_meals, with_meals_summed
from planner.core.turns.timeline import Spell, spells
from planner.formats.packed import from_json
from planner.models import Entry, Note, Party
from planner.queries.log.log_news import Reader
from planner.queries.log.log_outline import LogPage
from planner.queries.log.notes import visible_notes


@dataclass
class NotedSpell:
    spell: Spell
    told: list[Told] = field(default_factory=list)
    meals: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def path(self) -> list[Hex]:
        return [self.spell.day.start, *self.spell.day.entered]


@dataclass
class LogSection:
    """One entry, or a run of moves at the table, which is then read as one. `entry` and `story` are its first."""

    entry: Entry
    story: Story
    parts: list[LoggedDay] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)
    trails: list[Trails] = field(default_factory=list)
    # At the table, what was eaten and what was left on each day.
    meals: dict[int, list[str]] = field(default_factory=dict)
    is_new: bool = False

    def add_words(self, story: Story) -> None:
        self.remarks += story.remarks
        self.told += story.told
        self.trails += story.trails
        if self.entry.kind == Entry.Kind.TABLE and story.days:
            self.remarks = with_meals_summed(self.remarks)
            self.meals.setdefault(story.days[-1].number, []).extend(filter(is_about_meals, story.remarks))

    @cached_property
    def days(self) -> list[NotedSpell]:
        lived = [] if self.entry.is_rewound else spells(self.parts)
        return [
            NotedSpell(
                spell,
                [told for told in self.told if told.day in spell.numbers],
                spell.day_by_day(lambda day: self.meals.get(day.number, ())),
            )
            for spell in lived
        ]

    @property
    def told_of_earlier_days(self) -> list[Told]:
        """A night's encounter can fall after the last move of its day was logged."""
        return [told for told in self.told if all(told.day != part.number for part in self.parts)]

    @property
    def moves(self) -> str:
        """For the trace that undone moves leave."""
        steps = [part.hexes for part in self.parts if part.hexes]
        if len(steps) > 2:
            return f"{len(steps):,} steps, by {' '.join(steps)}"
        return " and ".join(f"the step to {at}" for at in steps) or "a camp or a wait"


@dataclass
class Chapter:
    turn: int = 0
    passages: list[LogSection] = field(default_factory=list)
    # Those on hexes, and on days that were rewound or have not begun.
    notes: list[Note] = field(default_factory=list)

    @property
    def days(self) -> list[NotedSpell]:
        return [day for passage in self.passages for day in passage.days]

    @property
    def day_range(self) -> str:
        return day_range([number for noted in self.days for number in noted.spell.numbers])

    def passage_for(self, entry: Entry, story: Story) -> LogSection:
        """Moves at the table join the passage that is under way, past undone moves and another party's doings."""
        for passage in reversed(self.passages if entry.kind == Entry.Kind.TABLE else []):
            if (passage.entry.party_id or passage.story.party) != (entry.party_id or story.party):
                continue
            if (passage.entry.kind, passage.entry.is_rewound) == (entry.kind, entry.is_rewound):
                return passage
            if not passage.entry.is_rewound:
                break
        self.passages.append(LogSection(entry, story))
        return self.passages[-1]


def chapters_of(party: Party, window: LogPage, reader: Reader) -> list[Chapter]:
    """The latest first."""
    chapters: dict[int, Chapter] = defaultdict(Chapter)
    entries = party.entries.filter(window.rows(beyond=1), campaign=party.campaign_id).defer("before")
    for entry in entries.order_by("created", "revision"):
        story = from_json(Story, entry.story)
        for turn, parts in _by_turn(entry, story):
            if window.holds(turn):
                passage = chapters[turn].passage_for(entry, story)
                passage.parts += parts
                if turn == entry.turn:
                    passage.add_words(story)
                passage.is_new |= reader.is_new(entry)

    days = {
        (turn, number): noted
        for turn, chapter in chapters.items()
        for noted in chapter.days
        for number in noted.spell.numbers
    }
    for note in visible_notes(party, reader.viewer).filter(window.rows()).select_related("author").order_by("created"):
        home = None if note.day is None or note.is_rewound else days.get((note.turn, note.day))
        (home or chapters[note.turn]).notes.append(note)
    for turn, chapter in chapters.items():
        chapter.turn = turn
    return [chapters[turn] for turn in sorted(chapters, reverse=True)]


def turn_of_day(party: Party, number: int) -> int | None:
    """Where the latest day of that number stands, if the log has one."""
    entries = party.entries.filter(is_rewound=False, day__gte=number, day__lt=F("day_count") + number)
    for entry in entries.order_by("-created")[:1]:
        for turn, parts in _by_turn(entry, from_json(Story, entry.story)):
            if any(part.number == number for part in parts):
                return turn
    return None


def _by_turn(entry: Entry, story: Story) -> Iterator[tuple[int, list[LoggedDay]]]:
    """A step at the table can begin in the turn before its entry's. Pages look one turn ahead for such, and no more."""
    if entry.is_rewound or entry.kind != Entry.Kind.TABLE or not story.days:
        yield entry.turn, list(story.days)
        return
    for turn, parts in groupby(story.days, key=lambda day: max(day.turn, entry.turn - 1)):
        yield turn, list(parts)
