from django.db import models

from planner.models.sheets import Sheet


class Forwarding(models.Model):
    """A sheet has left a party, whose addresses now lead to it. `former_party` is an id, since a merge deletes that."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    former_party = models.CharField(max_length=16, db_index=True)

    def __str__(self) -> str:
        return f"{self.sheet} has left {self.former_party}"
