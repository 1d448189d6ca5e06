from typing import Any
from urllib.parse import urlencode

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from planner import access
from planner.access import Viewer
from planner.core.errors import Refused
from planner.core.text.names import checked_name
from planner.forms.planning.party_trip import trip_form_of
from planner.forms.planning.trip import TripForm
from planner.models import Party, SavedPlan
from planner.queries.fog.knowledge import party_view
from planner.services.planning.saved_plans import delete_plan, save_plan
from planner.views.callers import caller


def plans_in_view(viewer: Viewer, party: Party) -> list[SavedPlan]:
    plans = party.map.plans.filter(party__stage=Party.Stage.AFIELD).select_related("author", "party")
    return list(plans if viewer.campaign.parties_see_each_other else plans.filter(party=party))


@require_POST
def save(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    known, name = party_view(party).map, request.POST.get("plan_name", "")
    try:
        trip_form = trip_form_of(party, request.POST, known)
        if not trip_form.is_ready:
            raise Refused("There is nothing to save yet. Pick a goal first.")
        trip = trip_form.trip(known, ())
        stored = TripForm.of_trip(trip.checked_stops(known), trip.avoid, trip.rest_every, trip.mode)
        stored.roads, stored.route = trip_form.roads, str(trip.track or "")
        save_plan(party, checked_name(name), urlencode(stored.query(), safe=","), viewer.user)
    except Refused as refusal:
        return _list(request, viewer, party, {"plan_refusal": str(refusal), "plan_name": name})
    return _list(request, viewer, party, {})


@require_POST
def delete(request: HttpRequest, party_id: str, plan_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    plan = get_object_or_404(party.plans, id=plan_id)
    if not viewer.is_gm and plan.author_id != viewer.user.id:
        raise PermissionDenied("Only its author or a GM can delete a plan.")
    delete_plan(party, plan)
    return _list(request, viewer, party, {})


def _list(request: HttpRequest, viewer: Viewer, party: Party, more: dict[str, Any]) -> HttpResponse:
    context = {"viewer": viewer, "party": party, "plans": plans_in_view(viewer, party), **more}
    return render(request, "planning/saved_plans.html", context)
