from django.db import models

from planner.models.base import Row
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.parties import Party
from planner.models.users import User


class Entry(Row):
    """One thing that happened to a party. Only `is_rewound` ever changes.

    `party` is the one that it happened to, and `parties` are all in whose log it stands, after splits and merges.
    """

    class Kind(models.TextChoices):
        TURN = "turn"
        TABLE = "table"
        CORRECTION = "correction"
        REGROUPING = "regrouping"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    party = models.ForeignKey(Party, models.SET_NULL, null=True, related_name="own_entries")
    parties = models.ManyToManyField(Party, related_name="entries")
    map = models.ForeignKey(CampaignMap, models.SET_NULL, null=True, related_name="+")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    revision = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    # The party's day when it was over, and how many days began in it.
    day = models.IntegerField()
    day_count = models.PositiveIntegerField(default=0)
    hex_count = models.PositiveIntegerField(default=0)
    metres = models.DecimalField(max_digits=20, decimal_places=3, default=0)
    story = models.JSONField()
    # How things stood before it, if it can be rewound.
    before = models.JSONField(null=True)
    is_rewound = models.BooleanField(default=False)

    class Meta(Row.Meta):
        indexes = [models.Index(fields=["party", "revision"])]


class Note(Row):
    """Markdown about a day, or about a hex of a map."""

    class Audience(models.TextChoices):
        PARTY = "party", "The party"
        WRITER_AND_GMS = "writer", "Only me and the GM"
        GMS = "gms", "GMs only"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="notes")
    parties = models.ManyToManyField(Party, related_name="notes")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    audience = models.CharField(max_length=10, choices=Audience)
    text = models.TextField()
    day = models.IntegerField(null=True)
    map = models.ForeignKey(CampaignMap, models.SET_NULL, null=True, related_name="+")
    column = models.IntegerField(null=True)
    row = models.IntegerField(null=True)
    changed = models.DateTimeField(auto_now=True)
    # It was written about a day that has since been rewound.
    is_rewound = models.BooleanField(default=False)
