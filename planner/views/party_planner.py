"""The planner for a campaign's party: from where it stands, on what it knows. A GM who opens it sees as it does."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Seat
from planner.core.account import Account
from planner.core.figures import counted
from planner.core.itinerary import Itinerary, Outset
from planner.core.pace import pace_table
from planner.core.walking import walk
from planner.forms.journey import Journey
from planner.models import Party
from planner.queries.knowledge import ground_underfoot, outlook
from planner.queries.parties import movers, sheets_of
from planner.queries.rules import rules_of
from planner.queries.turns import next_dawn
from planner.views.htmx import wants_fragment
from planner.views.planning import answer, map_drawing, respond
from planner.views.saved_plans import plans_in_view


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return party_planner(request, *access.party(request, party_id))


@require_safe
def drawing(request: HttpRequest, party_id: str) -> HttpResponse:
    known = outlook(access.party(request, party_id)[1])
    return map_drawing(known.ground, known.map.sight)


def party_planner(request: HttpRequest, seat: Seat, party: Party) -> HttpResponse:
    known, sheets = outlook(party), sheets_of(party)
    members, outset = movers(sheets), next_dawn(party, sheets)
    journey = Journey.of_party(request.GET, known.map.address(party.hex))
    answered = answer(request.GET, known.ground, journey, lambda: members, outset)
    context, itinerary = answered.context, answered.itinerary
    context |= {"seat": seat, "party": party, "result_template": "planner/party_result.html"}
    context["route"]["parties"] = _neighbours(seat, party)
    if itinerary and answered.trip:
        context["route"]["guessed"] = [at for at in itinerary.path[1:] if not known.map.is_known(at)]
        context["guess"] = _guess(itinerary, len(context["route"]["guessed"]))
        if seat.is_gm:
            context["truth"] = _true_cost(party, itinerary, answered.trip.rest_every, outset)
    if not wants_fragment(request):
        rules = rules_of(seat.campaign)
        context |= {
            "tab": "party",
            "drawing_url": reverse("party-drawing", args=[party.id]),
            "burdens": [(mover, rules.burden(mover, members)) for mover in members],
            "free_burden": rules.free_burden,
            "plans": plans_in_view(seat, party),
        }
    return respond(request, answered, "planner/party_page.html")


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


def _true_cost(party: Party, planned: Itinerary, rest_every: int | None, outset: Outset) -> str:
    pace = pace_table(ground_underfoot(party), tuple(planned.pace.travellers), planned.pace.leftover)
    return Account(walk(pace, planned.course, rest_every, outset)).outcome()
