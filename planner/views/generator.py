"""Generating a map: the choices are in the address, and the preview and the map that is added both come from them."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import replace_url

from planner import access, builtin
from planner.core.generator.choices import Choices
from planner.core.ground import Ground
from planner.forms.generator import ChoicesForm, KeepForm, as_typed, fresh_seed
from planner.queries.generated import generated_map
from planner.services.generated_maps import add_previewed_map
from planner.views.form_pages import form_page, page_with_form
from planner.views.htmx import wants_fragment
from planner.views.planning import map_drawing

_PAGE = "generator/page.html"


@page_with_form
@vary_on_headers("HX-Request")
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.seat(request, campaign_id, gm=True)
    context = {"seat": seat, "tab": "campaign-settings"}
    if request.method == "POST":
        kept = KeepForm(request.POST)

        def save() -> str:
            stored = add_previewed_map(seat.campaign, generated_map(kept.choices), kept.cleaned_data["shown"])
            return reverse("edit-map", args=[stored.id])

        return form_page(request, _PAGE, context, kept, save)

    typed = as_typed(Choices(fresh_seed())) | request.GET.dict()
    if "another" in typed:
        typed["seed"] = str(fresh_seed())
    form = ChoicesForm(typed)
    if not wants_fragment(request):
        return render(request, _PAGE, {**context, "form": form})
    if not form.is_valid():
        return render(request, "generator/preview.html", {"form": form})
    chosen = as_typed(form.choices)
    preview = {
        "form": form,
        "map": generated_map(form.choices),
        "has_new_seed": "another" in typed,
        "drawing_url": f"{reverse('generated-drawing', args=[campaign_id])}?{urlencode(chosen)}",
        "kept": {**chosen, "shown": timezone.now().isoformat()},
    }
    response = render(request, "generator/preview.html", {**context, **preview})
    return replace_url(response, f"{request.path}?{urlencode(chosen)}")


@require_safe
def drawing(request: HttpRequest, campaign_id: str) -> HttpResponse:
    access.seat(request, campaign_id, gm=True)
    form = ChoicesForm(request.GET)
    if not form.is_valid():
        return HttpResponseBadRequest("No map can be made from those choices.", content_type="text/plain")
    return map_drawing(Ground(generated_map(form.choices), builtin.rules()))
