"""A party's orders, as its planner shows them, and the buttons that change them."""

from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from planner import access
from planner.access import Viewer
from planner.core.errors import Refused
from planner.core.map.hexmap import HexMap
from planner.core.travel.course import stops_of
from planner.forms.planning.party_trip import trip_form_of
from planner.forms.planning.trip import TripForm
from planner.forms.typed import revision_of
from planner.models import Orders, Party, Sheet
from planner.models.orders import MAX_TEXT
from planner.queries.fog.knowledge import party_view
from planner.queries.hexes.links import HexLinks
from planner.queries.log.latest_turn import unread_turn
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, may_begin_a_turn, next_dawn, open_orders, turn_clock_of
from planner.queries.turns.orders import orders_in_words
from planner.queries.turns.turn_states import TurnState, allowed_actions, turn_state
from planner.services.turns import orders as service
from planner.views.callers import caller
from planner.views.planning.advice import route_to_keep


def status_context(viewer: Viewer, party: Party, sheets: Sequence[Sheet], known: HexMap) -> dict[str, Any]:
    orders, dawn = open_orders(party), next_dawn(party, sheets)
    context: dict[str, Any] = {
        "viewer": viewer,
        "party": party,
        "date": calendar_of(viewer.campaign).full_date(party.day + 1),
        "dawn": dawn,
        "has_played": not may_begin_a_turn(party) and turn_clock_of(party, sheets).days_left <= 0,
        "orders": orders,
        "may": {action.name.lower() for action in allowed_actions(party, is_gm=viewer.is_gm)},
        "happened": unread_turn(party, viewer),
        "links": HexLinks.of(party),
        "is_being_resolved": turn_state(party) is TurnState.RESOLVING,
    }
    if orders and orders.start_from(party):
        question = TripForm.of_trip(stops_of(orders.course), orders.avoided_hexes, orders.rest_every, orders.mode)
        if orders.status != Orders.Status.HALTED:
            question.route = route_to_keep(orders.course, question, party_view(party).ground, movers(sheets), dawn)
        context |= {
            "are_current": True,
            "gist": orders_in_words(orders, known, rules_of(viewer.campaign)),
            "question": urlencode(question.query(), safe=","),
        }
    return context


@require_safe
def party_status(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    return render(
        request, "turns/orders/live.html", status_context(viewer, party, sheets_of(party), party_view(party).map)
    )


@require_POST
def send(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)

    def act() -> None:
        known = party_view(party)
        trip_form = trip_form_of(party, request.POST, known.map)
        message, keeps_message = _text(request, "message"), bool(request.POST.get("keeps_message"))
        if not trip_form.is_ready and (not message or any(stop.at.strip() for stop in trip_form.stops[1:])):
            raise Refused("There is no plan to send yet. Pick a goal on the map, or send a message alone to stay here.")
        trip = trip_form.trip(known.map, movers(sheets_of(party)))
        deliver = service.send_trip if trip_form.is_ready else service.send_message
        deliver(party, revision_of(request.POST), trip, message, viewer.user, keeps_message=keeps_message)

    return _attempt(request, act)


@require_POST
def send_again(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    return _attempt(
        request, lambda: service.send_again(party, revision_of(request.POST), _text(request, "message"), viewer.user)
    )


@require_POST
def withdraw(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    return _attempt(request, lambda: service.withdraw(party, revision_of(request.POST), viewer.user))


@require_POST
def answer(request: HttpRequest, party_id: str) -> HttpResponse:
    _, party = access.party(caller(request), party_id, gm=True)
    returns = "returns" in request.POST
    return _attempt(
        request, lambda: service.answer(party, revision_of(request.POST), _text(request, "reply"), returns=returns)
    )


def _text(request: HttpRequest, key: str) -> str:
    text = request.POST.get(key, "").replace("\0", "").strip()
    if len(text) > MAX_TEXT:
        raise Refused(f"A {key} has {MAX_TEXT:,} letters at most.")
    return text


def _attempt(request: HttpRequest, act: Callable[[], None]) -> HttpResponse:
    """Whatever shows orders looks again afterwards. What was typed is left where it is."""
    try:
        act()
        response = trigger_client_event(HttpResponse(), "orders:done")
    except Refused as refusal:
        response = render(request, "turns/orders/refusal.html", {"refusal": refusal})
    return trigger_client_event(response, "orders:changed")
