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
