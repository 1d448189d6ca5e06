"""Resolving one party's turn: the GM's preview and confirmation, or a player's one click where that is allowed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.turns.situation import Ruling
from planner.forms.turns.ruling_case import case_of_orders
from planner.forms.typed import revision_of
from planner.models import Party
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.party_time import is_told
from planner.queries.turns.turn_states import PlayerAction, check_settings_allow
from planner.services.log.entries import AlreadyDone
from planner.services.turns import resolving
from planner.views.callers import caller
from planner.views.htmx import go_to
from planner.views.turns.ruling_page import RulingPage

_PAGE = RulingPage(case_of_orders, "turns/resolve.html", "turns/preview_update.html")


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, *access.party(caller(request), party_id, gm=True))


@require_POST
def preview(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, *access.party(caller(request), party_id, gm=True))


@require_POST
def confirm(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)

    def agreed_ruling() -> Ruling | None:
        return case_of_orders(party).agreed_ruling(request.POST)

    try:
        revision, narrated = revision_of(request.POST), request.POST.get("narrated", "")
        if not resolving.confirm(party, revision, agreed_ruling, viewer.user, narrated):
            return _PAGE.show(request, viewer, party)
        resolved = "turn" if rules_of(party.campaign).has_turns else "orders"
        messages.success(request, f"Resolved the {resolved} of {party.name}.")
    except AlreadyDone as refusal:
        if not is_told(party, request.POST.get("narration", "")):
            return _PAGE.show(request, viewer, party, refusal=f"{refusal} Your narration is still here, unpublished.")
        messages.info(request, str(refusal))
    except Refused:
        return _PAGE.show(request, viewer, party)
    return _to_what_happened(request, party)


@require_POST
def resolve_own(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    check_settings_allow(viewer.campaign, PlayerAction.RESOLVE, is_gm=viewer.is_gm)
    try:
        resolving.resolve(party, revision_of(request.POST), Ruling(), viewer.user)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return _to_what_happened(request, party)


def _to_what_happened(request: HttpRequest, party: Party) -> HttpResponse:
    return go_to(request, reverse("log", args=[party.id]) + "#latest")
