"""Resolving one party's turn: the GM's preview and confirmation, or a player's one click where that is allowed."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.turns.situation import Ruling
from planner.forms.typed import revision_of
from planner.models import Draft, Party
from planner.queries.marks import digest
from planner.queries.turns.by_post import turn_statuses
from planner.queries.turns.drafts import course_mark, narration_mark, ruling_to_keep
from planner.queries.turns.judging import are_waiting, judge, open_orders
from planner.queries.turns.party_time import is_told
from planner.queries.turns.turn_states import PlayerAction, check_settings_allow
from planner.services.log.entries import AlreadyDone
from planner.services.turns import resolving
from planner.services.writing import writing
from planner.views.callers import caller
from planner.views.htmx import go_to
from planner.views.turns.ruling_page import RulingCase, RulingPage


def _case(party: Party) -> RulingCase:
    orders = open_orders(party)
    if orders is None:
        raise Refused(f"{party.name} has no orders waiting.")
    outcome_of = partial(judge, party, orders)
    saved, context = Ruling(), {}
    if draft := Draft.objects.filter(party=party).first():
        saved, context = ruling_to_keep(draft, orders), {"narrated": narration_mark(draft)}
    # With dice, a ruling can lead to rolls that the plain turn never makes, so its outcome cannot stand for them.
    rolled = (one.basis for one in turn_statuses(party.campaign, party) if one.dice)
    basis = next(rolled, None) or digest(party.revision, outcome_of(Ruling()))
    return RulingCase(outcome_of, basis, course_mark(orders), saved, context)


_PAGE = RulingPage(_case, "turns/resolve.html", "turns/preview_update.html")


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, *access.party(caller(request), party_id, gm=True))


@require_POST
def preview(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, *access.party(caller(request), party_id, gm=True))


@require_POST
def confirm(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    try:
        # No roll may change between the check against the preview and the turn itself.
        with writing(party.campaign, party.campaign, party):
            if party.revision != revision_of(request.POST) and not are_waiting(open_orders(party), party):
                raise AlreadyDone(f"The orders of {party.name} were already resolved, or are no longer waiting.")
            if ruling := _case(party).agreed_ruling(request.POST):
                resolving.resolve(party, party.revision, ruling, viewer.user, request.POST.get("narrated", ""))
        if ruling is None:
            return _PAGE.show(request, viewer, party)
        messages.success(request, f"Resolved the turn of {party.name}.")
    except AlreadyDone as refusal:
        if not is_told(party, request.POST.get("narration", "")):
            return _PAGE.show(request, viewer, party, refusal=f"{refusal} Your narration is still here, unpublished.")
        messages.info(request, str(refusal))
    except Refused:
        return _PAGE.show(request, viewer, party)
    return go_to(request, reverse("log", args=[party.id]))


@require_POST
def resolve_own(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    check_settings_allow(viewer.campaign, PlayerAction.RESOLVE, is_gm=viewer.is_gm)
    try:
        resolving.resolve(party, revision_of(request.POST), Ruling(), viewer.user)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return go_to(request, reverse("log", args=[party.id]))
