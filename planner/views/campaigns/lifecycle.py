"""A user's campaigns: the list of them, and the beginning and end of one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access, builtin
from planner.formats.reading import MAX_FILE_BYTES
from planner.forms.campaigns.campaign_settings import PARTS, CalendarSettings, TravellingDaySettings
from planner.forms.campaigns.lifecycle import DeleteCampaignForm, NewCampaignForm
from planner.models import PendingImport
from planner.queries.campaigns.game_change import check_game_can_change
from planner.queries.campaigns.waiting import waiting_for
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns import lifecycle
from planner.services.day.settings import change_day_settings
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to, wants_fragment
from planner.views.maps import imports


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = caller(request).user
    memberships = user.memberships.select_related("campaign").order_by("-created")
    current = [membership for membership in memberships if not membership.campaign.is_archived]
    waiting = waiting_for(user, current)
    context = {
        "current": [(membership, waiting[membership.campaign_id]) for membership in current],
        "archived": [membership for membership in memberships if membership.campaign.is_archived],
    }
    return render(request, "campaigns/home.html", context)


@page_with_form
def new(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(posted(request), request.FILES or None)

    def save() -> str:
        if form.generator_query is not None:
            return f"{reverse('generate-first-map')}?{form.generator_query}"
        name, game, user = form.cleaned_data["name"], form.cleaned_data["game"], caller(request).user
        if form.is_file:
            return imports.begin(request, form, PendingImport(user=user, campaign_name=name, game=game))
        hexmap = form.hexmap(builtin.chosen_rules(game))
        stored = lifecycle.create_campaign_on(hexmap, name, game, user, is_sample=form.is_sample)
        return stored.campaign.get_absolute_url()

    return form_page(request, "campaigns/new.html", {"max_bytes": MAX_FILE_BYTES}, form, save)


@page_with_form
def settings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    if request.method != "POST" and wants_fragment(request):
        return render(
            request, "campaigns/calendar_sample.html", {"form": CalendarSettings(request.GET, viewer.campaign)}
        )
    chosen = request.POST.get("part", "")
    chosen = chosen if chosen in PARTS else next(iter(PARTS))
    parts = {key: part(posted(request) if key == chosen else None, viewer.campaign) for key, part in PARTS.items()}
    form = parts[chosen]

    def save() -> str:
        if isinstance(form, TravellingDaySettings):
            change_day_settings(viewer.campaign, form.day_settings(), viewer.user)
        else:
            lifecycle.change_settings(viewer.campaign, form.settings(), viewer.user)
        messages.success(request, f"Saved: {form.title.lower()}.")
        return request.path

    context = {
        "viewer": viewer,
        "parts": parts,
        "game": rules_of(viewer.campaign),
        "why_game_stays": objection(lambda: check_game_can_change(viewer.campaign)),
    }
    return form_page(request, "campaigns/settings.html", context, form, save)


@require_POST
def archive(request: HttpRequest, campaign_id: str, is_archived: bool) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True, even_if_archived=True)
    if reason := objection(
        lambda: lifecycle.change_settings(viewer.campaign, {"is_archived": is_archived}, viewer.user)
    ):
        messages.error(request, reason)
    return go_to(request, reverse("campaign-settings", args=[campaign_id]))


@page_with_form
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True, even_if_archived=True)

    def save() -> str:
        lifecycle.delete_campaign(viewer.campaign)
        messages.success(request, f"{viewer.campaign} is deleted.")
        return reverse("home")

    context = {"viewer": viewer}
    return form_page(
        request, "campaigns/delete.html", context, DeleteCampaignForm(posted(request), viewer.campaign), save
    )
