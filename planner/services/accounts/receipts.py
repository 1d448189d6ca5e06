"""Carrying out a program's write once, however often it is sent."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from planner.core.errors import Refused
from planner.models import ApiToken, Campaign, Receipt
from planner.services.writing import writing


class KeyReused(Refused):
    pass


@dataclass(frozen=True)
class Attempt:
    """Attempts with one `key` are one write, for as long as its receipt `lasts`."""

    token: ApiToken
    key: str
    request: str
    lasts: timedelta

    def earlier_answer(self) -> str | None:
        receipt = self.token.receipts.filter(key=self.key, expires__gt=timezone.now()).first()
        if receipt and receipt.request != self.request:
            raise KeyReused("That Idempotency-Key was used for another request. Give each write a key of its own.")
        return receipt.answer if receipt else None

    def carry_out(self, campaign: Campaign, write: Callable[[], str]) -> str:
        """The write and its receipt are one transaction, so a twin that has waited for its turn finds both."""
        with writing(campaign, self.token):
            if answer := self.earlier_answer():
                return answer
            answer, now = write(), timezone.now()
            Receipt.objects.filter(expires__lte=now).delete()
            self.token.receipts.create(
                campaign=campaign, key=self.key, request=self.request, answer=answer, expires=now + self.lasts
            )
        return answer
