"""News that the clock brings. Each may be run any number of times, by any process."""

from datetime import timedelta
from itertools import groupby

from django.utils import timezone

from planner.core.news import QUIET, DeadlineNear, SittingEnded, sittings
from planner.models import Campaign, Entry, NewsKind
from planner.queries.news.orders import without_orders
from planner.services.news.announcing import announce
from planner.services.webhooks.outbox import webhooks_for

NOTICE = timedelta(hours=24)
# A server that is switched off with the lights tells of the night when it is next started, if that is within this.
_TOO_LATE = timedelta(days=3)
_LONGEST_SITTING = timedelta(days=1)


def announce_deadlines() -> None:
    """A party's own channel is reminded only if it has sent no orders."""
    now = timezone.now()
    near = Campaign.objects.filter(is_by_post=True, deadline__range=(now, now + NOTICE)).exclude(webhooks=None)
    for campaign in near:
        assert campaign.deadline
        webhooks = webhooks_for(campaign, NewsKind.DEADLINES)
        late = {one.party.id for one in without_orders(campaign)} if any(one.party_id for one in webhooks) else set()
        due = [webhook for webhook in webhooks if not webhook.party_id or webhook.party_id in late]
        announce(campaign, due, NewsKind.DEADLINES, DeadlineNear(campaign.turn, campaign.deadline))


def announce_sittings() -> None:
    """A party's moves at the table are told together, once it has made none for a while."""
    now = timezone.now()
    for campaign in Campaign.objects.filter(is_archived=False).exclude(webhooks=None):
        moves = campaign.entries.filter(kind=Entry.Kind.TABLE, created__gt=now - _TOO_LATE - _LONGEST_SITTING)
        times = moves.exclude(party=None).order_by("party_id", "created").values_list("party", "created")
        webhooks = webhooks_for(campaign, NewsKind.TURNS)
        for party_id, own in groupby(times, key=lambda move: move[0]):
            for first, last in sittings([created for _, created in own]):
                if QUIET <= now - last < _TOO_LATE:
                    due = [one for one in webhooks if one.party_id in (None, party_id) and one.created < last]
                    announce(campaign, due, NewsKind.TURNS, SittingEnded(party_id, first, last))
