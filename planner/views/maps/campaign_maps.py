"""Adding and deleting a campaign's maps."""

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from planner import access
from planner.formats.reading import MAX_FILE_BYTES
from planner.forms.campaigns.lifecycle import NewMapForm
from planner.models import PendingImport
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns import lifecycle
from planner.services.maps.adding import add_map
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.maps import imports


@page_with_form
def add(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = NewMapForm(posted(request), request.FILES or None, initial={"source": "file"})

    def save() -> str:
        if form.generator_query is not None:
            return f"{reverse('generate-map', args=[campaign_id])}?{form.generator_query}"
        if form.is_file:
            return imports.begin(request, form, PendingImport(user=viewer.user, campaign=viewer.campaign))
        stored = add_map(viewer.campaign, form.hexmap(rules_of(viewer.campaign)), is_sample=form.is_sample)
        return reverse("campaign-map", args=[stored.id])

    context = {"viewer": viewer, "max_bytes": MAX_FILE_BYTES}
    return form_page(request, "maps/add_map.html", context, form, save)


@page_with_form
def delete(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)

    def save() -> str:
        lifecycle.delete_map(stored)
        messages.success(request, f"{stored} is deleted.")
        return reverse("campaign-map", args=[viewer.campaign.maps.all()[0].id])

    reason = objection(lambda: lifecycle.check_map_can_go(stored))
    context = {"viewer": viewer, "map": stored, "objection": reason}
    return form_page(request, "maps/delete_map.html", context, Form(posted(request)), save)
