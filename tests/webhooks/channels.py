"""Webhooks as a GM adds them, and the sender, a step at a time."""

import time

from django.urls import reverse
from django.utils import timezone

from planner.models import NewsKind, Webhook
from planner.models.base import new_id
from planner.services.webhooks.delivery import waiting_webhooks
from planner.services.webhooks.outbox import enqueue
from planner.services.webhooks.sender import Sender
from tests.cast import as_user

TOKEN, OTHER_TOKEN = "hush-Hush_" * 4, "other" * 8


def at_discord(token=TOKEN):
    return f"https://discord.com/api/webhooks/123456789012345678/{token}"


def submit(cast, address, readers="campaign", **fields):
    form = {"address": address, "readers": readers, "kinds": NewsKind.values, **fields}
    return as_user(cast.gm).post(reverse("webhooks", args=[cast.campaign.id]), form)


def add(cast, address=None, readers="campaign", **fields):
    assert submit(cast, address or at_discord(), readers, **fields).status_code == 302
    return cast.campaign.webhooks.last()


def press(cast, name, webhook, form=None):
    return as_user(cast.gm).post(reverse(name, args=[cast.campaign.id, webhook.id]), form, follow=True).text


def page(cast):
    return as_user(cast.gm).get(reverse("webhooks", args=[cast.campaign.id])).text


def tell(webhook, *parts, key=None, picture=b""):
    enqueue(webhook, key or new_id(), kind=NewsKind.NOTES, parts=parts, picture=picture, event={"about": "a note"})


def wait_until(is_so, meanwhile=lambda: None):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.005)


def send_what_is_due():
    sender = Sender()
    wait_until(
        lambda: not sender.under_way and all(due > timezone.now() for due, *_ in waiting_webhooks()), sender.step
    )


def skip_the_pause(webhook):
    """Returns how many seconds it was to last."""
    webhook.refresh_from_db()
    Webhook.objects.filter(id=webhook.id).update(next_try=timezone.now())
    return round((webhook.next_try - webhook.claimed_until).total_seconds(), 2)
