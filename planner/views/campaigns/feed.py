"""What every open page asks, over and over. Until a campaign is written to, the answer comes from memory."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any

from cachetools import LRUCache
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Gone, Moved, Viewer
from planner.models import Campaign, Party
from planner.queries.campaigns.feed import Follower, after_map_edits, digests, moment_of
from planner.queries.campaigns.news import news_for
from planner.views.callers import caller

Answer = dict[str, Any]

_answers: LRUCache[Hashable, tuple[str, Answer]] = LRUCache(10_000)
_lock = Lock()


@require_safe
def feed(request: HttpRequest, campaign_id: str, party_id: str = "") -> JsonResponse:
    try:
        viewer = access.viewer(caller(request), campaign_id)
    except Http404:
        raise Gone("You are no longer in this campaign.") from None
    answer = _kept(request, viewer.campaign, viewer.user.id, party_id, lambda: _answer(request, viewer, party_id))
    if answer.get("news", {}).get("log"):
        # Reading the log is no write that open pages hear of, so what is kept may be out of date.
        answer = answer | {"news": _news(request, viewer, None)}
    return JsonResponse(answer | {"user": viewer.user.id})


def link_feed(request: HttpRequest, party: Party) -> JsonResponse:
    """For someone who has the party's read-only link or its display link."""
    follower = Follower(party.campaign, None, party)
    return JsonResponse(_kept(request, party.campaign, None, party.id, lambda: _following(request, follower)))


def _kept(
    request: HttpRequest, campaign: Campaign, user_id: int | None, party_id: str, make: Callable[[], Answer]
) -> Answer:
    key = moment_of(campaign), user_id, hash(request.get_full_path())
    with _lock:
        made_at, answer = _answers.get(key, ("", {}))
    if not answer:
        answer = make()
    elif made_at != campaign.last_write and "digests" in answer:
        answer = answer | {"digests": after_map_edits(answer["digests"], campaign, party_id)}
    with _lock:
        _answers[key] = campaign.last_write, answer
    return answer


def _answer(request: HttpRequest, viewer: Viewer, party_id: str) -> Answer:
    """A page of a player's own party goes with the player, even where they could still look at the old one."""
    if not party_id:
        return _following(request, Follower(viewer.campaign, viewer, None))
    is_looking = "looking" in request.GET
    try:
        party_viewer, party = access.party(caller(request), party_id, to_look=is_looking)
    except Moved as moved:
        return _moved(moved.party)
    except (Http404, PermissionDenied):
        if viewer.is_gm or is_looking or not viewer.parties:
            raise Gone("This party is no longer open to you.") from None
        return _moved(viewer.parties[0])
    if party.campaign_id != viewer.campaign.id:
        raise Http404
    return _following(request, Follower(party.campaign, party_viewer, party))


def _moved(party: Party) -> Answer:
    return {"moved": {"id": party.id, "name": party.name}}


def _following(request: HttpRequest, follower: Follower) -> Answer:
    answer: Answer = {"digests": digests(follower, request.GET.get("topics", "").split())}
    if viewer := follower.viewer:
        answer["news"] = _news(request, viewer, follower.party)
    return answer


def _news(request: HttpRequest, viewer: Viewer, at_hand: Party | None) -> dict[str, str]:
    wanted = request.GET.get("news")
    parties = [at_hand] if at_hand and at_hand.id == wanted else viewer.parties
    return news_for(viewer, next((one for one in parties if one.id == wanted and viewer.acts_for(one)), None))
