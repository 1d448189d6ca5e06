from django.db import models

from planner.core.fields import MAX_NAME
from planner.models.base import Row
from planner.models.campaigns import Campaign
from planner.models.log import Entry, Note
from planner.models.parties import Party
from planner.models.users import User


class Share(Row):
    """One sharing of a party's map, with those of its entries and notes that the audience had not yet been given.

    `parties` are the giver and the one that it was for, and all that their people have joined since.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="shares")
    giver = models.ForeignKey(Party, models.SET_NULL, null=True, related_name="+")
    giver_name = models.CharField(max_length=MAX_NAME)
    # Blank if it is for everyone.
    recipient_name = models.CharField(max_length=MAX_NAME, blank=True)
    parties = models.ManyToManyField(Party, related_name="shares")
    entries = models.ManyToManyField(Entry, related_name="shares")
    notes = models.ManyToManyField(Note, related_name="shares")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    is_undone = models.BooleanField(default=False)

    @property
    def audience(self) -> str:
        return self.recipient_name or "everyone"
