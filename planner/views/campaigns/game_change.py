"""Changing a campaign's game: choose one, read what that will do, and agree to it."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from planner import access, builtin
from planner.core.errors import Refused
from planner.core.text.figures import listed
from planner.forms.campaigns.game_choice import ChosenGameForm, GameForm, rules_in
from planner.queries.campaigns.game_change import check_game_can_change, effects
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns.game_change import change_game
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to

_SETTINGS = "campaign-settings"


@page_with_form
def choose(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = GameForm(posted(request), initial={"game": rules_of(viewer.campaign).system})

    def save() -> str:
        effects(viewer.campaign, builtin.chosen_rules(game := form.cleaned_data["game"]))
        return f"{reverse('confirm-game', args=[campaign_id])}?{urlencode({'game': game})}"

    reason = objection(lambda: check_game_can_change(viewer.campaign))
    context = {"viewer": viewer, "objection": reason}
    return form_page(request, "campaigns/change_game.html", context, form, save)


@page_with_form
def confirm(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = ChosenGameForm(posted(request), initial=request.GET.dict())
    context: dict[str, object] = {"viewer": viewer}
    if not form.is_bound:
        if not ChosenGameForm(request.GET).is_valid():
            return go_to(request, reverse("change-game", args=[campaign_id]))
        try:
            context["effects"] = effects(viewer.campaign, rules_in(request.GET))
        except Refused as refusal:
            context["objection"] = str(refusal)

    def save() -> str:
        new = builtin.chosen_rules(form.cleaned_data["game"])
        done = change_game(viewer.campaign, new, viewer.user)
        messages.success(request, f"The game is now {new.name}.")
        if new.has_loads and (names := [one.sheet.name for one in done.conversions if one.to_check]):
            messages.info(request, f"Check the loads of {listed(names)}. Each sheet’s history names the items.")
        return reverse(_SETTINGS, args=[campaign_id])

    return form_page(request, "campaigns/confirm_game.html", context, form, save)
