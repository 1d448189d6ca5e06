"""The GM's play-by-post desk. A long job is a chain of requests: each answer is a progress bar that sends the next."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.forms.turns.by_post import DeadlineForm, TurnForm, next_deadline
from planner.models import Campaign
from planner.queries.day.day_sheet import waiting_encounters
from planner.queries.turns.by_post import changed_since_orders, last_drafted
from planner.queries.turns.drafts import checked_statuses, reviews
from planner.services.log.entries import AlreadyDone
from planner.services.turns import by_post
from planner.views.callers import caller
from planner.views.form_pages import form_page
from planner.views.htmx import go_to

_LAST_DEADLINE = "last deadline in "


def desk_url(campaign: Campaign) -> str:
    return reverse("by-post", args=[campaign.id])


@require_safe
def desk(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    context = _context(viewer)
    published = request.session.pop(_LAST_DEADLINE + campaign_id, None)
    if published and not viewer.campaign.deadline:
        last = datetime.fromisoformat(published)
        context |= {"offered": True, "last_deadline": last, "shown_deadline": next_deadline(last)}
    return render(request, "turns/by_post/desk.html", context)


@require_POST
def deadline(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, form = access.viewer(caller(request), campaign_id, gm=True), DeadlineForm(request.POST)

    def save() -> str:
        by_post.set_deadline(viewer.campaign, form.cleaned_data["turn"], form.cleaned_data["deadline"])
        return desk_url(viewer.campaign)

    return form_page(request, "turns/by_post/desk.html", _context(viewer), form, save)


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
            request.session[_LAST_DEADLINE + campaign_id] = last.isoformat()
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
    return go_to(request, desk_url(campaign))


def _context(viewer: access.Viewer) -> dict[str, Any]:
    campaign = viewer.campaign
    context = {"viewer": viewer, "campaign": campaign, "tab": "by-post"}
    if not campaign.is_by_post:
        return context
    everyone = checked_statuses(campaign)
    to_play = [one for one in everyone if not one.has_played]
    drafts = reviews(campaign, everyone)
    return context | {
        "shown_deadline": campaign.deadline,
        "everyone": everyone,
        "to_play": to_play,
        "played": [one for one in everyone if one.has_played],
        "ready": [one for one in to_play if one.has_orders],
        "silent": [one for one in to_play if not one.has_orders and not one.has_stranded_orders],
        "stranded": [one for one in to_play if one.has_stranded_orders],
        "behind": [one for one in to_play if one.is_behind],
        "changed": changed_since_orders(campaign, to_play),
        "undrafted": sum(not one.has_draft for one in to_play),
        "out_of_date": sum(one.is_out_of_date for one in to_play),
        "reviews": drafts,
        "drafted_ids": sorted(review.turn_status.party.id for review in drafts),
        "untold": sum(review.untold for review in drafts),
        "encounters": waiting_encounters(campaign),
        "flagged": sum(review.is_flagged for review in drafts),
        "seen": last_drafted(everyone),
    }
