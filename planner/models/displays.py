from django.db import models
from django.urls import reverse

from planner.models.base import OnHex, Row
from planner.models.campaigns import new_token
from planner.models.parties import Party


class DisplayLink(Row):
    """Whoever has the token may watch the party's known map. A party has several only after a merge."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="display_links")
    token = models.CharField(max_length=64, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"Link to the display of {self.party}"

    def get_absolute_url(self) -> str:
        return reverse("display", args=[self.token])


class Pointer(Row, OnHex):
    """Where a GM points, on the party's own map. It shows for as long as the party is at that `revision`."""

    party = models.OneToOneField(Party, models.CASCADE, related_name="pointer")
    revision = models.PositiveIntegerField()
    # For GMs only. It is another hex if the party is lost.
    true_hex = models.JSONField()

    def __str__(self) -> str:
        return f"Pointer for {self.party}"
