"""Playing at the table, and correcting, as those pages do."""

import re
from decimal import Decimal
from html import unescape

from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Item, Orders
from planner.queries.fog.knowledge import knowledge_of
from planner.queries.turns.judging import turn_clock_of
from tests.parties.sheet_pages import carried, fresh, send


def move(user, party, do, **more):
    return send(user, "table-move", party, **{"do": do, "revision": fresh(party).revision, **more})


def walk(user, party, *hexes):
    return [move(user, party, "step", to=f"{column},{row}") for column, row in hexes][-1]


def wait(user, party, days):
    return [move(user, party, "wait") for _ in range(days)][-1]


def correct(user, name, party, **typed):
    return send(user, name, party, **{"revision": fresh(party).revision, **typed})


def words(response):
    assert response.status_code == 200
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def rations(sheet, count):
    return Item.objects.create(sheet=sheet, name="Rations", count=count, load=Decimal("0.01"), supply="food")


def stories(party):
    return [from_json(Story, entry.story) for entry in party.entries.order_by("created")]


def days_left(party):
    return turn_clock_of(fresh(party), party.sheets.all()).days_left


def state_of(party):
    """All that a rewind should put back."""
    party = fresh(party)
    known = [knowledge_of(stored, party) for stored in party.campaign.maps.all()]
    return (
        (party.map_id, party.hex, party.day, party.days_unfed, turn_clock_of(party, party.sheets.all())),
        [(sheet.days_spent, carried(sheet)) for sheet in party.sheets.all()],
        [(part.corner, part.sight.tolist(), part.facts) for part in known],
        list(Orders.objects.filter(party=party).values("status", "waypoints", "message", "author")),
    )
