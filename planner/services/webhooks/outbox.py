"""Messages are stored with the change that causes them, and `serve` sends them afterwards."""

from threading import Event

from django.db import transaction
from django.db.models import Q

from planner.models import Campaign, NewsKind, Party, Webhook
from planner.services.writing import writing

# The sender sleeps on this.
something_to_do = Event()


def webhooks_for(campaign: Campaign, kind: NewsKind, about: Party | None = None) -> list[Webhook]:
    """Those that take this kind of news. If it is `about` a party, other parties' are left out."""
    working = campaign.webhooks.filter(is_gone=False, campaign__is_archived=False).select_related("party")
    if about:
        working = working.filter(Q(party=None) | Q(party=about))
    return [webhook for webhook in working if kind in webhook.kinds]


def enqueue(webhook: Webhook, key: str, **contents: object) -> None:
    """Unless it has had a message with this key. It joins the caller's transaction, so a rollback tells nobody."""
    if not webhook.messages.filter(key=key).exists():
        with writing(webhook.campaign):
            webhook.messages.get_or_create(key=key, defaults=contents)
            wake_sender()


def wake_sender() -> None:
    transaction.on_commit(something_to_do.set)
