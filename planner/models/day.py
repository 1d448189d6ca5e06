from django.db import models

from planner.core.fields import MAX_NAME
from planner.models.base import NamedRow, Row
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.parties import Party


class RollTable(NamedRow):
    """A `Table`. Its `hexes` are those of its `map`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tables")
    dice = models.CharField(max_length=100)
    rows = models.JSONField()
    use = models.CharField(max_length=10)
    seasons = models.JSONField(default=list)
    map = models.ForeignKey(CampaignMap, models.SET_NULL, null=True, related_name="+")
    hexes = models.JSONField(default=list)
    regions = models.JSONField(default=list)
    ways = models.JSONField(default=list)
    terrains = models.JSONField(default=list)
    version = models.PositiveIntegerField(default=1)


class RollChoice(Row):
    """What a GM has made of a roll. It outlasts a rewind. With no party, it is the weather's, and holds for all."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="roll_choices")
    party = models.ForeignKey(Party, models.CASCADE, null=True, related_name="roll_choices")
    day = models.IntegerField()
    purpose = models.CharField(max_length=10)
    about = models.CharField(max_length=2 * MAX_NAME, blank=True)
    rerolls = models.PositiveIntegerField(default=0)
    total = models.IntegerField(null=True)
    is_dropped = models.BooleanField(default=False)
    told = models.TextField(blank=True)
