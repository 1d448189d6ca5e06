"""Writing a party's log. Call these inside `writing`, with the party read afresh."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.forms import model_to_dict
from django.utils import timezone

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.travel_mode import USUAL_MODE, TravelMode
from planner.core.turns.situation import Move
from planner.core.turns.story import Story
from planner.formats.packed import from_json, to_json
from planner.models import Entry, Orders, Party, User
from planner.queries.turns.judging import turn_clock_of
from planner.services.log.visits import add_visits
from planner.services.parties.meals import Eaten


class AlreadyDone(Refused):
    """The party has moved on since the page was drawn: this is a double click, a retry, or a second GM."""


@dataclass
class Before:
    """What a rewind puts back. The date is not here: it goes back by the entry's days, so a later correction stays."""

    map_id: str
    hex: Hex
    turn: int
    momentum: dict[str, Any]
    days_unfed: int
    days_spent: dict[str, int]
    rest_every: int | None
    orders: dict[str, Any] | None = None
    mode: TravelMode = USUAL_MODE
    eaten: list[Eaten] = field(default_factory=list)
    eaten_loads: dict[str, Decimal] = field(default_factory=dict)
    day_state: dict[str, Any] = field(default_factory=dict)
    # By sheet, the levels of exhaustion that were gained, or lost.
    tiring: dict[str, int] = field(default_factory=dict)
    # Of a move at the table, so that it can be made again with other dice.
    move: Move | None = None
    # Of a homecoming: the campaign's date, and the day on which each sheet had last come home.
    home_day: int = 0
    came_home_on: dict[str, int] = field(default_factory=dict)

    @classmethod
    def now(cls, party: Party, orders: Orders | None = None) -> "Before":
        sheets = party.sheets.values_list("id", "days_spent", "eaten_load")
        kept = model_to_dict(orders, exclude=["party", "map"]) if orders else None
        return cls(
            party.map_id,
            party.hex,
            party.turn,
            party.momentum,
            party.days_unfed,
            {sheet_id: spent for sheet_id, spent, _ in sheets},
            party.rest_every,
            kept,
            party.mode,
            day_state=party.day_state,
            eaten_loads={sheet_id: load for sheet_id, _, load in sheets if load},
        )


def check_revision(party: Party, seen: int) -> None:
    if party.revision != seen:
        raise AlreadyDone(f"Something has just happened to {party.name}, so this was not done. Look again.")


def advance(party: Party) -> None:
    party.revision += 1
    party.save()


def end_the_day(party: Party) -> None:
    """The caller saves the party."""
    party.momentum = to_json(turn_clock_of(party, ()).at_dawn().momentum)


def stretch_the_day(party: Party, times: Fraction) -> None:
    """The hours that are spent stay spent. The caller saves the party."""
    if times != 1:
        party.momentum = to_json(turn_clock_of(party, ()).momentum.stretched(times))


def write(party: Party, kind: Entry.Kind, story: Story, by: User | None, before: Before | None, **counts: Any) -> Entry:
    """Saves the party too, as it now stands."""
    advance(party)
    entry = Entry.objects.create(
        campaign_id=party.campaign_id,
        party=party,
        map_id=party.map_id,
        by=by,
        kind=kind,
        revision=party.revision,
        turn=party.turn,
        day=party.day,
        story=to_json(replace(story, party=party.name)),
        before=before and to_json(before),
        **counts,
    )
    entry.parties.add(party)
    add_visits(party, entry, story)
    return entry


def amend(entry: Entry, story: Story) -> None:
    """Its readers hear of it only if its words have changed."""
    if story != from_json(Story, entry.story):
        entry.story, entry.told_at = to_json(story), timezone.now()
    entry.save()


def remark(
    party: Party, kind: Entry.Kind, text: str, by: User | None, before: Before | None = None, reason: str = ""
) -> Entry:
    return write(party, kind, Story(remarks=(text,), narration=reason), by, before)


def keep_words(party: Party, orders: Orders, why: str, *, message: str = "", reply: str = "") -> None:
    """Put in the log what was written with orders that are going, less what lives on in `message` and `reply`."""
    story = Story(
        remarks=(why,),
        message="" if orders.message in message else orders.message,
        reply="" if orders.reply in reply else orders.reply,
    )
    if story.message or story.reply:
        # Like a rewound turn, it is something that did not happen.
        write(party, Entry.Kind.TURN, story, orders.author, None, is_rewound=True)


def share_log(source: Party, target: Party) -> None:
    target.entries.add(*source.entries.only("id"))
    target.notes.add(*source.notes.only("id"))
    target.shares.add(*source.shares.only("id"))
