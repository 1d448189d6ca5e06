"""The GM's buttons in play by post. A long job is a chain of requests: each answer sends the next."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.forms.turns.by_post import DeadlineForm, TurnForm
from planner.models import Campaign
from planner.services.log.entries import AlreadyDone
from planner.services.turns import by_post
from planner.views.callers import caller
from planner.views.campaigns.front_page import LAST_DEADLINE, front_context
from planner.views.form_pages import form_page
from planner.views.htmx import go_to


@require_safe
def old_page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return redirect(access.viewer(caller(request), campaign_id, gm=True).campaign)


@require_POST
def deadline(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, form = access.viewer(caller(request), campaign_id, gm=True), DeadlineForm(request.POST)

    def save() -> str:
        by_post.set_deadline(viewer.campaign, form.cleaned_data["turn"], form.cleaned_data["deadline"])
        return viewer.campaign.get_absolute_url()

    return form_page(request, "front/page.html", front_context(request, viewer), form, save)


@require_POST
def resolve_everyone(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = access.viewer(caller(request), campaign_id, gm=True).campaign
    return _job(request, campaign, "Resolving", lambda asked: by_post.draft_batch(campaign, asked["turn"]))


@require_POST
def discard(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = access.viewer(caller(request), campaign_id, gm=True).campaign

    def batch(asked: dict[str, Any]) -> int:
        by_post.discard_drafts(campaign, asked["turn"])
        messages.success(request, "The drafts are discarded. Players can change their orders until the deadline.")
        return 0

    return _job(request, campaign, "Discarding", batch)


@require_POST
def publish(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    campaign = viewer.campaign

    def batch(asked: dict[str, Any]) -> int:
        turn, last = asked["turn"], campaign.deadline or timezone.now().replace(minute=0, second=0, microsecond=0)
        left = by_post.publish_batch(campaign, turn, asked["seen"], viewer.user)
        if campaign.turn != turn:
            messages.success(request, f"Turn {turn} is published, and turn {campaign.turn} is open.")
            request.session[LAST_DEADLINE + campaign_id] = last.isoformat()
        elif not left:
            messages.info(request, f"The drafts are published. Turn {turn} stays open until every party has played it.")
        return left

    return _job(request, campaign, "Publishing", batch)


def _job(request: HttpRequest, campaign: Campaign, doing: str, batch: Callable[[dict[str, Any]], int]) -> HttpResponse:
    """`batch` returns how many parties are left."""
    form = TurnForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    try:
        if left := batch(form.cleaned_data):
            total = max(form.cleaned_data["total"] or left + by_post.BATCH, left)
            progress = {"doing": doing, "done": total - left, "total": total}
            return render(request, "turns/by_post/progress.html", form.cleaned_data | progress)
    except AlreadyDone as refusal:
        messages.info(request, str(refusal))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return go_to(request, campaign.get_absolute_url())
