"""A party's log as a report. Whatever was rewound is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from django.db.models import F, Prefetch, QuerySet

from planner.access import Viewer
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted, day_range
from planner.core.turns.story import Story
from planner.core.turns.supplies import with_meals_summed
from planner.core.turns.timeline import days_lived, spells
from planner.formats.packed import from_json
from planner.formats.reports.report import DayRow, Quote, Report, ReportPart, Section
from planner.models import Campaign, Entry, Note, Party
from planner.queries.log.notes import visible_notes
from planner.queries.rules.campaign_rules import rules_of

# A day's number, or a map's id and a hex.
Topic = int | tuple[str | None, Hex]


def log_report(party: Party, turn: int | None, private_notes_of: Viewer | None) -> Report:
    """Of one turn, or of all. With no viewer, it holds only the notes that are for the whole party."""
    return _report(party, turn, _entries(party.entries.all(), turn), _notes(visible_notes(party, private_notes_of)))


def turn_reports(campaign: Campaign, turn: int) -> list[tuple[Party, Report]]:
    """For each party that has played some of the turn, what all its players may read."""
    parties = campaign.parties.prefetch_related(
        Prefetch("entries", _entries(Entry.objects.all(), turn)),
        Prefetch("notes", _notes(Note.objects.filter(audience=Note.Audience.PARTY))),
    )
    reports = [(party, _report(party, turn, party.entries.all(), party.notes.all())) for party in parties]
    return [(party, report) for party, report in reports if report.sections]


def entries_report(party: Party, entries: Iterable[Entry]) -> Report:
    """Of these alone, with no notes."""
    return replace(_report(party, None, entries, ()), title=party.name)


def _entries(entries: QuerySet[Entry], turn: int | None) -> QuerySet[Entry]:
    standing = entries.filter(is_rewound=False).defer("before").order_by("created", "revision")
    return standing if turn is None else standing.filter(turn__gte=turn, turn__lte=turn + F("day_count"))


def _notes(notes: QuerySet[Note]) -> QuerySet[Note]:
    return notes.filter(is_rewound=False).select_related("author")


def _report(party: Party, turn: int | None, entries: Iterable[Entry], notes: Iterable[Note]) -> Report:
    """A note stands under the first day to have its number or its hex. The whole log ends with those left over."""
    turns = {key: told for key, told in _by_turn(entries).items() if turn in (None, key[0])}
    noted = {key: defaultdict[int, list[Quote]](list) for key in turns}
    homes, others = dict[Topic, list[Quote]](), ReportPart()
    for key, told in turns.items():
        for topic, day in _topics(told):
            homes.setdefault(topic, noted[key][day])
    for said in (said for told in turns.values() for _, story in told for said in story.told):
        quote = Quote(f"The GM, on day {said.day}", said.text, is_markdown=True, day=said.day)
        homes.get(said.day, others.passages).append(quote)
    for note in notes:
        homes.get(_topic(note), others.passages).append(quoted_note(note))
    # Of the tellings of one turn, that which ends with the parties' merging comes last.
    in_order = sorted(turns, key=lambda key: (key[0], turns[key][-1][0].created))
    has_turns = rules_of(party.campaign).has_turns
    sections = [_section(party, key[0] if has_turns else None, turns[key], noted[key]) for key in in_order]
    if turn is None and others.passages:
        sections.append(Section("Other notes", parts=[others]))
    rows = [row for section in sections for part in section.parts for row in part.rows]
    days, steps = days_lived(_days_begun(turns)), sum(len(row.day.entered) for row in rows)
    summary = f"{counted(days, 'day')}, {counted(steps, 'hex', 'hexes')}" if rows else ""
    span = f"turn {turn}" if has_turns else day_range([number for row in rows for number in row.spell.numbers]).lower()
    return Report(f"{party.name}: {span if turn and span else 'travel log'}", summary, sections, has_turns)


def _days_begun(turns: Mapping[tuple[int, str], Sequence[tuple[Entry, Story]]]) -> Iterator[tuple[str, int]]:
    for (_, party), told in turns.items():
        for entry, story in told:
            numbers = {day.number for day in story.days}
            yield from ((party, number) for number in numbers if number > entry.day - entry.day_count)


def _by_turn(entries: Iterable[Entry]) -> dict[tuple[int, str], list[tuple[Entry, Story]]]:
    """By party too, as a merged log tells one turn twice. A step at the table can begin in an earlier turn."""
    turns = defaultdict(list)
    for entry in entries:
        story = from_json(Story, entry.story)
        for turn in sorted({entry.turn, *(day.turn for day in story.days)}):
            words = story if turn == entry.turn else Story(story.party, story.unit)
            part = replace(words, days=tuple(day for day in story.days if day.turn == turn))
            turns[turn, entry.party_id or story.party].append((entry, part))
    return turns


def _section(
    party: Party, turn: int | None, told: Sequence[tuple[Entry, Story]], notes: dict[int, list[Quote]]
) -> Section:
    """Each entry is a part of its own, but a run of moves at the table is read as one."""
    entry, story = told[0]
    days = day_range([day.number for _, one in told for day in one.days])
    span = f"Turn {turn}" if turn else days or "Notes and changes"
    heading = span if entry.party_id == party.id else f"{span}, as {story.party}"
    runs = groupby(told, key=lambda one: None if one[0].kind == Entry.Kind.TABLE else one[0].id)
    return Section(heading, turn, [piece for _, run in runs for piece in _with_notes(_part(list(run)), notes)])


def _with_notes(part: ReportPart, notes: dict[int, list[Quote]]) -> Iterator[ReportPart]:
    """The part, broken after each row that has notes. Those are taken out of `notes`."""
    rows: list[DayRow] = []
    for row in part.rows:
        rows.append(row)
        if passages := [quote for number in row.spell.numbers for quote in notes.pop(number, ())]:
            yield ReportPart(rows, passages=passages)
            rows = []
    yield replace(part, rows=rows)


def _part(told: Sequence[tuple[Entry, Story]]) -> ReportPart:
    units = {day.number: story.unit for _, story in told for day in story.days}
    days = (day for _, story in told for day in story.days)
    part = ReportPart([DayRow(spell, units[spell.day.number]) for spell in spells(days)])
    for entry, story in told:
        part.remarks += story.remarks
        if story.planned:
            part.remarks.append(story.against_the_plan)
        narration = "The GM’s reason" if entry.kind == Entry.Kind.CORRECTION else "Narration"
        written = [
            Quote("Message to the GM", story.message),
            Quote("The GM’s reply", story.reply),
            Quote(narration, story.narration, is_markdown=True),
        ]
        part.passages += [passage for passage in written if passage.text.strip()]
    if told[0][0].kind == Entry.Kind.TABLE:
        part.remarks = with_meals_summed(part.remarks)
    return part


def _topics(told: Sequence[tuple[Entry, Story]]) -> Iterator[tuple[Topic, int]]:
    for entry, story in told:
        for day in story.days:
            yield day.number, day.number
            yield from (((entry.map_id, at), day.number) for at in (day.start, *day.entered))


def _topic(note: Note) -> Topic:
    return (note.map_id, Hex(note.column or 0, note.row or 0)) if note.day is None else note.day


def quoted_note(note: Note) -> Quote:
    about = note.subject if note.day is None else f"day {note.day}"
    kind = "Note" if note.audience == Note.Audience.PARTY else "Private note"
    author = note.author.username if note.author else "someone"
    return Quote(f"{kind} by {author}, on {about}", note.text, is_markdown=True, day=note.day)
