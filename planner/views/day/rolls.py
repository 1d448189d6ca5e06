"""The buttons of the day sheet. The page that holds it catches up through the change feed."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from planner import access
from planner.core.errors import Refused
from planner.forms.day.roll_change import RollChangeForm
from planner.services.day.choices import RollSeen, change_roll
from planner.views.callers import caller


@require_POST
def change(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    form = RollChangeForm(request.POST)
    try:
        due, asked = form.read()
        seen = RollSeen(due, form.cleaned_data["seen"], form.cleaned_data["revision"], form.cleaned_data["entry"])
        return JsonResponse(asdict(change_roll(party, seen, asked, viewer.user)))
    except Refused as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=422)
