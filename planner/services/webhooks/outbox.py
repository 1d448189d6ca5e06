"""Messages are stored with the change that causes them, and `serve` sends them afterwards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Event

from django.db import transaction
from django.db.models import Q

from planner.models import Campaign, NewsKind, Party, Webhook
from planner.models.base import new_id
from planner.services.writing import writing

# The sender sleeps on this.
something_to_do = Event()


@dataclass(frozen=True)
class Message:
    """Each part is one post on Discord, so at most 2,000 characters. The picture is a PNG, and goes with the last.

    `event` says the same as JSON data, for other receivers. A webhook takes only one message with a given `key`.
    """

    kind: str
    parts: Sequence[str]
    event: Mapping[str, object]
    picture: bytes = b""
    key: str = field(default_factory=new_id)


def webhooks_for(campaign: Campaign, kind: NewsKind, about: Party | None = None) -> list[Webhook]:
    """Those that take this kind of news. If it is `about` a party, other parties' are left out."""
    working = campaign.webhooks.filter(is_gone=False, campaign__is_archived=False).select_related("party")
    if about:
        working = working.filter(Q(party=None) | Q(party=about))
    return [webhook for webhook in working if kind in webhook.kinds]


def enqueue(webhooks: Iterable[Webhook], message: Message) -> None:
    """It joins the caller's transaction, so a change that is rolled back tells nobody."""
    contents = {"kind": message.kind, "parts": list(message.parts), "event": message.event, "picture": message.picture}
    for webhook in webhooks:
        with writing(webhook.campaign):
            webhook.messages.get_or_create(key=message.key, defaults=contents)
            wake_sender()


def wake_sender() -> None:
    transaction.on_commit(something_to_do.set)
