"""From an uploaded picture to a map with the picture on it."""

from pathlib import PurePath
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from planner import access
from planner.core.fields import MAX_NAME, one_line
from planner.formats.maps import pictures as picture_format
from planner.forms.campaigns.game_choice import rules_in
from planner.forms.maps.pictures import LineUpForm
from planner.models import Campaign, CampaignMap
from planner.queries.maps.pictures import picture_of
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns.lifecycle import create_campaign_on
from planner.services.maps import pictures
from planner.services.maps.adding import add_map
from planner.views.callers import caller
from planner.views.form_pages import form_page, page_with_form, posted
from planner.views.maps.picture_tiles import whole_source

_CARRIED_OVER = ("campaign_name", "game", "map_name")


def begin(
    request: HttpRequest, content: bytes, filename: str, *, campaign: Campaign | None, stored: CampaignMap | None
) -> str:
    """Keep the picture, and say where it is lined up. With no `stored` that makes a map; with neither, a campaign."""
    name = one_line(PurePath(filename).stem)[:MAX_NAME] or "Picture"
    tiled = picture_format.read(content, filename)
    picture = pictures.keep(tiled, name, caller(request).user)
    if tiled.has_more_frames:
        messages.info(request, f"{filename} has several pages or frames. Only the first is taken.")
    goal = {"map": stored.id} if stored else {"campaign": campaign.id} if campaign else {}
    return f"{reverse('line-up-picture', args=[picture.id])}?{urlencode(goal)}"


@page_with_form
def line_up(request: HttpRequest, picture_id: str) -> HttpResponse:
    picture = access.picture(caller(request), picture_id)
    viewer, stored = None, None
    if map_id := picture.map_id or one_line(request.GET.get("map", "")):
        viewer, stored = access.campaign_map(caller(request), map_id)
    elif campaign_id := one_line(request.GET.get("campaign", "")):
        viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = LineUpForm(posted(request), picture, viewer.campaign if viewer else None, stored)
    form.initial["size"] = (rules_of(viewer.campaign) if viewer else rules_in(request.GET)).usual_size
    form.initial.update({name: typed for name in _CARRIED_OVER if (typed := request.GET.get(name))})

    def new_map() -> CampaignMap:
        if viewer:
            return add_map(viewer.campaign, form.hexmap())
        name, game = form.cleaned_data["campaign_name"], form.cleaned_data["game"]
        return create_campaign_on(form.hexmap(), name, game, caller(request).user, is_sample=False)

    def save() -> str:
        form.grid()  # Refuses pins that give none.
        if stored is None:
            return reverse("map-picture", args=[pictures.put_on_new(new_map, picture, form.pins).id])
        if text := pictures.put_on(stored, picture, form.pins, caller(request).user):
            messages.success(request, f"{text}.")
        return reverse("map-picture", args=[stored.id])

    context = {"viewer": viewer, "map": stored, "source": whole_source(picture)}
    replaces = stored and picture_of(stored) not in (None, picture)
    return form_page(request, "maps/pictures/line_up.html", {**context, "replaces": replaces}, form, save)
