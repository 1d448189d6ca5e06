"""Taking a webhook's next post from the outbox, and storing what came of it."""

from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from hashlib import sha256

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone

from planner.core.errors import Refused
from planner.formats.webhooks.addresses import Destination, destination
from planner.formats.webhooks.answers import Verdict, WebhookAnswer
from planner.formats.webhooks.posts import WebhookRequest, discord_post, signed_post
from planner.models import Campaign, OutboxMessage, Webhook
from planner.services.writing import writing

# Well over the time limit of a post, and the wait for the database after it.
CLAIM = timedelta(seconds=60)
FIRST_RETRY, LONGEST_RETRY = 5, 15 * 60
GIVE_UP_AFTER = timedelta(days=3)
KEPT_FOR = timedelta(days=30)

_State = OutboxMessage.State


@dataclass(frozen=True)
class Claim:
    """The sole right to post to a webhook, until `until`. `message` is the first that waits for it."""

    webhook: Webhook
    message: OutboxMessage
    until: datetime

    def post(self) -> WebhookRequest:
        """Refused if the address is not allowed now, whatever it was when it was stored."""
        to, message = destination(self.webhook.address, settings.WEBHOOK_HOSTS), self.message
        if not to.is_discord:
            return self._signed(to)
        text = message.parts[message.parts_sent] if message.parts else ""
        return discord_post(to, text, bytes(message.picture) if self.is_last_post else b"")

    @property
    def if_unbroken(self) -> QuerySet[Webhook]:
        return Webhook.objects.filter(id=self.webhook.id, claimed_until=self.until)

    @property
    def is_last_post(self) -> bool:
        return not self.webhook.is_discord or self.message.parts_sent + 1 >= len(self.message.parts)

    def _signed(self, to: Destination) -> WebhookRequest:
        webhook, message = self.webhook, self.message
        data = {
            "type": message.kind,
            "timestamp": message.created.isoformat(),
            "campaign": webhook.campaign_id,
            "audience": webhook.audience,
            "party": webhook.party_id,
            "text": "\n\n".join(message.parts),
            "picture": b64encode(message.picture).decode() or None,
            "data": message.event,
        }
        # The row's serial number would tell the receiver how much others have been sent.
        message_id = sha256(f"{webhook.signing_key} {message.key}".encode()).hexdigest()[:32]
        return signed_post(to, data, message_id, webhook.signing_key, int(timezone.now().timestamp()))


def waiting_webhooks() -> list[tuple[datetime, str, str]]:
    """For each that has something to send: when it may be claimed, its id and its campaign's. The earliest is first."""
    waiting = OutboxMessage.objects.filter(state=_State.WAITING).values("webhook")
    found = Webhook.objects.filter(id__in=waiting, is_held=False).annotate(due=Greatest("next_try", "claimed_until"))
    return list(found.order_by("due").values_list("due", "id", "campaign"))


def claim(webhook_id: str, campaign_id: str) -> Claim | None:
    """None if another process was quicker, or the webhook or its campaign has been deleted."""
    with suppress(Refused), writing(Campaign(id=campaign_id)):
        now = timezone.now()
        free = Webhook.objects.filter(id=webhook_id, is_held=False, next_try__lte=now, claimed_until__lte=now)
        if (webhook := free.first()) and (message := webhook.waiting.first()):
            free.update(claimed_until=now + CLAIM)
            return Claim(webhook, message, now + CLAIM)
    return None


def renew(claim: Claim) -> Claim | None:
    """None if another process has taken it over, or the webhook has been held or removed meanwhile."""
    with suppress(Refused), writing(Campaign(id=claim.webhook.campaign_id)):
        until = timezone.now() + CLAIM
        if claim.if_unbroken.filter(is_held=False).update(claimed_until=until):
            return replace(claim, until=until)
    return None


def record(claim: Claim, answer: WebhookAnswer) -> None:
    """It does nothing if another process has taken the claim over."""
    with suppress(Refused), writing(Campaign(id=claim.webhook.campaign_id)):
        webhook = claim.if_unbroken.first()
        if webhook is None:
            return
        now, failure, pause = timezone.now(), answer.failure, answer.pause
        message, row = claim.message, webhook.waiting.filter(id=claim.message.id)
        match answer.verdict:
            case Verdict.GONE:
                webhook.is_gone = True
                _close(webhook.waiting, _State.FAILED)
            case Verdict.REFUSED if claim.is_last_post and message.picture and message.parts:
                failure += " It was tried again without its picture."
                row.update(picture=b"")
            case Verdict.SENT | Verdict.REFUSED if not claim.is_last_post:
                row.update(parts_sent=message.parts_sent + 1, failures=0)
            case Verdict.SENT:
                _close(row, _State.SENT)
            case Verdict.REFUSED:
                _close(row, _State.FAILED)
            case Verdict.TRY_AGAIN if message.kind == OutboxMessage.TEST:
                _close(row, _State.FAILED)
            case _ if failure and now - message.created > GIVE_UP_AFTER:
                failure += f" A message that had waited for over {GIVE_UP_AFTER.days} days was dropped."
                _close(row, _State.FAILED)
            case Verdict.TRY_AGAIN:
                pause = max(pause, min(FIRST_RETRY * 2**message.failures, LONGEST_RETRY))
                row.update(failures=message.failures + 1)
        if answer.verdict is Verdict.SENT:
            webhook.last_sent = now
        if failure:
            webhook.last_failed, webhook.last_failure = now, failure
        webhook.claimed_until, webhook.next_try = now, now + timedelta(seconds=pause)
        webhook.save()


def delete_old() -> None:
    old = OutboxMessage.objects.filter(created__lt=timezone.now() - KEPT_FOR)
    # Looking first takes no lock.
    if old.exists():
        old.delete()


def _close(messages: QuerySet[OutboxMessage], state: OutboxMessage.State) -> None:
    messages.update(state=state, parts=[], picture=b"", event={})
