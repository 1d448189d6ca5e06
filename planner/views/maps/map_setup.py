"""A map's name, hexes and size, and duplicating it. Each part is a form of its own, posted to the one page."""

from typing import Any

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.fields import MAX_NAME
from planner.core.map.editing.cropping import crop_to
from planner.core.map.hexes import Grid, Numbering
from planner.forms.maps.map_tools import DescribeForm, DuplicateForm, ResizeForm
from planner.models import CampaignMap
from planner.models.base import new_id
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.maps import editing, map_setup
from planner.services.maps.workbench import check_parties_fit
from planner.views.callers import caller
from planner.views.form_pages import page_with_form, posted
from planner.views.htmx import go_to, wants_fragment


@page_with_form
def setup(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    rules, part = rules_of(viewer.campaign), request.POST.get("part", "")
    data = {part: posted(request)}
    describe = DescribeForm(data.get("describe"), stored)
    resize = ResizeForm(data.get("resize"), rules.terrains, initial={"terrain": rules.unexplored_like})
    duplicate = DuplicateForm(data.get("duplicate"), initial={"copy_name": f"Copy of {stored.name}"[:MAX_NAME]})
    forms: dict[str, BaseForm] = {"describe": describe, "resize": resize, "duplicate": duplicate}
    form = forms.get(part)
    if form and form.is_valid():
        try:
            if form is duplicate:
                stored = map_setup.duplicate(stored, form.cleaned_data["copy_name"])
                text = f"Made the copy. You are now on {stored.name}"
            elif form is resize:
                given = form.cleaned_data
                text = map_setup.resize(stored, given["request_id"], resize.action(), given["confirmed"], viewer.user)
            else:
                text = editing.edit(stored, new_id(), describe.action(), viewer.user)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"{text or 'Nothing was changed'}.")
            return go_to(request, reverse("map-setup", args=[stored.id]))
    context = {"viewer": viewer, "map": stored, "form": form, **forms, **_preview(stored, resize)}
    if form and wants_fragment(request):
        return render(request, "maps/tools/new_size.html" if form is resize else "parts/form_errors.html", context)
    return render(request, "maps/tools/setup.html", context)


@require_safe
def preview_size(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    resize = ResizeForm(request.GET, rules_of(viewer.campaign).terrains)
    return render(request, "maps/tools/new_size.html", {"resize": resize, **_preview(stored, resize)})


def _preview(stored: CampaignMap, form: ResizeForm) -> dict[str, Any]:
    """It adds to the form's errors whatever would be refused, unless that has been said."""
    label = Numbering(stored.numbering).label

    def extent(grid: Grid) -> str:
        return f"{grid.columns:,} × {grid.rows:,} hexes, from {label(grid.origin)} to {label(grid.last)}"

    context: dict[str, Any] = {"extent": extent(stored.grid)}
    if form.is_bound and set(form.errors) <= {"__all__"}:
        try:
            grid = form.action().resized(stored.grid)
            context["new_extent"] = grid != stored.grid and extent(grid)
            check_parties_fit(stored, grid)
            context["crop"] = crop_to(true_map(stored), grid)
        except Refused as refusal:
            if not form.errors:
                form.add_error(None, str(refusal))
    return context
