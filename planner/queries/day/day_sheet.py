"""Rolls, laid out day by day for a GM to read and change. For GMs only."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import groupby

from django.db.models import Q

from planner.core.day.encounters import DAWN
from planner.core.day.rolls import Due, Purpose, Roll, RollOverride
from planner.core.day.tables import Table, Tables
from planner.core.map.hexes import Numbering
from planner.core.text.figures import counted
from planner.core.travel.itinerary import DayKind
from planner.core.turns.situation import Outcome
from planner.core.turns.story import LoggedDay
from planner.formats.packed import from_json
from planner.models import Campaign, Entry, Party
from planner.queries.campaigns.awaiting_gm import entries_with_untold_encounters
from planner.queries.day.passing import Passed, passed_by_day
from planner.queries.day.tables import tables_on
from planner.queries.hexes.cards import Deck
from planner.queries.maps.true_maps import true_map
from planner.queries.marks import digest
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, turn_clock_of
from planner.queries.turns.party_time import is_told_since_last_entry, rewindable_entries

# Each purpose's place in a day, and its label.
_LINES = {
    Purpose.WEATHER: (0, "Weather"),
    Purpose.WAY: (1, "Direction"),
    Purpose.SIDE: (1, "Straying"),
    Purpose.HOURS: (1, "Straying"),
    Purpose.TIME: (3, "Hour"),
    Purpose.CHECK: (3, "Check"),
    Purpose.ENCOUNTER: (3, "Encounter"),
    Purpose.FORAGING: (4, "Foraging"),
    Purpose.FINDS: (4, "Food"),
    Purpose.SAVE: (5, "Save"),
}
_MARCH = 2
_MOST_WAITING = 20


@dataclass(frozen=True)
class SheetLine:
    """`entry_id` is that of a roll that has been played. `stop` is the ruling's value that ends the turn at it."""

    roll: Roll
    party: Party
    entry_id: str = ""
    where: str = ""
    table: Table | None = None
    stop: str = ""

    @property
    def id(self) -> str:
        due = self.roll.due
        return f"roll-{self.party.id}-{due.day}-{due.purpose}-{digest(due.about)[:6]}"

    @property
    def label(self) -> str:
        return _LINES[self.roll.due.purpose][1]

    @property
    def seen(self) -> str:
        return choice_mark(self.roll.choice)

    @property
    def is_encounter(self) -> bool:
        return self.roll.due.purpose is Purpose.ENCOUNTER

    @property
    def can_be_dropped(self) -> bool:
        return self.roll.due.purpose not in (Purpose.TIME, Purpose.SIDE)

    @property
    def is_changed(self) -> bool:
        return replace(self.roll.choice, told="") != RollOverride()

    @property
    def words(self) -> str:
        """What the party would be told. An encounter with no table has no dice, and no words to begin from."""
        return self.roll.choice.told or (self.roll.result if self.roll.working else "")

    @property
    def effect(self) -> str:
        effect = self.roll.effect
        parts = [
            effect.speed != 100 and f"{effect.speed}% speed",
            effect.hours and f"takes {counted(effect.hours, 'hour')}",
            effect.sight is not None and f"sight {effect.sight}",
        ]
        return ", ".join(part for part in parts if isinstance(part, str))


@dataclass(frozen=True)
class SheetDay:
    """The `march` is as the party believes. If it is lost, `really` lists the true hexes.

    It stands for all the days up to `until`, if the party only stays where it is and nothing is rolled.
    """

    number: int
    date: str
    before_march: list[SheetLine] = field(default_factory=list)
    checks: list[SheetLine] = field(default_factory=list)
    after_march: list[SheetLine] = field(default_factory=list)
    march: LoggedDay | None = None
    really: str = ""
    passed: Passed | None = None
    until: int | None = None

    @property
    def lines(self) -> list[SheetLine]:
        return [*self.before_march, *self.checks, *self.after_march]

    @property
    def id(self) -> str:
        return f"day-of-{self.lines[0].id if self.lines else self.number}"

    @property
    def checks_in_words(self) -> str:
        """Such as "Nothing at 09:00, an encounter at 22:00". An hour may have no check, or none yet."""
        met = {line.roll.due.about for line in self.after_march if line.is_encounter}
        words = {}
        for roll in (line.roll for line in self.checks):
            if roll.due.purpose is Purpose.CHECK:
                words[roll.due.about] = f"{'an encounter' if roll.due.about in met else 'nothing'} at {roll.time}"
            else:
                night = " tonight" if int(roll.time[:2]) < DAWN else ""
                words.setdefault(roll.due.about, f"an encounter check is due at {roll.time}{night}")
        return ", ".join(words.values()).capitalize()

    def goes_on_as(self, earlier: "SheetDay") -> bool:
        if not (self.march and earlier.march) or self.lines or earlier.lines or self.passed:
            return False
        is_uneventful = not (self.march.entered or self.march.discoveries or self.march.events or earlier.march.entered)
        return is_uneventful and self.march.kind == earlier.march.kind != DayKind.TRAVEL


@dataclass(frozen=True)
class DaySheet:
    party: Party
    days: list[SheetDay]

    @property
    def encounters(self) -> list[SheetLine]:
        lines = (line for day in self.days for line in day.after_march)
        return [line for line in lines if line.is_encounter and not line.roll.choice.is_dropped]


@dataclass(frozen=True)
class WaitingEncounters:
    sheets: list[DaySheet]
    has_more: bool


def choice_mark(choice: RollOverride) -> str:
    """A button sends back the mark that it was drawn with, so that it acts once, and on the roll that was seen."""
    return digest(choice)


def rolls_of(entry: Entry) -> list[Roll]:
    return [from_json(Roll, roll) for roll in entry.rolls]


def preview_sheet(party: Party, outcome: Outcome, stops: Mapping[Due, str]) -> DaySheet:
    tables = tables_on(party.map) if outcome.rolls else None
    lines = [replace(_line(party, roll, tables), stop=stops.get(roll.due, "")) for roll in outcome.rolls]
    marches, label = {day.number: day for day in outcome.story.days}, Numbering(party.map.numbering).label
    really = {
        true.number: " ".join(map(label, true.entered or [true.start]))
        for true, believed in zip(outcome.true_days, outcome.story.days, strict=True)
        if (true.start, true.entered) != (believed.start, believed.entered)
    }
    deck = Deck(true_map(party.map), rules_of(party.campaign), url="")
    passed = passed_by_day(deck, outcome.true_days, outcome.secrets, party.campaign.sight_radius)
    rolled = {day.number: day for day in _sheet(party, lines).days}
    days: list[SheetDay] = []
    for number in sorted(rolled.keys() | marches.keys()):
        day = rolled.get(number) or SheetDay(number, marches[number].date)
        day = replace(day, march=marches.get(number), really=really.get(number, ""), passed=passed.get(number))
        if days and day.goes_on_as(days[-1]):
            days[-1] = replace(days[-1], until=number)
        else:
            days.append(day)
    return DaySheet(party, days)


def encounters_of(party: Party, rolls: Iterable[Roll]) -> DaySheet:
    return _sheet(party, [_line(party, roll) for roll in rolls if roll.due.purpose is Purpose.ENCOUNTER])


def table_sheet(party: Party) -> DaySheet:
    """The rolls of the last day's moves, with the encounters of any earlier day that wait, or have just been told."""
    entries = rewindable_entries(party).defer("before", "story").select_related("map")
    latest = list(entries.filter(day=party.day, kind=Entry.Kind.TABLE))[::-1]
    is_at_hand = Q(awaits_gm=True) | is_told_since_last_entry(party)
    waiting = entries.filter(is_at_hand).exclude(id__in=[entry.id for entry in latest])[:_MOST_WAITING]
    found = [(entry, roll) for entry in list(waiting)[::-1] for roll in rolls_of(entry) if _is_met(roll)]
    found += {
        roll.due: (entry, roll) for entry in (*_before_a_split(party), *latest) for roll in rolls_of(entry)
    }.values()
    tables = tables_on(party.map) if found else None
    return _sheet(party, [_line(party, roll, tables, entry) for entry, roll in found])


def _before_a_split(party: Party) -> list[Entry]:
    """The day's moves that a party made as part of another, whose rolls are its own too."""
    if not any(party.day <= until for _, until in party.inherited_dice):
        return []
    moves = party.entries.filter(day=party.day, kind=Entry.Kind.TABLE, is_rewound=False).exclude(party=party)
    return list(moves.defer("before", "story").select_related("map").order_by("created"))


def _is_met(roll: Roll) -> bool:
    return roll.due.purpose is Purpose.ENCOUNTER and not roll.choice.is_dropped


def time_of_day(party: Party) -> str:
    """By the hours that the party has spent today, to the quarter. Refuses a party that cannot set out."""
    spent = max(turn_clock_of(party, ()).momentum.spent.values(), default=0)
    hours = rules_of(party.campaign).travellers(movers(sheets_of(party)), party.mode)[0].hours
    hour, quarter = divmod(round(4 * (DAWN + spent * hours)), 4)
    return f"{hour % 24:02}:{15 * quarter:02}"


def waiting_encounters(campaign: Campaign) -> WaitingEncounters:
    """Of days that have been played, the newest entries' only."""
    waiting = entries_with_untold_encounters(campaign).values("id")
    newest = campaign.entries.filter(id__in=waiting).defer("before", "story").order_by("-created")
    entries = list(newest.select_related("map").prefetch_related("parties__map")[: _MOST_WAITING + 1])
    lines: dict[Party, list[SheetLine]] = {}
    tables_of = cache(tables_on)
    for entry in reversed(entries[:_MOST_WAITING]):
        party = min(entry.parties.all(), key=lambda party: party.id != entry.party_id)
        party.campaign = campaign
        lines.setdefault(party, []).extend(
            _line(party, roll, tables_of(entry.map or party.map), entry) for roll in rolls_of(entry) if roll.awaits_gm
        )
    return WaitingEncounters([_sheet(party, theirs) for party, theirs in lines.items()], len(entries) > _MOST_WAITING)


def _line(party: Party, roll: Roll, tables: Tables | None = None, entry: Entry | None = None) -> SheetLine:
    stored = (entry and entry.map) or party.map
    where = Numbering(stored.numbering).label(roll.hex) if roll.hex else ""
    return SheetLine(roll, party, entry.id if entry else "", where, tables.named(roll.table) if tables else None)


def _sheet(party: Party, lines: Sequence[SheetLine]) -> DaySheet:
    def place(line: SheetLine) -> tuple[int, int, int]:
        roll = line.roll
        return roll.due.day, _LINES[roll.due.purpose][0], (int(roll.time[:2]) - DAWN) % 24 if roll.time else 0

    calendar, days = calendar_of(party.campaign), []
    for number, theirs in groupby(sorted(lines, key=place), key=lambda line: line.roll.due.day):
        days.append(day := SheetDay(number, calendar.date(number)))
        for line in theirs:
            if line.roll.due.purpose in (Purpose.TIME, Purpose.CHECK):
                day.checks.append(line)
            else:
                (day.before_march if place(line)[1] < _MARCH else day.after_march).append(line)
    return DaySheet(party, days)
