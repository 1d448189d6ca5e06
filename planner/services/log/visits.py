"""Keeping the table of visits, which is made from the entries' stories."""

from itertools import groupby
from operator import itemgetter
from typing import Any

from planner.core.day.state import DayState
from planner.core.turns.steps import steps_of
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Party, Visit
from planner.queries.day.settings import astray_of


def add_visits(party: Party, entry: Entry, story: Story) -> None:
    """With the party as the entry leaves it."""
    steps = steps_of([(entry.id, story)], astray_of(party))
    Visit.objects.bulk_create(Visit(map_id=party.map_id, **step.columns) for step in steps)


def fill_in_visits(campaign: Any) -> None:
    """For a campaign from a version that kept none. A migration calls it too, so it names no model."""
    if campaign.maps.filter(visits__isnull=False).exists():
        return
    lost = {party.id: (party.map_id, from_json(DayState, party.day_state).astray) for party in campaign.parties.all()}
    for stored in campaign.maps.all():
        entries = campaign.entries.filter(map=stored, is_rewound=False).order_by("party", "created", "revision")
        for party_id, rows in groupby(entries.values_list("party", "id", "story").iterator(), key=itemgetter(0)):
            map_id, astray = lost.get(party_id, (None, None))
            stories = ((entry_id, from_json(Story, story)) for _, entry_id, story in rows)
            steps = steps_of(stories, astray if map_id == stored.id else None)
            stored.visits.bulk_create(stored.visits.model(map=stored, **step.columns) for step in steps)
