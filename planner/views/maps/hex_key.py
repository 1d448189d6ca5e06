"""The table of a map's places, and the check for those that cannot be reached."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.core.fields import MAX_NAME, one_line
from planner.core.map.hexmap import HexMap, Place
from planner.core.map.stranded import Stranded
from planner.queries.maps.hex_key import places_matching, reach_of, terrain_under
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.views.callers import caller

PAGE_SIZE = 50


@require_safe
def key(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    truth, typed = true_map(stored), one_line(request.GET.get("q", "")[:MAX_NAME])
    page = Paginator(places_matching(truth, typed), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"viewer": viewer, "tab": "edit-map", "map": stored, "typed": typed, "has_places": bool(truth.places)}
    rows = [_row(truth, place) for place in page]
    return render(request, "maps/tools/key.html", {**context, "page": page, "rows": rows})


@require_safe
def reach(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    truth = true_map(stored)
    found = reach_of(truth, rules_of(viewer.campaign))

    def rows(stranded: list[Stranded]) -> list[dict[str, Any]]:
        ordered = sorted(stranded, key=lambda one: one.place.hex)
        return [{**_row(truth, place), "reason": reason} for place, reason in ordered]

    context = {
        "map": stored,
        "main_count": len(found.main),
        "example": next((truth.describe(place.hex) for place in found.main if place.name), ""),
        "cut_off": rows(found.cut_off),
        "by_secret_way": rows(found.by_secret_way),
    }
    return render(request, "maps/tools/reach.html", context)


def _row(truth: HexMap, place: Place) -> dict[str, Any]:
    return {"place": place, "hex": truth.numbering.label(place.hex), "terrain": terrain_under(truth, place)}
