"""How a campaign's webhooks are doing, for its GMs."""

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery

from planner.models import Campaign, OutboxMessage, Webhook


def webhooks_of(campaign: Campaign) -> QuerySet[Webhook]:
    """Each has its `waiting_count`, and a `test_state` if its latest message is a test."""
    messages = OutboxMessage.objects.filter(webhook=OuterRef("id")).order_by("-id")
    latest = OutboxMessage.objects.filter(webhook=OuterRef(OuterRef("id"))).order_by("-id").values("id")[:1]
    return (
        campaign.webhooks.select_related("party")
        .annotate(
            waiting_count=Count("messages", filter=Q(messages__state=OutboxMessage.State.WAITING)),
            test_state=Subquery(messages.filter(id=Subquery(latest), kind=OutboxMessage.TEST).values("state")),
        )
        .order_by("created")
    )


def stalled_webhooks(campaign: Campaign) -> list[Webhook]:
    return [one for one in campaign.webhooks.select_related("party") if one.is_held or one.is_failing]
