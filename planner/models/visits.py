from django.db import models

from planner.models.log import Entry
from planner.models.maps import CampaignMap


class Visit(models.Model):
    """A step or a stay from an entry's story, so that a hex can be looked up. See `core.turns.steps.LoggedStep`."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="visits")
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="visits", db_index=False)
    first_day = models.IntegerField()
    last_day = models.IntegerField()
    column = models.IntegerField()
    row = models.IntegerField()
    believed_column = models.IntegerField()
    believed_row = models.IntegerField()
    is_start = models.BooleanField(default=False)
    straying = models.CharField(max_length=60, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["map", "column", "row"]),
            models.Index(fields=["straying"]),
        ]

    def __str__(self) -> str:
        return f"{self.column},{self.row} on day {self.first_day}"
