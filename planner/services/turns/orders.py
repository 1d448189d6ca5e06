"""Orders are routed on the party's knowledge, whoever writes them."""

from collections.abc import Iterable
from dataclasses import replace

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.course import Course, has_more
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.travel_mode import TravelMode
from planner.core.travel.trip import Stop, Trip
from planner.core.travel.walking import walk
from planner.models import Orders, Party, User
from planner.models.orders import MAX_TEXT
from planner.queries.fog.knowledge import party_view
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.planning.party_plans import plan_for
from planner.queries.turns.judging import are_waiting, next_dawn, open_orders
from planner.queries.turns.turn_states import PlayerAction, check_may
from planner.services.log.entries import advance, check_revision, keep_words
from planner.services.news.announcing import announce_orders
from planner.services.writing import writing


def send_trip(party: Party, revision: int, trip: Trip, message: str, by: User, *, keeps_message: bool = False) -> None:
    """By the route that a plan of it takes. The open orders' message goes with them only if that is asked."""
    course = plan_for(party, trip).course
    if keeps_message and (earlier := open_orders(party)):
        message = _joined(earlier.message, message)
    send(party, revision, course, trip.avoid, trip.rest_every, trip.mode, message, by)


def send_message(
    party: Party, revision: int, trip: Trip, message: str, by: User, *, keeps_message: bool = False
) -> None:
    """With nowhere to go, the party stays: for a day or, by post, for the turn. Orders that are waiting still stand."""
    orders = open_orders(party)
    if orders and are_waiting(orders, party):
        _send_as_they_are(orders, party, revision, _joined(orders.message if keeps_message else "", message), by)
        return
    nights = next_dawn(party, party.sheets.all()).days_left if party.campaign.is_by_post else 1
    send_trip(
        party, revision, replace(trip, stops=(Stop(party.hex, nights),)), message, by, keeps_message=keeps_message
    )


def _joined(*messages: str) -> str:
    text = "\n\n".join(dict.fromkeys(filter(None, messages)))
    if len(text) > MAX_TEXT:
        raise Refused(f"A message has {MAX_TEXT:,} letters at most. Leave out the earlier one.")
    return text


def send(
    party: Party,
    revision: int,
    course: Course,
    avoid: Iterable[Hex],
    rest_every: int | None,
    mode: TravelMode,
    message: str,
    by: User,
) -> None:
    """They take the place of any that are open. The GM's reply to those stays with them, unless the party has moved."""
    if not has_more(course):
        raise Refused("These orders go nowhere and stay no night. Pick a goal, or give some nights.")
    known, sheets = party_view(party), sheets_of(party)
    costs = cost_table_of(known.ground, movers(sheets), mode)
    planned = walk(costs, course, rest_every, next_dawn(party, sheets))
    if planned.blocked:
        raise Refused(f"{ItineraryText(planned).halt()} Plan another way.")
    with writing(party.campaign, party):
        check_revision(party, revision)
        check_may(by, PlayerAction.SEND_ORDERS, party)
        reply = ""
        if earlier := open_orders(party):
            reply = earlier.reply if earlier.start_from(party) else ""
            keep_words(party, earlier, "These orders were replaced.", message=message, reply=reply)
            earlier.delete()
        orders = Orders.objects.create(
            party=party,
            map_id=party.map_id,
            author=by,
            status=Orders.Status.WAITING,
            waypoints=course,
            avoid=sorted(avoid),
            rest_every=rest_every,
            boat=mode.boat or "",
            options=dict(mode.options),
            planned=ItineraryText(planned).summary(),
            planned_camps=[day.camp for day in planned.days],
            message=message,
            reply=reply,
        )
        advance(party)
        announce_orders(party, orders)


def send_again(party: Party, revision: int, message: str, by: User) -> None:
    """Send the open orders as they are: what was left of the last ones, or ones that were returned."""
    check_revision(party, revision)
    orders = _open(party)
    if not orders.start_from(party):
        raise Refused("The party has moved since these orders were made. Plan again from where it stands.")
    _send_as_they_are(orders, party, revision, _joined(orders.message, message), by)


def _send_as_they_are(orders: Orders, party: Party, revision: int, message: str, by: User) -> None:
    send(party, revision, orders.course, orders.avoided_hexes, orders.rest_every, orders.mode, message, by)


def withdraw(party: Party, revision: int, by: User) -> None:
    with writing(party.campaign, party):
        check_revision(party, revision)
        check_may(by, PlayerAction.WITHDRAW_ORDERS, party)
        _open(party).delete()
        advance(party)


def answer(party: Party, revision: int, reply: str, *, returns: bool) -> None:
    with writing(party.campaign, party):
        check_revision(party, revision)
        orders = _open(party)
        keep_words(party, orders, "The GM changed the reply.", message=orders.message, reply=reply)
        orders.reply = reply
        if returns:
            orders.status = Orders.Status.RETURNED
        orders.save()
        advance(party)


def _open(party: Party) -> Orders:
    if orders := open_orders(party):
        return orders
    raise Refused(f"{party.name} has no orders.")
