"""Resolving one party's turn: the GM's preview and confirmation, or a player's one click where that is allowed."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.turns import Outcome, Ruling
from planner.forms.rulings import RulingForm
from planner.forms.typed import revision_of
from planner.models import Party
from planner.queries.turns import are_waiting, judge, open_orders
from planner.services import turns
from planner.services.entries import AlreadyDone
from planner.views.htmx import go_to, wants_fragment


def preview_context(
    form: RulingForm, outcome_of: Callable[[Ruling], Outcome], ruling: Ruling | None = None
) -> dict[str, Any]:
    """What `turns/preview.html` shows. `ruling` holds until the form has a valid one of its own."""
    form.offer_stops(outcome_of(Ruling(speed=form.speed_typed())))
    ruling = form.ruling() if form.is_valid() else ruling or Ruling()
    outcome = outcome_of(ruling)
    days = outcome.story.days
    path = [days[0].start, *(at for day in days for at in day.entered)] if days else [outcome.ahead[0].hex]
    route = {
        "stops": [{"hex": path[0], "role": "start", "fixed": True}, {"hex": path[-1], "role": "goal", "fixed": True}],
        "legs": [path],
        "days": [
            {
                "number": day.number,
                "turn": day.turn,
                "hexes": [day.start, *day.entered],
                "camp": (day.start, *day.entered)[-1],
            }
            for day in days
        ],
    }
    return {"form": form, "ruling": ruling, "outcome": outcome, "route": route}


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _preview(request, *access.party(request, party_id, gm=True), None)


@require_POST
def preview(request: HttpRequest, party_id: str) -> HttpResponse:
    return _preview(request, *access.party(request, party_id, gm=True), request.POST)


@require_POST
def confirm(request: HttpRequest, party_id: str) -> HttpResponse:
    seat, party = access.party(request, party_id, gm=True)
    try:
        if party.revision != revision_of(request.POST) and not are_waiting(open_orders(party), party):
            raise AlreadyDone(f"The orders of {party.name} were already resolved, or are no longer waiting.")
        context = _context(party, request.POST)
        if context["form"].errors or context["seen"] != request.POST.get("seen"):
            notice = "" if context["form"].errors else "The orders, a sheet or the map have changed. Check this again."
            return _preview(request, seat, party, request.POST, notice)
        turns.resolve(party, party.revision, context["ruling"], seat.user)
        messages.success(request, f"Resolved the turn of {party.name}.")
    except AlreadyDone as refusal:
        messages.info(request, str(refusal))
    except Refused:
        return _preview(request, seat, party, request.POST)
    return go_to(request, reverse("log", args=[party.id]))


@require_POST
def resolve_own(request: HttpRequest, party_id: str) -> HttpResponse:
    seat, party = access.party(request, party_id)
    if not seat.campaign.players_resolve:
        raise PermissionDenied("In this campaign, a GM resolves the turns.")
    try:
        turns.resolve(party, revision_of(request.POST), Ruling(), seat.user)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return go_to(request, reverse("log", args=[party.id]))


def _context(party: Party, typed: QueryDict | None) -> dict[str, Any]:
    orders = open_orders(party)
    if orders is None:
        raise Refused(f"{party.name} has no orders waiting.")
    context = preview_context(RulingForm(typed), lambda ruling: judge(party, orders, ruling))
    # All that the GM has not chosen. If it is different by the time of Confirm, the preview was of something else.
    unruled = repr((party.revision, judge(party, orders, Ruling())))
    return context | {"orders": orders, "seen": blake2b(unruled.encode(), digest_size=12).hexdigest()}


def _preview(
    request: HttpRequest, seat: access.Seat, party: Party, typed: QueryDict | None, notice: str = ""
) -> HttpResponse:
    try:
        context = _context(party, typed)
    except Refused as refusal:
        context = {"refusal": str(refusal), "form": RulingForm(typed), "route": {}}
    context |= {"seat": seat, "party": party, "notice": notice, "tab": "campaign"}
    return render(request, "turns/preview_update.html" if wants_fragment(request) else "turns/resolve.html", context)
