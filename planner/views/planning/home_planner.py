"""Trying a route before setting out: on what home or a past expedition knows, with any travellers."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Viewer
from planner.core.travel.party import MAX_MOVERS
from planner.models import Party, Sheet
from planner.queries.day.settings import day_settings_of
from planner.queries.fog.knowledge import party_view
from planner.queries.parties.sheets import sheets_of
from planner.queries.planning.odds import party_conditions
from planner.queries.turns.judging import next_dawn
from planner.views.callers import caller
from planner.views.planning.free_planner import beginning_with, free_planner


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    known = party_view(party)
    query = beginning_with(request.GET, known.map.address(party.hex), known.rules, lambda: _likely_to_go(viewer, party))
    about = {
        "viewer": viewer,
        "known_to": party,
        "card_url": reverse("party-hex", args=[party.id]),
        "drawing_url": reverse("party-drawing", args=[party.id]),
    }
    dice = day_settings_of(viewer.campaign), lambda: party_conditions(party, next_dawn(party, ()).momentum)
    return free_planner(request, query, known.ground, "planning/home_page.html", about, dice=dice)


def _likely_to_go(viewer: Viewer, party: Party) -> list[Sheet]:
    """The user's own characters, with their mounts."""
    sheets = sheets_of(party)
    own = [sheet for sheet in sheets if sheet.owner_id == viewer.user.id][: MAX_MOVERS // 2]
    return [sheet for sheet in sheets if sheet in own or any(one.rides_id == sheet.id for one in own)]
