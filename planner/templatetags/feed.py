from typing import Any
from urllib.parse import urlencode

from django.template import Library, RequestContext
from django.urls import reverse

from planner.models import Campaign
from planner.queries.campaigns.feed import Follower, digests

register = Library()


@register.inclusion_tag("parts/feed.html", takes_context=True)
def follow(context: RequestContext, topics: str = "", *, whole: bool = False, urgent: bool = False) -> dict[str, Any]:
    """Makes the page follow these topics of `queries.feed`, and "campaign". See static/js/feed/.

    A page that is little more than text can be patched `whole`. An `urgent` one asks four times as
    often, and never waits its turn.
    """
    viewer, wanted = context.get("viewer"), ["campaign", *topics.split()]
    party = viewer.party if viewer else context["party"]
    campaign, query = (viewer or party).campaign, {"topics": " ".join(wanted)}
    if not viewer:
        url = context["feed_url"]
    elif party:
        url = reverse("party-feed", args=[campaign.id, party.id])
        query |= {} if viewer.acts_for(party) else {"looking": "1"}
    else:
        url = reverse("feed", args=[campaign.id])
    if viewer and (chosen := viewer.party_for_tabs):
        query |= {"news": chosen.id}
    shown = digests(Follower(campaign, viewer, party), wanted)
    # The page was read before its digests were. If anything was written meanwhile, it must not be taken as shown.
    is_current = Campaign.objects.filter(id=campaign.id, last_write=campaign.last_write).exists()
    return {
        "feed": {
            "url": f"{url}?{urlencode(query)}",
            "digests": shown if is_current else {},
            "user": viewer and viewer.user.id,
            "party": viewer and party and party.id,
            "everyMs": 500 if urgent else 2000,
            "canWait": not urgent,
            "isWhole": whole,
            "canBeFetched": context.request.method == "GET",
            "logIn": reverse("login"),
        }
    }
