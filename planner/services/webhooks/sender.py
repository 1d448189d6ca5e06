"""What `serve` does in the background.

One thread does all the database's work. Each post has a thread of its own, so a slow service holds up nothing else.
"""

import logging
import time
from collections import deque
from collections.abc import Callable
from threading import Thread

from django.db import close_old_connections
from django.utils import timezone

from planner.core.errors import Refused
from planner.formats.webhooks.answers import Verdict, WebhookAnswer
from planner.services.news.wording import put_into_words
from planner.services.storage_trouble import trouble_behind
from planner.services.webhooks import delivery, periodic
from planner.services.webhooks.outbox import something_to_do

MAX_POSTS_AT_ONCE = 100
# Seconds. What this process stores is sent at once; what a command or another process leaves is found by looking.
LOOK_EVERY = 5
JOBS_EVERY = 60

_OUR_FAULT = "Arcadia itself failed to send a message. The server's log says why."
_log = logging.getLogger(__name__)


def start() -> None:
    for work in (_keep_sending, _keep_doing_jobs):
        Thread(target=work, daemon=True).start()


class Sender:
    def __init__(self) -> None:
        self.under_way = 0
        self._answers: deque[tuple[delivery.Claim, WebhookAnswer]] = deque()

    def step(self) -> float:
        """Store the answers that have come, and begin the posts that are due. Returns the seconds to the next step."""
        self._record_answers()
        for due, webhook_id, campaign_id in delivery.waiting_webhooks():
            if (wait := (due - timezone.now()).total_seconds()) > 0:
                return min(wait, LOOK_EVERY)
            if self.under_way < MAX_POSTS_AT_ONCE and (claim := delivery.claim(webhook_id, campaign_id)):
                self.under_way += 1
                self._begin(claim)
                self._record_answers()
        return LOOK_EVERY

    def _begin(self, claim: delivery.Claim) -> None:
        try:
            # Drawing a picture may have used up much of the claim's time.
            if put_into_words(claim.message) and (renewed := delivery.renew(claim)):
                Thread(target=self._post, args=[renewed], daemon=True).start()
            else:
                self._finish(claim, WebhookAnswer(Verdict.NOT_POSTED))
        except Exception as error:
            _log.exception("A message could not be written.")
            # One that can never be written must not hold up the rest.
            self._finish(
                claim, WebhookAnswer(Verdict.TRY_AGAIN if trouble_behind(error) else Verdict.REFUSED, _OUR_FAULT)
            )

    def _finish(self, claim: delivery.Claim, answer: WebhookAnswer) -> None:
        self._answers.append((claim, answer))
        something_to_do.set()

    def _record_answers(self) -> None:
        while self._answers:
            # It stays until it is stored, so that a busy database does not get a message sent twice.
            delivery.record(*self._answers[0])
            self._answers.popleft()
            self.under_way -= 1

    def _post(self, claim: delivery.Claim) -> None:
        answer = WebhookAnswer(Verdict.TRY_AGAIN, _OUR_FAULT)
        try:
            # A server with no webhook never loads the HTTP library.
            from planner.services.webhooks.transport import send

            answer = send(claim.post())
        except Refused as refusal:
            answer = WebhookAnswer(Verdict.TRY_AGAIN, str(refusal))
        finally:
            self._finish(claim, answer)


def _keep_sending() -> None:
    sender = Sender()
    while True:
        something_to_do.clear()
        something_to_do.wait(_attempt(sender.step) or LOOK_EVERY)


def _keep_doing_jobs() -> None:
    while True:
        for job in (delivery.delete_old, *periodic.JOBS):
            _attempt(job)
        time.sleep(JOBS_EVERY)


def _attempt(work: Callable[[], float | None]) -> float | None:
    """Whatever goes wrong, the thread lives on."""
    try:
        close_old_connections()
        return work()
    except Exception as error:
        if trouble := trouble_behind(error):
            _log.error("Messages for webhooks must wait. %s", trouble)
        else:
            _log.exception("Work in the background failed.")
        return None
