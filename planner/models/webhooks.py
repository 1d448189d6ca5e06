from django.db import models
from django.utils import timezone

from planner.formats.webhooks.addresses import is_at_discord
from planner.formats.webhooks.posts import receivers_key
from planner.models.base import Row
from planner.models.campaigns import Campaign, new_token
from planner.models.parties import Party

MAX_ADDRESS = 500


class NewsKind(models.TextChoices):
    TURNS = "turns", "Travel that is resolved or published"
    NOTES = "notes", "New notes and shared maps"
    ORDERS = "orders", "Orders that are waiting"
    DEADLINES = "deadlines", "A deadline that is near"


class Webhook(Row):
    """A channel that gets news. Whoever has the address can post there, so it is never shown."""

    class Audience(models.TextChoices):
        CAMPAIGN = "campaign", "Everyone in the campaign"
        PARTY = "party", "One party"
        GMS = "gms", "GMs only"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="webhooks")
    audience = models.CharField(max_length=10, choices=Audience)
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="webhooks")
    name = models.CharField(max_length=60, blank=True)
    kinds = models.JSONField(default=list)
    address = models.CharField(max_length=MAX_ADDRESS)
    signing_key = models.CharField(max_length=64, default=new_token)
    # Nothing is sent before this, since the service failed or asked for a pause.
    next_try = models.DateTimeField(default=timezone.now)
    # One process is posting to it. If that process dies, the claim lapses.
    claimed_until = models.DateTimeField(default=timezone.now)
    # Someone who may still read the channel has lost the right to its news, which waits for a GM's word.
    is_held = models.BooleanField(default=False)
    # The service has said that there is no such webhook.
    is_gone = models.BooleanField(default=False)
    last_sent = models.DateTimeField(null=True)
    last_failed = models.DateTimeField(null=True)
    last_failure = models.TextField(blank=True)

    class Meta(Row.Meta):
        constraints = [
            models.CheckConstraint(
                condition=models.Q(audience="party", party__isnull=False)
                | (~models.Q(audience="party") & models.Q(party__isnull=True)),
                name="a_party_only_for_its_own_webhook",
            )
        ]

    def __str__(self) -> str:
        return self.party.name if self.party else self.get_audience_display()

    @property
    def is_discord(self) -> bool:
        return is_at_discord(self.address)

    @property
    def receivers_key(self) -> str:
        return receivers_key(self.signing_key)

    @property
    def is_failing(self) -> bool:
        return self.last_failed is not None and (self.last_sent is None or self.last_sent < self.last_failed)

    @property
    def waiting(self) -> models.QuerySet["OutboxMessage"]:
        return self.messages.filter(state=OutboxMessage.State.WAITING)


class OutboxMessage(models.Model):
    """A webhook's messages go out in the order of their ids. One that is done with is emptied, and kept for a while."""

    # The kind that is no news.
    TEST = "test"

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"
        # By the time its turn came, its news had been taken back, or was not for this channel.
        DROPPED = "dropped"

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="messages")
    created = models.DateTimeField(auto_now_add=True)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=200)
    # An event of `core.news`, from which the three below are made when it is about to be sent.
    news = models.JSONField(default=dict)
    parts = models.JSONField(default=list)
    picture = models.BinaryField(default=b"")
    event = models.JSONField(default=dict)
    parts_sent = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["webhook", "key"], name="one_message_a_key")]

    def __str__(self) -> str:
        return f"Message for {self.webhook}"
