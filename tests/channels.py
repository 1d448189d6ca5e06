"""What a channel would be sent, read from the outbox. Nothing is sent."""

from datetime import timedelta
from unittest.mock import patch

from django.utils import timezone

from planner.models import NewsKind, OutboxMessage, Party, Webhook
from planner.services.news.wording import put_into_words
from planner.services.webhooks.periodic import JOBS


class Channel:
    """`audience` is a party, "campaign" or "gms"."""

    def __init__(self, campaign, audience, kinds=NewsKind.values):
        party = audience if isinstance(audience, Party) else None
        self.webhook = Webhook.objects.create(
            campaign=campaign,
            audience="party" if party else audience,
            party=party,
            kinds=kinds,
            address="http://127.0.0.1:9/unused",
        )

    def messages(self):
        """Those that have come since the last look."""
        waiting = self.webhook.messages.filter(state=OutboxMessage.State.WAITING)
        told = list(filter(put_into_words, list(waiting)))
        waiting.update(state=OutboxMessage.State.SENT)
        return told

    def text(self):
        return "\n".join(part for message in self.messages() for part in message.parts)


def after(**time):
    """The server's minute comes round, that much later."""
    with patch.object(timezone, "now", return_value=timezone.now() + timedelta(**time)):
        for job in JOBS:
            job()
