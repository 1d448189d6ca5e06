"""The GM tells a party that it is lost."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from planner import access
from planner.forms.typed import revision_of
from planner.services.day.lost import tell_it_is_lost
from planner.views.callers import caller
from planner.views.form_pages import objection


@require_POST
def tell(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    refusal = objection(lambda: tell_it_is_lost(party, revision_of(request.POST), viewer.user))
    return render(request, "turns/lost/told.html", {"party": party, "refusal": refusal})
