"""Dash and chase. The address holds the whole chase, which is replayed for each request."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import push_url, replace_url

from planner import access, builtin
from planner.core.chase.odds import odds
from planner.core.errors import Refused
from planner.core.rules.mechanics.chases import Chases
from planner.forms.chase.chase_examples import example, for_party
from planner.forms.chase.chase_progress import ChaseProgress
from planner.forms.chase.chase_setup import Setup
from planner.models import Party
from planner.queries.chases import is_in_log, movers_with_items
from planner.queries.marks import digest
from planner.queries.rules.campaign_rules import rules_of
from planner.services.chases import post_chase
from planner.views.callers import caller
from planner.views.chase.chase_panels import note_text, odds_panel, play_panel, setup_panel
from planner.views.htmx import varying_by_fragment, wants_fragment


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    rules = next(rules for rules in map(builtin.rules, builtin.GAMES) if isinstance(rules, Chases))
    return _answer(request, rules, example, {})


@require_safe
def party_page(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    rules = rules_of(viewer.campaign)
    if not isinstance(rules, Chases):
        return redirect("chase")
    return _answer(request, rules, lambda: for_party(movers_with_items(party), rules), {"viewer": viewer}, party)


@require_POST
def post(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    rules, setup, progress = (
        rules_of(viewer.campaign),
        Setup.from_query(request.POST),
        ChaseProgress.from_query(request.POST),
    )
    if not isinstance(rules, Chases):
        return redirect("chase")
    try:
        play = progress.play(setup.terms(rules))
        if not play.is_over:
            raise Refused("The chase is not over yet. Play it to the end, then post it.")
        post_chase(party, note_text(play, progress), viewer.user)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect(f"{reverse('party-chase', args=[party.id])}?{urlencode(_fields(setup, progress))}")


def _answer(
    request: HttpRequest,
    rules: Chases,
    first_setup: Callable[[], Setup],
    context: dict[str, Any],
    party: Party | None = None,
) -> HttpResponse:
    query, command = request.GET, request.GET.get("do", "")
    setup = Setup.from_query(query) if query.keys() & {"name", "catch"} else first_setup()
    progress, play = ChaseProgress.from_query(query), None
    try:
        progress.keep_past(setup)
        setup.edit(command.split(), rules, progress.so_far(rules) if command.startswith("add ") else None)
        setup.group_by_side()
        terms = setup.terms(rules)
        try:
            progress.advance(command, query, terms)
            progress.keep_past(setup)
        finally:
            play = progress.play(terms)
    except Refused as refusal:
        context["refusal"] = str(refusal)
    if command == "odds" and play:
        rolls = [] if play.is_over else [check for turn in play.turns for check, _ in turn.checks]
        found = odds(
            play.terms, progress.orders, {check.due: check.roll for check in rolls if check.roll}, play.earlier
        )
        return render(request, "chase/odds.html", odds_panel(found, play))

    progress.is_playing = progress.is_playing and play is not None
    fields = _fields(setup, progress)
    context |= {"party": party, "play": play, "progress": progress, "fields": fields, "address": urlencode(fields)}
    if play and progress.is_playing:
        context |= play_panel(play)
        context["is_posted"] = party and play.is_over and is_in_log(party, note_text(play, progress))
    else:
        context |= setup_panel(setup, rules, play)
    context["edition"] = digest(fields, context.get("is_posted"), party and party.campaign.rules)
    if command and not wants_fragment(request) and "refusal" not in context:
        return redirect(f"{request.path}?{context['address']}")
    response = render(request, "chase/page.html", context)
    if wants_fragment(request) and context["address"] != urlsplit(request.headers.get("HX-Current-URL", "")).query:
        (push_url if command else replace_url)(response, f"{request.path}?{context['address']}")
    if wants_fragment(request) and not command and not progress.is_playing:
        # The fields stay as they are, since someone may be typing in one.
        response["HX-Retarget"], response["HX-Reselect"] = "#verdict", "#verdict > *"
        response["HX-Reswap"] = "innerHTML"
    elif command in ("start", "edit") and play:
        response["HX-Reswap"] = "innerHTML show:window:top"
    return varying_by_fragment(response)


def _fields(setup: Setup, progress: ChaseProgress) -> list[tuple[str, str]]:
    return [*progress.query(), *progress.dice_query(), *setup.query()]
