from django.db import models
from django.urls import reverse

from planner.models.base import NamedRow, OnHex
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.users import User


class Party(NamedRow, OnHex):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="parties")
    map = models.ForeignKey(CampaignMap, models.RESTRICT, related_name="parties")

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.id])


class SavedPlan(NamedRow):
    """A question, not an answer: it is planned afresh from wherever the party stands when it is opened."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="plans")
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="plans")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Stops are hex numbers here, so that another party that is shown the plan learns no names from it.
    query = models.TextField()
