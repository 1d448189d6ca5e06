"""The planner for a campaign's party: from where it stands, on what it knows. A GM who opens it sees as it does."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Viewer
from planner.core.text.figures import counted
from planner.core.travel.itinerary import Itinerary
from planner.forms.planning.party_trip import trip_form_of
from planner.models import Party, Sheet
from planner.queries.day.settings import day_settings_of
from planner.queries.fog.knowledge import party_view
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.parties.supplies import days_in_hand
from planner.queries.planning.odds import party_conditions
from planner.queries.planning.true_cost import true_cost
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, next_dawn
from planner.views.callers import caller
from planner.views.htmx import go_to, wants_fragment
from planner.views.maps.picture_tiles import party_source
from planner.views.parties.expeditions import home_page
from planner.views.planning import odds
from planner.views.planning.answering import answer, map_drawing, respond
from planner.views.planning.saved_plans import plans_in_view
from planner.views.turns.orders import status_context


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return party_planner(request, *access.party(caller(request), party_id))


@require_safe
def drawing(request: HttpRequest, party_id: str) -> HttpResponse:
    _, party = access.party(caller(request), party_id)
    known = party_view(party)
    return map_drawing(known.ground, known.map.sight, party_source(party, reverse("party-picture", args=[party.id])))


def party_planner(request: HttpRequest, viewer: Viewer, party: Party) -> HttpResponse:
    if not party.is_afield:
        # A planner that was left open asks for a fragment.
        return (
            go_to(request, party.get_absolute_url()) if wants_fragment(request) else home_page(request, viewer, party)
        )
    known, sheets, rules = party_view(party), sheets_of(party), rules_of(viewer.campaign)
    members, trip_form = movers(sheets), trip_form_of(party, request.GET, known.map)
    if not wants_fragment(request):
        trip_form.renumber(known.map.numbering)
    dawn = next_dawn(party, sheets)
    answered = answer(request.GET, known.ground, trip_form, lambda: members, dawn, party.day)
    context, itinerary = answered.context, answered.itinerary
    context |= {
        "viewer": viewer,
        "party": party,
        "result_template": "planning/party_result.html",
        "card_url": reverse("party-hex", args=[party.id]),
        "export_url": reverse("export-plan", args=[party.id]),
        "burdens": [(mover, rules.burden(mover, members)) for mover in members],
        "rules": rules,
    }
    context |= odds.offer(day_settings_of(viewer.campaign), lambda: party_conditions(party, dawn.momentum))
    if trip_form.has_left_stops:
        context["journey_changed"] = True
    context["route"] |= {"parties": _neighbours(viewer, party), "mark": known.mark}
    if itinerary and answered.trip:
        guessed = context["route"]["guessed"] = [at for at in itinerary.path[1:] if not known.map.is_known(at)]
        context["guess"] = _guess(itinerary, len(guessed))
        context |= _dates(party, sheets, itinerary)
        if viewer.is_gm:
            context["truth"] = true_cost(party, sheets, itinerary.course, answered.trip.rest_every, answered.trip.mode)
    if not wants_fragment(request):
        context |= status_context(viewer, party, sheets, known.map)
        context |= {"drawing_url": reverse("party-drawing", args=[party.id])}
        context["plans"] = plans_in_view(viewer, party)
    return respond(request, answered, "planning/party_page.html")


def _neighbours(viewer: Viewer, party: Party) -> list[dict[str, Any]]:
    """What the party is shown of the others, whoever is looking. A lost one is where it believes that it is."""
    if not viewer.campaign.parties_see_each_other:
        return []
    return [{"hex": other.hex, "name": other.name} for other in party.map.parties.on_the_map().exclude(id=party.id)]


def _guess(itinerary: Itinerary, guessed: int) -> str:
    if not guessed:
        return ""
    steps = len(itinerary.path) - 1
    return (
        f"{max(100 * guessed // steps, 1)}% of this route is a guess:"
        f" {guessed} of its {counted(steps, 'hex', 'hexes')}, drawn dashed,"
        f" and counted as {itinerary.costs.ground.rules.unexplored_like} until explored."
    )


def _dates(party: Party, sheets: Sequence[Sheet], itinerary: Itinerary) -> dict[str, Any]:
    calendar, length = calendar_of(party.campaign), len(itinerary.days)

    def date(day: int) -> str:
        return calendar.full_date(party.day + day)

    arrives = max((day.number for day in itinerary.days if day.strides), default=0)
    shortages = [
        f"The {supply} lasts for only {counted(days, 'day')}, and runs out on {date(days + 1)}."
        if days
        else f"The party has too little {supply} for even one day."
        for supply, days in days_in_hand(party, sheets).items()
        if days < length
    ]
    arrival = f"Arrives on {date(arrives)}." if arrives else f"Stays until the end of {date(length)}." if length else ""
    return {"arrival": arrival, "shortages": shortages}
