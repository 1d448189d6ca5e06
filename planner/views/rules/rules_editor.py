"""The rules editor's tables. static/js/rules/ saves each value as it is changed."""

import json

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.fields import one_line
from planner.core.map.hexmap import Way
from planner.core.rules.parts import WAYS
from planner.core.rules.values import Path, in_words, label, values
from planner.models import RuleEdit
from planner.queries.rules.campaign_rules import last_rule_edit, rules_of
from planner.queries.rules.rule_cells import RuleCells, goers, reach_table
from planner.queries.rules.rule_uses import own_terrains
from planner.services.parties.sheets import Overtaken
from planner.services.rules.amending import set_value
from planner.views.callers import caller


def frame(viewer: access.Viewer, page: str) -> dict[str, object]:
    rules = rules_of(viewer.campaign)
    layout = rules.layout
    pages = {key: title for key, title in layout.pages.items() if rules.has_loads or layout.parts.get(key) != ["loads"]}
    return {"viewer": viewer, "words": layout, "pages": pages, "page": page, "rules": rules}


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, name = access.viewer(caller(request), campaign_id, gm=True), request.GET.get("page", "costs")
    rules = rules_of(viewer.campaign)
    pages = rules.layout.pages
    if name not in pages:
        raise Http404
    context = frame(viewer, name) | {"title": pages[name], "cells": (cells := RuleCells(rules))}
    context["parts"] = cells.parts().get(name)
    own = [f"rules/mechanics/{mechanic}/edit-{name}.html" for mechanic in rules.mechanics]
    templates = [*own, f"rules/edit/{name}.html", "rules/edit/parts.html"]
    context["undo"] = undo_offer(last_rule_edit(viewer.campaign), viewer)
    if name == "terrains":
        context["own_terrains"] = own_terrains(viewer.campaign).values()
    return render(request, templates, context)


@require_safe
def effect(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """What the rules come to, fetched again after each save."""
    rules, way = rules_of(access.viewer(caller(request), campaign_id, gm=True).campaign), request.GET.get("way", "")
    if "plot" in request.GET:
        return render(request, "rules/edit/plot.html", {"rules": rules})
    reach = reach_table(rules, Way[way.upper()] if way in WAYS else None)
    return render(request, "rules/edit/reach_table.html", {"rules": rules, "reach": reach, "goers": goers(rules)})


@require_POST
def save(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """`stored` is what the editor is to send as `seen` next time."""
    viewer, path = access.viewer(caller(request), campaign_id, gm=True), _path(request.POST.get("path", ""))
    seen, text = request.POST.get("seen", ""), one_line(request.POST.get("value", ""))
    layout = rules_of(viewer.campaign).layout
    try:
        edit = set_value(viewer.campaign, path, seen, text, viewer.user)
    except Overtaken as refusal:
        message = f"{label(layout, path)}. {refusal} Press Enter in it to save yours all the same."
        return JsonResponse({"message": message, "stored": values(rules_of(viewer.campaign))[path]}, status=409)
    except Refused as refusal:
        return JsonResponse({"message": str(refusal), "stored": seen}, status=422)
    stored = values(rules_of(viewer.campaign))[path]
    message = f"Saved. {label(layout, path)} is {in_words(path, stored)}."
    return JsonResponse({"message": message, "stored": stored, "undo": undo_offer(edit, viewer)})


def undo_offer(edit: RuleEdit | None, viewer: access.Viewer) -> dict[str, object] | None:
    """What the Undo button sends, and the words beside it."""
    if edit is None:
        return None
    whose = f" (by {edit.by.username})" if edit.by and edit.by != viewer.user else ""
    return {"id": edit.id, "text": edit.text + whose}


def _path(text: str) -> Path:
    try:
        return tuple(map(str, json.loads(text)))
    except (ValueError, TypeError, RecursionError):
        return ()
