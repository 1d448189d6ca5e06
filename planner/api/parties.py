from typing import Literal

from django.http import HttpRequest
from ninja import Router

from planner import access, models
from planner.access import Viewer
from planner.api.callers import reader
from planner.api.shapes import Answer, Pair, examples
from planner.core.map.hexmap import HexMap
from planner.core.travel.course import stops_of
from planner.queries.day.settings import true_hex
from planner.queries.fog.knowledge import party_view
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, next_dawn, open_orders
from planner.queries.turns.orders import orders_in_words
from planner.queries.turns.party_time import today
from planner.queries.turns.turn_states import PlayerAction, allowed_actions

router = Router(tags=["Parties"])


class OrderedStop(Answer):
    at: Pair
    nights: int


class Orders(Answer):
    status: Literal["waiting", "returned", "offered", "halted"]
    """Only `waiting` ones can be resolved. The GM sends back `returned` ones. The others are what was left of the
    last ones, which `halted` if the way was barred. To go on with any of these, send orders with their stops."""
    summary: str
    stops: list[OrderedStop]
    """The first is where the party stands."""
    message: str
    reply: str
    """The GM's."""


class Party(Answer):
    id: str
    name: str
    campaign_id: str
    revision: int
    """It rises with each change to the party's orders or its log's entries. Send it with orders, and to resolve."""
    hex: Pair
    """Where it believes that it is, as [column, row]."""
    place: str
    """The same, in words."""
    true_hex: Pair | None
    """Where it really is, which differs while it is lost. Null for a player."""
    day: int
    """The day that is under way, or about to begin."""
    date: str
    turn: int
    """The turn in which orders would begin."""
    days_left: int
    """Of that turn."""
    may_send_orders: bool
    orders: Orders | None

    model_config = examples(
        {
            "id": "5d0c1f7a9e3b2c48",
            "name": "The Lanterns",
            "campaign_id": "b227a966557fa127",
            "revision": 4,
            "hex": [12, 7],
            "place": "Eastgate (12,7)",
            "true_hex": None,
            "day": 8,
            "date": "day 8",
            "turn": 2,
            "days_left": 7,
            "may_send_orders": True,
            "orders": None,
        }
    )


class Item(Answer):
    name: str
    count: int
    load: float
    """Of one, in the game's unit."""


class Sheet(Answer):
    id: str
    name: str
    kind: str
    player: str | None
    """A username. Null for an animal, or a character that the GM plays."""
    rides: str | None
    """The name of its mount."""
    figures: dict[str, float | None]
    """Those that the game asks for, such as `strength_bonus`."""
    load: float
    """Of all its items."""
    items: list[Item]


@router.get("/parties/{slug:party_id}", response=Party)
def get_party(request: HttpRequest, party_id: str) -> Party:
    """Where and when a party of yours stands, its open orders, and the `revision` that a write needs."""
    return party_answer(*access.party(reader(request), party_id))


@router.get("/parties/{slug:party_id}/sheets", response=list[Sheet])
def list_sheets(request: HttpRequest, party_id: str) -> list[Sheet]:
    """The characters and animals of a party that you may see, with what they carry."""
    viewer, party = access.party(reader(request), party_id, to_look=True)
    sheets, rules = sheets_of(party), rules_of(viewer.campaign)
    return [
        Sheet(
            id=sheet.id,
            name=sheet.name,
            kind=sheet.kind,
            player=sheet.owner.username if sheet.owner else None,
            rides=mover.rides,
            figures={stat.key: None if value is None else float(value) for stat, value in rules.figures_of(mover)},
            load=float(mover.load),
            items=[Item(name=item.name, count=item.count, load=float(item.load)) for item in sheet.items.all()],
        )
        for sheet, mover in zip(sheets, movers(sheets), strict=True)
    ]


def party_answer(viewer: Viewer, party: models.Party) -> Party:
    known, dawn = party_view(party).map, next_dawn(party, party.sheets.all())
    return Party(
        id=party.id,
        name=party.name,
        campaign_id=party.campaign_id,
        revision=party.revision,
        hex=party.hex,
        place=known.describe(party.hex),
        true_hex=true_hex(party) if viewer.is_gm else None,
        day=today(party),
        date=calendar_of(viewer.campaign).full_date(today(party)),
        turn=dawn.turn,
        days_left=dawn.days_left,
        may_send_orders=PlayerAction.SEND_ORDERS in allowed_actions(party, is_gm=viewer.is_gm),
        orders=_orders(party, known),
    )


def _orders(party: models.Party, known: HexMap) -> Orders | None:
    orders = open_orders(party)
    if orders is None or not orders.start_from(party):
        return None
    return Orders(
        status=orders.status,
        summary=orders_in_words(orders, known, rules_of(party.campaign)),
        stops=[OrderedStop(at=stop.hex, nights=stop.nights) for stop in stops_of(orders.course)],
        message=orders.message,
        reply=orders.reply,
    )
