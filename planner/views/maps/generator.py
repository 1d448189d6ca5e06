"""Generating a map: the choices are in the address, and the preview and the map that is added both come from them."""

from collections.abc import Callable
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from planner import access, builtin
from planner.core.errors import Refused
from planner.core.generator.choices import Choices
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.step_grid import StepGrid
from planner.forms.campaigns.game_choice import rules_in
from planner.forms.maps.generator import ChoicesForm, FirstMapForm, ShownForm, as_typed, fresh_seed
from planner.queries.maps.generated import generated_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.maps.generated_maps import add_previewed_map, create_previewed_campaign
from planner.views.callers import caller
from planner.views.form_pages import form_page, page_with_form
from planner.views.htmx import wants_fragment
from planner.views.planning.answering import map_drawing

_PAGE, _PREVIEW = "maps/generator/page.html", "maps/generator/preview.html"

# Stores the map, and gives the address to go on to.
Keep = Callable[[ChoicesForm, datetime], str]


@page_with_form
@vary_on_headers("HX-Request")
def for_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    context = {"viewer": viewer, "cancel": reverse("add-map", args=[campaign_id])}

    def keep(form: ChoicesForm, shown: datetime) -> str:
        return reverse("edit-map", args=[add_previewed_map(viewer.campaign, form.hexmap(), shown).id])

    return _page(request, context, ChoicesForm, keep, rules_of(viewer.campaign))


@page_with_form
@vary_on_headers("HX-Request")
def for_new_campaign(request: HttpRequest) -> HttpResponse:
    """A campaign is never without a map, so it is not made until its map is chosen."""

    def keep(form: ChoicesForm, shown: datetime) -> str:
        name, game = form.cleaned_data["name"], form.cleaned_data["game"]
        stored = create_previewed_campaign(form.hexmap(), name, game, caller(request).user, shown)
        return stored.campaign.get_absolute_url()

    return _page(request, {"cancel": reverse("home")}, FirstMapForm, keep, rules_in(request.GET))


@require_safe
def drawing(request: HttpRequest) -> HttpResponse:
    """It holds nothing of any campaign's."""
    form = ChoicesForm(request.GET)
    if not form.is_valid():
        return HttpResponseBadRequest("No map can be made from those choices.", content_type="text/plain")
    return map_drawing(StepGrid(generated_map(form.choices), builtin.rules()))


def _page(
    request: HttpRequest, context: dict[str, Any], form_class: type[ChoicesForm], keep: Keep, rules: Ruleset
) -> HttpResponse:
    if request.method == "POST":
        form, when = form_class(request.POST), ShownForm(request.POST)

        def save() -> str:
            if not when.is_valid():
                raise Refused("Preview the map first.")
            return keep(form, when.cleaned_data["shown"])

        return form_page(request, _PAGE, context, form, save)

    typed = {
        **as_typed(Choices(fresh_seed(), size=rules.usual_size)),
        "game": builtin.DEFAULT_GAME,
        "name": "New campaign",
        **request.GET.dict(),
    }
    if has_new_seed := typed.get("do") == "another":
        typed["seed"] = str(fresh_seed())
    form = form_class(typed)
    context = {**context, "form": form}
    if not wants_fragment(request):
        return render(request, _PAGE, context)
    if not form.is_valid():
        return render(request, _PREVIEW, context)
    preview = {
        "map": form.hexmap(),
        "has_new_seed": has_new_seed,
        "drawing_url": f"{reverse('generated-drawing')}?{urlencode(as_typed(form.choices))}",
        "kept": {**form.question(), "shown": timezone.now().isoformat()},
    }
    return replace_url(render(request, _PREVIEW, context | preview), f"{request.path}?{urlencode(form.question())}")
