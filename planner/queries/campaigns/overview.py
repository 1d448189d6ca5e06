"""How a whole campaign stands, in a number of queries that does not grow with its parties. For GMs only."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import F

from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Campaign, CampaignMap, Entry, Orders, Party
from planner.queries.day.lost import parties_to_draw
from planner.queries.day.settings import astray_of
from planner.queries.turns.drafts import true_days_of

_MOST_HAPPENINGS = 5
_TRAIL_DAYS = 7
# Of the newest entries, this many are read.
_MOST_ENTRIES = 100


@dataclass(frozen=True)
class Happening:
    entry: Entry
    party: Party
    story: Story

    @property
    def discoveries(self) -> list[str]:
        return [found for day in self.story.days for found in day.discoveries]


def last_happenings(campaign: Campaign, parties: Sequence[Party]) -> list[Happening]:
    """The latest entry of each of the parties that have done something most recently."""
    by_id = {party.id: party for party in parties}
    entries = campaign.entries.filter(is_rewound=False, party__in=list(by_id)).order_by("-created")
    latest: dict[str, str] = {}
    for party_id, entry_id in entries.values_list("party", "id")[:_MOST_ENTRIES]:
        latest.setdefault(party_id, entry_id)
    shown = entries.filter(id__in=list(latest.values())[:_MOST_HAPPENINGS]).only("party", "kind", "day", "story")
    return [Happening(entry, by_id[str(entry.party_id)], from_json(Story, entry.story)) for entry in shown]


def company_to_draw(stored: CampaignMap, parties: Sequence[Party], orders: Sequence[Orders]) -> dict[str, Any]:
    """For `<hex-map>`: these parties of the map, the ways that they have come, and those that they have ordered."""
    here = {party.id: party for party in parties}
    recent = Entry.objects.filter(party__in=list(here), is_rewound=False, day__gt=F("party__day") - _TRAIL_DAYS)
    newest = list(recent.order_by("-created").values_list("id", flat=True)[:_MOST_ENTRIES])
    trail = [
        [day.start, *day.entered]
        for _, map_id, days in true_days_of(Entry.objects.filter(id__in=newest), here)
        for day in days
        if day.entered and map_id == stored.id
    ]
    ordered = [
        [point.hex for point in one.course]
        for one in orders
        # A lost party's orders lead from where it only believes that it is.
        if one.party_id in here and one.status == Orders.Status.WAITING and not astray_of(one.party)
    ]
    return parties_to_draw(here.values()) | {"trail": trail, "ordered": [way for way in ordered if len(way) > 1]}
