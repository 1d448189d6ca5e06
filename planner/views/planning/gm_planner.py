"""A GM's look at a whole map, on which any route can be tried."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.queries.day.lost import parties_to_draw
from planner.queries.day.settings import day_settings_of, true_hex
from planner.queries.maps.true_maps import gm_ground
from planner.queries.parties.sheets import sheets_of
from planner.queries.planning.odds import gm_conditions
from planner.queries.rules.campaign_rules import rules_of
from planner.views.callers import caller
from planner.views.maps.picture_tiles import gm_source
from planner.views.planning.answering import map_drawing
from planner.views.planning.free_planner import beginning_with, free_planner


@require_safe
def page(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    ground, query = gm_ground(stored, rules_of(viewer.campaign)), request.GET.copy()
    here = [party for party in viewer.parties if party.map_id == stored.id]
    if here:
        start = ground.hexmap.address(true_hex(here[0]))
        query = beginning_with(query, start, ground.rules, lambda: sheets_of(here[0]))
    about = {
        "viewer": viewer,
        "map": stored,
        "card_url": reverse("map-hex", args=[stored.id]),
        "export_url": reverse("export-map", args=[stored.id]),
        "drawing_url": reverse("campaign-map-drawing", args=[stored.id]),
    }
    dice = day_settings_of(viewer.campaign), lambda: gm_conditions(stored, here[0].day if here else 0)
    return free_planner(request, query, ground, "planning/gm_page.html", about, parties_to_draw(here), dice)


@require_safe
def drawing(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    return map_drawing(gm_ground(stored, rules_of(viewer.campaign)), picture=gm_source(stored))
