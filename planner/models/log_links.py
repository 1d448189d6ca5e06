from django.db import models
from django.urls import reverse

from planner.models.campaigns import new_token
from planner.models.parties import Party


class LogLink(models.Model):
    """Whoever has the token may read the party's log and known map."""

    party = models.OneToOneField(Party, models.CASCADE, related_name="log_link")
    token = models.CharField(max_length=64, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"Link to the log of {self.party}"

    def get_absolute_url(self) -> str:
        return reverse("shared-log", args=[self.token])


class LogLinkAlias(models.Model):
    """The token of a party that was merged into the link's. It opens the same log, and is revoked with the link."""

    link = models.ForeignKey(LogLink, models.CASCADE, related_name="aliases")
    token = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return f"Alias: {self.link}"


class LostLogLink(models.Model):
    """Why a party's link went without anyone revoking it. It is kept until the party has a new one."""

    party = models.OneToOneField(Party, models.CASCADE, related_name="lost_log_link")
    leavers = models.TextField()
    when = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Lost link to the log of {self.party}"
