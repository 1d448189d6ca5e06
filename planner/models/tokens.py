from hashlib import sha256

from django.db import models

from planner.models.base import NamedRow, Row
from planner.models.campaigns import Campaign
from planner.models.users import User


def hashed(secret: str) -> str:
    """A token is 256 random bits, so it needs no salt and no slow hash."""
    return sha256(secret.encode()).hexdigest()


class ApiToken(NamedRow):
    """It lets a program do through the API whatever its user may do at the time."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    is_read_only = models.BooleanField(default=False)


class Receipt(Row):
    """The answer to a write through the API, kept for a retry. `key` and `request` are digests."""

    token = models.ForeignKey(ApiToken, models.CASCADE, related_name="receipts")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)
    request = models.CharField(max_length=64)
    answer = models.TextField()
    expires = models.DateTimeField(db_index=True)

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["token", "key"], name="one_receipt_a_key")]
