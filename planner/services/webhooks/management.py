"""What a GM does with a campaign's webhooks."""

from collections.abc import Collection

from django.conf import settings
from django.utils import timezone

from planner.core.errors import Refused
from planner.formats.webhooks.addresses import destination
from planner.models import Campaign, NewsKind, OutboxMessage, Party, Webhook
from planner.models.base import new_id
from planner.services.webhooks.outbox import enqueue, wake_sender
from planner.services.writing import writing

MAX_WEBHOOKS = 200

_TEST_TEXT = {
    Webhook.Audience.CAMPAIGN: "This is a test from Arcadia. This channel gets news that the whole campaign may know.",
    Webhook.Audience.PARTY: "This is a test from Arcadia. This channel gets one party's news.",
    Webhook.Audience.GMS: "This is a test from Arcadia. This channel gets the GMs' news, so keep players out of it.",
}


def add_webhook(
    campaign: Campaign, address: str, audience: str, party: Party | None, kinds: Collection[str], name: str = ""
) -> Webhook:
    to = destination(address, settings.WEBHOOK_HOSTS)
    with writing(campaign, *([party] if party else [])):
        others = list(campaign.webhooks.all())
        if len(others) >= MAX_WEBHOOKS:
            raise Refused(f"A campaign can have {MAX_WEBHOOKS} webhooks at most. Remove one first.")
        for other in (one for one in others if _url_of(one) == to.url):
            if (other.audience, other.party) == (audience, party):
                raise Refused("That webhook is already in the list.")
            if Webhook.Audience.GMS in (other.audience, audience):
                raise Refused(f"That webhook is already used for “{other}”. GMs need a channel that no player reads.")
        return campaign.webhooks.create(address=address, audience=audience, party=party, kinds=list(kinds), name=name)


def choose_news(webhook: Webhook, kinds: Collection[str], seen: Collection[str]) -> None:
    """Only what differs from the kinds that were `seen` is changed, so that another GM's change stands."""
    with writing(webhook.campaign, webhook):
        changed = set(kinds) ^ set(seen)
        webhook.kinds = [kind for kind in NewsKind.values if kind in (kinds if kind in changed else webhook.kinds)]
        webhook.save(update_fields=["kinds"])


def remove_webhook(webhook: Webhook) -> None:
    with writing(webhook.campaign, webhook):
        webhook.delete()


def send_test(webhook: Webhook) -> None:
    """It waits its turn. So that the turn comes at once, a webhook that has been failing gets a fresh try."""
    with writing(webhook.campaign, webhook):
        if webhook.waiting.filter(failures__gt=0).update(failures=0):
            webhook.next_try = timezone.now()
        webhook.is_gone = False
        webhook.save(update_fields=["next_try", "is_gone"])
        if not webhook.waiting.filter(kind=OutboxMessage.TEST).exists():
            enqueue(webhook, new_id(), kind=OutboxMessage.TEST, parts=[_TEST_TEXT[Webhook.Audience(webhook.audience)]])
        wake_sender()


def release(webhook: Webhook) -> None:
    with writing(webhook.campaign, webhook):
        webhook.is_held = False
        webhook.save(update_fields=["is_held"])
        wake_sender()


def hand_on_webhooks(absorbed: Party, target: Party) -> None:
    """For a merge. A channel that both parties had goes on getting what either chose, once."""
    with writing(absorbed.campaign):
        ours = {_url_of(webhook): webhook for webhook in target.webhooks.all()}
        for webhook in absorbed.webhooks.all():
            if twin := ours.get(_url_of(webhook)):
                twin.kinds = list(dict.fromkeys([*twin.kinds, *webhook.kinds]))
                twin.is_held |= webhook.is_held
                twin.save(update_fields=["kinds", "is_held"])
                webhook.waiting.exclude(key__in=twin.messages.values("key")).update(webhook=twin)
                webhook.delete()
        absorbed.webhooks.update(party=target)


def _url_of(webhook: Webhook) -> str:
    """One webhook has several spellings."""
    try:
        return destination(webhook.address, settings.WEBHOOK_HOSTS).url
    except Refused:
        return webhook.address
