from django.db import models

from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.sheets import Sheet
from planner.models.users import User

MAX_RULE_EDITS = 50


class RuleEdit(models.Model):
    """One change to a campaign's rules, with what an undo needs. Only the latest can be undone, and it then goes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rule_edits")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    rules_before = models.TextField()
    # As in its `Amendment`.
    successors = models.JSONField(default=dict)
    # What `stored_tables.store` returned.
    tables_before = models.JSONField(default=list)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text


class FormerKind(models.Model):
    """What a sheet was, before a change to the rules made it something else."""

    edit = models.ForeignKey(RuleEdit, models.CASCADE, related_name="former_kinds")
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    kind = models.TextField()

    def __str__(self) -> str:
        return self.kind


class FormerTerrains(models.Model):
    """A map's list of terrains, before a change to the rules altered it."""

    edit = models.ForeignKey(RuleEdit, models.CASCADE, related_name="former_terrains")
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="+")
    terrains = models.JSONField()

    def __str__(self) -> str:
        return f"The terrains of {self.map}"
