"""An event is put into words only as it is sent, from what stands then and for whoever may read it then."""

from planner.core import news
from planner.models import Webhook
from planner.queries.news import notes, orders, shares, turns
from planner.queries.news.audience import Audience
from planner.queries.news.post import Post


def post_of(event: news.Event, webhook_id: str) -> Post | None:
    """None if it has been taken back or overtaken, or is not for this channel."""
    webhook = Webhook.objects.select_related("campaign", "party").filter(id=webhook_id).first()
    return _post_of(event, Audience(webhook)) if webhook else None


def _post_of(event: news.Event, audience: Audience) -> Post | None:
    match event:
        case news.TurnResolved():
            return turns.resolved(event, audience)
        case news.TurnRewound():
            return turns.rewound(event, audience)
        case news.TurnPublished():
            return turns.published(event, audience)
        case news.SittingEnded():
            return turns.sitting(event, audience)
        case news.RollTold():
            return turns.told(event, audience)
        case news.MapShared():
            return shares.shared(event, audience)
        case news.NoteWritten():
            return notes.written(event, audience)
        case news.OrdersSent():
            return orders.sent(event, audience)
        case news.DeadlineNear():
            return orders.deadline(event, audience)
