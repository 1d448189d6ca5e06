"""Saying what a rewind would take back, before it is done."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from planner.core.day.state import DayState
from planner.core.errors import Refused
from planner.core.map.hexes import Numbering
from planner.core.text.figures import counted
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Party
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import open_orders
from planner.services.log.entries import Before
from planner.services.turns.rewinding import last_turn


def next_rewind(party: Party) -> dict[str, Any]:
    try:
        last = last_turn(party)
    except Refused as refusal:
        return {"objection": str(refusal)}
    return {"subject": subject(party, last), "effects": list(effects(party, last))}


def subject(party: Party, entries: Sequence[Entry]) -> str:
    last, stories = entries[0], [from_json(Story, entry.story) for entry in entries]
    if last.kind == Entry.Kind.CORRECTION:
        return f"A correction: {stories[0].remarks[0]}"
    parts = [f"turn {last.turn}"] if rules_of(party.campaign).has_turns else []
    if days := sorted({day.number for story in stories for day in story.days}):
        parts.append(f"day {days[0]}" if len(days) == 1 else f"days {days[0]} to {days[-1]}")
    if last.kind == Entry.Kind.TABLE:
        parts.append(f"{counted(len(entries), 'move')} at the table")
    return f"{', '.join(parts) or 'the last orders'}.".capitalize()


def effects(party: Party, entries: Sequence[Entry]) -> Iterator[str]:
    befores = [from_json(Before, entry.before) for entry in entries]
    first = befores[-1]
    state = from_json(DayState, first.day_state)
    if (first.map_id, state.true(first.hex)) != (party.map_id, true_hex(party)):
        stored = party.campaign.maps.get(id=first.map_id)
        where = f"{Numbering(stored.numbering).label(state.true(first.hex))}, on {stored.name}"
        yield f"The party goes back to {where}, and forgets what it learned on the way."
    if state.astray and not astray_of(party):
        yield "The party is lost again, and its map shows what it believed."
    if days := sum(entry.day_count for entry in entries):
        yield f"The party gets back {counted(days, 'day')}."
    eaten: Counter[str] = Counter()
    for meal in (meal for before in befores for meal in before.eaten):
        eaten[meal.name] += meal.count
    for verb, counts in (("get back", +eaten), ("lose", -eaten)):
        if counts:
            yield f"The sheets {verb} {'; '.join(f'{count:,} × {name}' for name, count in counts.items())}."
    if first.orders:
        replaced = ", in place of those that are open now" if open_orders(party) else ""
        yield f"Its orders are waiting again{replaced}."
