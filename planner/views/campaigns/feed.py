"""What every open page asks, over and over. `arcadia.idle_polls` repeats an answer for as long as it holds."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Gone, Moved, Viewer
from planner.models import Party
from planner.queries.campaigns.feed import Follower, digests, maps_behind
from planner.queries.campaigns.feed_watch import Asker, Stamp, Watch, good_until
from planner.queries.campaigns.news import news_for
from planner.views.callers import caller


class FeedResponse(JsonResponse):
    """The pages of one `audience` take turns to catch up, and hold up no others."""

    watch: Watch
    audience: str


@require_safe
def feed(request: HttpRequest, campaign_id: str, party_id: str = "") -> JsonResponse:
    asker = Asker(campaign_id, request.user.pk, request.session.session_key)
    stamp = asker.stamp()
    try:
        follower = _follower(request, campaign_id, party_id)
    except Moved as moved:
        return JsonResponse({"moved": {"id": moved.party.id, "name": moved.party.name}, "user": asker.user_id})
    return _answer(request, follower, asker, stamp)


def link_feed(request: HttpRequest, party: Party) -> JsonResponse:
    """For someone who has the party's read-only link or its display link."""
    campaign = party.campaign
    asker = Asker(campaign.id)
    # The link was read with its campaign, and may have been revoked since.
    stamp = Stamp(campaign.last_write, campaign.last_writes, asker.stamp().of_asker)
    return _answer(request, Follower(campaign, None, party), asker, stamp)


def _follower(request: HttpRequest, campaign_id: str, party_id: str) -> Follower:
    """A page of a player's own party goes with the player, even where they could still look at the old one."""
    if not party_id:
        viewer = _viewer(request, campaign_id)
        return Follower(viewer.campaign, viewer, None)
    is_looking = "looking" in request.GET
    try:
        viewer, party = access.party(caller(request), party_id, to_look=is_looking)
    except (Http404, PermissionDenied) as refusal:
        viewer = _viewer(request, campaign_id)
        if isinstance(refusal, Moved):
            raise
        if viewer.is_gm or is_looking or not viewer.parties:
            raise Gone("This party is no longer open to you.") from None
        raise Moved(party_id, viewer.parties[0]) from None
    if party.campaign_id != campaign_id:
        raise Http404
    return Follower(party.campaign, viewer, party)


def _viewer(request: HttpRequest, campaign_id: str) -> Viewer:
    try:
        return access.viewer(caller(request), campaign_id)
    except Http404:
        raise Gone("You are no longer in this campaign.") from None


def _answer(request: HttpRequest, follower: Follower, asker: Asker, stamp: Stamp) -> FeedResponse:
    """`stamp` is from before `follower` was read, so that a write in the meantime outdates the answer."""
    until, viewer = good_until(follower.campaign), follower.viewer
    topics = request.GET.get("topics", "").split()
    answer: dict[str, Any] = {"digests": digests(follower, topics)}
    if viewer:
        answer |= {"news": _news(request, viewer, follower.party), "user": viewer.user.id}
    response = FeedResponse(answer)
    response.watch = Watch(asker, stamp, until, maps_behind(follower, answer["digests"]))
    response.audience = f"{follower.campaign.id} {'links' if viewer is None else 'GMs' if viewer.is_gm else 'players'}"
    return response


def _news(request: HttpRequest, viewer: Viewer, at_hand: Party | None) -> dict[str, str]:
    wanted = request.GET.get("news")
    parties = [at_hand] if at_hand and at_hand.id == wanted else viewer.parties
    return news_for(viewer, next((one for one in parties if one.id == wanted and viewer.acts_for(one)), None))
