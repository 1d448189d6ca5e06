from django.db import models

from planner.models.maps import CampaignMap
from planner.models.users import User


class MapEdit(models.Model):
    """One change to a map. An undo or a redo is a change too, so the history only ever grows."""

    class State(models.TextChoices):
        DONE = "done"
        UNDONE = "undone"
        # Not on its author's stack: an undo or a redo itself, or undone and then left behind by a new edit.
        PAST = "past"

    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="edits")
    request_id = models.CharField(max_length=16)
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    state = models.CharField(max_length=10, choices=State)
    reverses = models.ForeignKey("self", models.CASCADE, null=True, related_name="reversals")
    packed = models.BinaryField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["map", "request_id"], name="one_edit_a_request")]
        indexes = [models.Index(fields=["map", "by", "state"])]

    def __str__(self) -> str:
        return self.text
