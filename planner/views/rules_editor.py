"""The rules editor's tables. static/js/rules/ saves each value as it is changed."""

import json

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.fields import one_line
from planner.core.hexmap import Way
from planner.core.rules.values import WAYS, Path, in_words, label, values
from planner.queries.rule_cells import Cells, reach_table
from planner.queries.rule_uses import own_terrains
from planner.queries.rulebook import Rulebook
from planner.queries.rules import rules_of
from planner.services.rules import set_value
from planner.services.sheets import Overtaken
from planner.views.rules import plot

PAGES = {
    "costs": "Costs",
    "terrains": "Terrains",
    "kinds": "Races and mounts",
    "travel": "Days and ways",
    "burden": "Burden",
    "equipment": "Equipment",
}


def frame(seat: access.Seat, page: str) -> dict[str, object]:
    return {"seat": seat, "tab": "rules", "pages": PAGES, "page": page, "rules": rules_of(seat.campaign)}


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, name = access.seat(request, campaign_id, gm=True), request.GET.get("page", "costs")
    if name not in PAGES:
        raise Http404
    context = frame(seat, name) | {"title": PAGES[name], "cells": Cells(rules_of(seat.campaign))}
    if name == "terrains":
        context["own_terrains"] = own_terrains(seat.campaign).values()
    return render(request, f"rules/edit/{name}.html", context)


@require_safe
def effect(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """What the rules come to, fetched again after each save."""
    rules, way = rules_of(access.seat(request, campaign_id, gm=True).campaign), request.GET.get("way", "")
    if "plot" in request.GET:
        return render(request, "rules/plot.html", {"plot": plot(Rulebook(rules))})
    reach = reach_table(rules, Way[way.upper()] if way in WAYS else None)
    return render(request, "rules/edit/reach_table.html", {"rules": rules, "reach": reach})


@require_POST
def save(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """`stored` is what the editor is to send as `seen` next time."""
    seat, path = access.seat(request, campaign_id, gm=True), _path(request.POST.get("path", ""))
    seen, text = request.POST.get("seen", ""), one_line(request.POST.get("value", ""))
    try:
        set_value(seat.campaign, path, seen, text, seat.user)
    except Overtaken as refusal:
        message = f"{label(path)}. {refusal} Press Enter in it to save yours all the same."
        return JsonResponse({"message": message, "stored": values(rules_of(seat.campaign))[path]}, status=409)
    except Refused as refusal:
        return JsonResponse({"message": str(refusal), "stored": seen}, status=422)
    stored = values(rules_of(seat.campaign))[path]
    return JsonResponse({"message": f"Saved. {label(path)} is {in_words(path, stored)}.", "stored": stored})


def _path(text: str) -> Path:
    try:
        return tuple(map(str, json.loads(text)))
    except (ValueError, TypeError, RecursionError):
        return ()
