from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from planner import access
from planner.access import Seat
from planner.core.errors import Refused
from planner.core.text.names import checked_name
from planner.forms.planning.party_trip import journey_of
from planner.forms.planning.trip import Journey
from planner.models import Party, SavedPlan
from planner.queries.fog.knowledge import outlook
from planner.services.planning.saved_plans import delete_plan, save_plan


def plans_in_view(seat: Seat, party: Party) -> list[SavedPlan]:
    plans = party.map.plans.select_related("author", "party")
    return list(plans if seat.campaign.parties_see_each_other else plans.filter(party=party))


@require_POST
def save(request: HttpRequest, party_id: str) -> HttpResponse:
    seat, party = access.party(request, party_id)
    known, name = outlook(party).map, request.POST.get("plan_name", "")
    try:
        journey = journey_of(party, request.POST, known)
        if not journey.is_ready:
            raise Refused("There is nothing to save yet. Pick a goal first.")
        trip = journey.trip(known, ())
        stored = Journey.of_trip(trip.checked_stops(known), trip.avoid, trip.rest_every, trip.mode)
        stored.roads, stored.route = journey.roads, str(trip.track or "")
        save_plan(party, checked_name(name), urlencode(stored.query(), safe=","), seat.user)
    except Refused as refusal:
        return _list(request, seat, party, {"plan_refusal": str(refusal), "plan_name": name})
    return _list(request, seat, party, {})


@require_POST
def delete(request: HttpRequest, party_id: str, plan_id: str) -> HttpResponse:
    seat, party = access.party(request, party_id)
    plan = get_object_or_404(party.plans, id=plan_id)
    if not seat.is_gm and plan.author_id != seat.user.id:
        raise PermissionDenied("Only its author or a GM can delete a plan.")
    delete_plan(party, plan)
    return _list(request, seat, party, {})


def _list(request: HttpRequest, seat: Seat, party: Party, more: dict[str, Any]) -> HttpResponse:
    context = {"seat": seat, "party": party, "plans": plans_in_view(seat, party), **more}
    return render(request, "planning/saved_plans.html", context)
