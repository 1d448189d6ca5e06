from django.db import models

from planner.models.edits import MapEdit
from planner.models.maps import CampaignMap
from planner.models.parties import Party
from planner.models.users import User


class KnownGround(models.Model):
    """The sum of one party's changes on one map. With no party, it is common knowledge, which every party has too."""

    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="known")
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="known")
    packed = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["map", "party"], name="one_knowledge_a_party"),
            models.UniqueConstraint(fields=["map"], condition=models.Q(party=None), name="one_common_knowledge"),
        ]

    def __str__(self) -> str:
        return f"What {self.party or 'everyone'} knows of {self.map}"


class KnowledgeChange(models.Model):
    """All that was shown or hidden, whether it was news or not, so that the sum can be made again without one."""

    class State(models.TextChoices):
        """Only what a GM did on the fog page has one, and a share that was undone."""

        DONE = "done"
        UNDONE = "undone"
        # Undone, and then left behind by a new change.
        DROPPED = "dropped"

    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="knowledge_changes")
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="knowledge_changes")
    entry = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="reveals")
    hides = models.BooleanField()
    packed = models.BinaryField()
    cause = models.TextField()
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)
    request_id = models.CharField(max_length=16, blank=True, default="")
    state = models.CharField(max_length=10, choices=State, blank=True, default="")
    # What last put a rumour on the map, or took it off, along with this change.
    map_edit = models.ForeignKey(MapEdit, models.SET_NULL, null=True, related_name="+")
    # For what was brought from another party: that party's last change at the time. This is the sum up to there.
    source = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # Set if it was shared, and not brought by people who had been there.
    share = models.ForeignKey("Share", models.SET_NULL, null=True, related_name="changes")
    # The changes of a party that has merged into this one share a strand, and count only through what it brought.
    strand = models.CharField(max_length=16, blank=True, default="")

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["map", "request_id"], condition=~models.Q(request_id=""), name="one_fog_change_a_request"
            )
        ]

    def __str__(self) -> str:
        return self.cause

    @property
    def is_undone(self) -> bool:
        return self.state in (self.State.UNDONE, self.State.DROPPED)
