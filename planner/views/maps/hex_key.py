"""A map's keyed hexes as a list of cards, and the check for places that cannot be reached."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.core.fields import MAX_NAME, one_line
from planner.core.map.stranded import Stranded
from planner.queries.maps.hex_key import hexes_matching, reach_of
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.views.callers import caller
from planner.views.hexes.cards import chosen_party, gm_cards

PAGE_SIZE = 25
PRINTED_PAGE_SIZE = 1000


@require_safe
def key(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    truth, typed = true_map(stored), one_line(request.GET.get("q", "")[:MAX_NAME])
    is_for_paper = "print" in request.GET
    paginator = Paginator(hexes_matching(truth, typed), PRINTED_PAGE_SIZE if is_for_paper else PAGE_SIZE)
    page = paginator.get_page(request.GET.get("page"))
    cards = gm_cards(viewer, stored, chosen_party(request, viewer, stored), page, is_for_paper=is_for_paper)
    context = {"viewer": viewer, "map": stored, "typed": typed, "page": page, "cards": cards}
    return render(request, "hexes/printed_key.html" if is_for_paper else "hexes/key.html", context)


@require_safe
def reach(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    truth = true_map(stored)
    found = reach_of(truth, rules_of(viewer.campaign))

    def rows(stranded: list[Stranded]) -> list[dict[str, Any]]:
        ordered = sorted(stranded, key=lambda one: one.place.hex)
        return [
            {"place": place, "hex": truth.numbering.label(place.hex), "reason": reason} for place, reason in ordered
        ]

    context = {
        "map": stored,
        "main_count": len(found.main),
        "example": next((truth.describe(place.hex) for place in found.main if place.name), ""),
        "cut_off": rows(found.cut_off),
        "by_secret_way": rows(found.by_secret_way),
    }
    return render(request, "maps/tools/reach.html", context)
