from django.db import models
from django.urls import reverse

from planner.core.fields import MAX_NAME
from planner.models.base import Row
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.users import User


class PendingImport(Row):
    """An upload that is being looked over. Once imported it has no files, and only tells a retry where its map went.

    It goes over its `map`; or else into its `campaign`; or else begins one for its `user`; or else is a visitor's.
    """

    uploader = models.CharField(max_length=64, db_index=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    map = models.ForeignKey(CampaignMap, models.CASCADE, null=True, related_name="+")
    campaign_name = models.CharField(max_length=MAX_NAME, blank=True)
    # As `builtin.chosen_rules` takes it.
    game = models.TextField(blank=True)
    filename = models.TextField()
    choices = models.TextField()
    imported_to = models.TextField(blank=True)
    expires = models.DateTimeField(db_index=True)

    def get_absolute_url(self) -> str:
        return reverse("import", args=[self.id])


class PendingFile(models.Model):
    """The first of an import's files is the map, and the rest are its companions."""

    pending = models.ForeignKey(PendingImport, models.CASCADE, related_name="files")
    name = models.TextField()
    content = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
