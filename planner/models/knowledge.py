from django.db import models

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

    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="knowledge_changes")
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="knowledge_changes")
    entry = models.ForeignKey("Entry", models.SET_NULL, null=True, related_name="reveals")
    hides = models.BooleanField()
    packed = models.BinaryField()
    cause = models.TextField()
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.cause
