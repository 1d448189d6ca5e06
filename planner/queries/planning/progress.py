"""How far a party has got since a plan was made."""

from collections.abc import Sequence
from typing import NamedTuple

from planner.core.map.hexes import Hex
from planner.core.travel.course import stops_of
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Orders, Party
from planner.queries.turns.judging import open_orders
from planner.queries.turns.party_time import rewindable_entries


class Progress(NamedTuple):
    """`hexes` are all that it has stood on, in order. `nights_left` are those that its orders still spend here."""

    hexes: list[Hex]
    nights_left: int


def progress_since(party: Party, revision: int) -> Progress | None:
    """None if it has neither moved nor spent a day. What was rewound does not count."""
    if revision >= party.revision:
        return None
    entries = rewindable_entries(party).filter(revision__gt=revision, map=party.map_id).reverse()
    stories = [from_json(Story, story) for story in entries.values_list("story", flat=True)]
    if not stories:
        return None
    hexes = [at for story in stories for day in story.days for at in (day.start, *day.entered)]
    orders = open_orders(party)
    return Progress([*hexes, party.hex], orders.course[0].nights if orders and orders.start_from(party) else 0)


def revision_when_ordered(party: Party, stops: Sequence[Hex]) -> int:
    """For a link that does not say when it was made: if its stops are those of the journey that the party has been
    on in its latest turns, it is as old as those orders. Otherwise it is new."""
    if not stops:
        return party.revision
    for kind, revision, before in rewindable_entries(party).values_list("kind", "revision", "before").iterator():
        if kind != Entry.Kind.TURN or not (before and before.get("orders")):
            break
        ordered = [stop.hex for stop in stops_of(Orders(waypoints=before["orders"]["waypoints"]).course)[1:]]
        if ordered == list(stops):
            return revision - 1
        if ordered and ordered[-1] != stops[-1]:
            break
    return party.revision
