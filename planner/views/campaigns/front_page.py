"""A campaign's front page. A GM sees how the whole campaign stands, and a player their party's map."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.views.callers import caller
from planner.views.planning.party_planner import party_planner
from planner.views.turns.desk import desk_context


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id)
    if not viewer.is_gm:
        if not viewer.parties:
            return render(request, "planning/no_party.html", {"viewer": viewer})
        return party_planner(request, *access.party(caller(request), viewer.parties[0].id))
    if request.GET.keys() & {"from", "to", "via", "name", "reach"}:
        return redirect(f"{reverse('campaign-map', args=[viewer.map_for_tabs])}?{request.GET.urlencode()}")
    return render(request, "front/page.html", desk_context(viewer))
