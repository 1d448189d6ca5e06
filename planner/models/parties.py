from django.db import models
from django.urls import reverse

from planner.models.base import NamedRow, OnHex, WithTravelMode, new_id
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.users import User


class Party(NamedRow, OnHex, WithTravelMode):
    """`day` counts the days that have begun. `revision` rises with each change to its orders or its log's entries."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="parties")
    map = models.ForeignKey(CampaignMap, models.RESTRICT, related_name="parties")
    revision = models.PositiveIntegerField(default=0)
    day = models.IntegerField(default=0)
    turn = models.PositiveIntegerField(default=1)
    momentum = models.JSONField(default=dict)
    # For GMs only. It says whether the party is lost, in which case its hex is only where it believes that it is.
    day_state = models.JSONField(default=dict)
    dice_key = models.CharField(max_length=16, default=new_id)
    # After a split, the keys of the parties that it came from, each with the last day that it holds for.
    inherited_dice = models.JSONField(default=list)
    rest_every = models.PositiveIntegerField(null=True)
    # Meals that are owed. Only a turn that was begun at the table in version 0.1.0 has any.
    days_unfed = models.PositiveIntegerField(default=0)

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.id])


class SavedPlan(NamedRow):
    """A question, not an answer: it is planned afresh from wherever the party stands when it is opened."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="plans")
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="plans")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Stops are hex numbers here, so that another party that is shown the plan learns no names from it.
    query = models.TextField()
