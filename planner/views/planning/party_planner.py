"""The planner for a campaign's party: from where it stands, on what it knows. A GM who opens it sees as it does."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Seat
from planner.core.text.figures import counted
from planner.core.travel.itinerary import Itinerary
from planner.forms.planning.party_trip import journey_of
from planner.models import Party, Sheet
from planner.queries.fog.knowledge import outlook
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.parties.supplies import days_in_hand
from planner.queries.planning.true_cost import true_cost
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, next_dawn
from planner.views.htmx import wants_fragment
from planner.views.maps.picture_tiles import party_source
from planner.views.planning.answering import answer, map_drawing, respond
from planner.views.planning.saved_plans import plans_in_view
from planner.views.turns.orders import standing_context


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return party_planner(request, *access.party(request, party_id))


@require_safe
def drawing(request: HttpRequest, party_id: str) -> HttpResponse:
    _, party = access.party(request, party_id)
    known = outlook(party)
    return map_drawing(known.ground, known.map.sight, party_source(party, reverse("party-picture", args=[party.id])))


def party_planner(request: HttpRequest, seat: Seat, party: Party) -> HttpResponse:
    known, sheets, rules = outlook(party), sheets_of(party), rules_of(seat.campaign)
    members, journey = movers(sheets), journey_of(party, request.GET, known.map)
    if not wants_fragment(request):
        journey.renumber(known.map.numbering)
    answered = answer(request.GET, known.ground, journey, lambda: members, next_dawn(party, sheets), party.day)
    context, itinerary = answered.context, answered.itinerary
    context |= {
        "seat": seat,
        "party": party,
        "result_template": "planning/party_result.html",
        "export_url": reverse("export-plan", args=[party.id]),
        "burdens": [(mover, rules.burden(mover, members)) for mover in members],
        "rules": rules,
    }
    if journey.has_left_stops:
        context["journey_changed"] = True
    context["route"] |= {"parties": _neighbours(seat, party), "mark": known.mark}
    if itinerary and answered.trip:
        guessed = context["route"]["guessed"] = [at for at in itinerary.path[1:] if not known.map.is_known(at)]
        context["guess"] = _guess(itinerary, len(guessed))
        context |= _dates(party, sheets, itinerary)
        if seat.is_gm:
            context["truth"] = true_cost(party, sheets, itinerary.course, answered.trip.rest_every, answered.trip.mode)
    if not wants_fragment(request):
        context |= standing_context(seat, party, sheets, known.map)
        context |= {"tab": "party", "drawing_url": reverse("party-drawing", args=[party.id])}
        context["plans"] = plans_in_view(seat, party)
    return respond(request, answered, "planning/party_page.html")


def _neighbours(seat: Seat, party: Party) -> list[dict[str, Any]]:
    """What the party is shown of the others, whoever is looking."""
    if not seat.campaign.parties_see_each_other:
        return []
    return [{"hex": other.hex, "name": other.name} for other in party.map.parties.exclude(id=party.id)]


def _guess(itinerary: Itinerary, guessed: int) -> str:
    if not guessed:
        return ""
    steps = len(itinerary.path) - 1
    return (
        f"{max(100 * guessed // steps, 1)}% of this route is a guess:"
        f" {guessed} of its {counted(steps, 'hex', 'hexes')}, drawn dashed,"
        f" and counted as {itinerary.pace.ground.rules.unexplored_like} until explored."
    )


def _dates(party: Party, sheets: Sequence[Sheet], itinerary: Itinerary) -> dict[str, Any]:
    calendar, length = calendar_of(party.campaign), len(itinerary.days)

    def date(day: int) -> str:
        return calendar.full_date(party.day + day)

    arrives = max((day.number for day in itinerary.days if day.strides), default=0)
    shortages = [
        f"The {supply} runs out on {date(days + 1)}: there is enough for {counted(days, 'day')} of these {length}."
        for supply, days in days_in_hand(party, sheets).items()
        if days < length
    ]
    arrival = f"Arrives on {date(arrives)}." if arrives else f"Stays until the end of {date(length)}." if length else ""
    return {"arrival": arrival, "shortages": shortages}
