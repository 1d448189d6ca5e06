from typing import Any

from django.db import models

from planner.core.day.rolls import Roll
from planner.core.fields import MAX_NAME
from planner.core.map.hexes import Hex, Numbering
from planner.core.text.searching import lines_of, search_form
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models.base import Row
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.parties import Party
from planner.models.users import User


class Entry(Row):
    """One thing that happened to a party. It changes only by a rewind, or by what a GM tells or reveals later.

    `party` is the one that it happened to, and `parties` are all in whose log it stands, after splits and merges.
    """

    class Kind(models.TextChoices):
        TURN = "turn"
        TABLE = "table"
        CORRECTION = "correction"
        REGROUPING = "regrouping"

    PLAYED = (Kind.TURN, Kind.TABLE)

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
    # Ahead of the long columns, which SQLite would otherwise read through to reach it.
    is_rewound = models.BooleanField(default=False)
    # It has an encounter that is neither told nor dropped. For GMs only.
    awaits_gm = models.BooleanField(default=False)
    # When its words last changed, after it was written.
    told_at = models.DateTimeField(null=True)
    # What a search looks in: all its words while it stands, and those that people wrote once it is rewound.
    words = models.TextField(default="")
    written_words = models.TextField(default="")
    story = models.JSONField()
    # For GMs only.
    rolls = models.JSONField(default=list)
    # How things stood before it, if it can be rewound.
    before = models.JSONField(null=True)

    class Meta(Row.Meta):
        indexes = [
            models.Index(fields=["party", "revision"]),
            models.Index(fields=["campaign", "turn"]),
            models.Index(fields=["campaign", "told_at"]),
            models.Index(fields=["campaign", "is_rewound"], condition=models.Q(awaits_gm=True), name="awaiting_gm"),
        ]

    def save(self, *args: Any, **options: Any) -> None:
        story = from_json(Story, self.story)
        self.awaits_gm = any(from_json(Roll, roll).awaits_gm for roll in self.rolls)
        self.words, self.written_words = (
            search_form(" ".join(line.text for line in lines_of(story, is_rewound=is_rewound)))
            for is_rewound in (False, True)
        )
        super().save(*args, **options)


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
    # Where it stands in the timeline: the turn of its day, or the one in which a hex was written about.
    turn = models.PositiveIntegerField(default=1)
    # Its hex, as the party knew it then.
    place = models.CharField(max_length=2 * MAX_NAME, blank=True)
    # The `Astray.key`, if a lost party may have mistaken its hex. For GMs only.
    straying = models.CharField(max_length=60, blank=True, default="")
    version = models.PositiveIntegerField(default=1)
    words = models.TextField(default="")

    def save(self, *args: Any, **options: Any) -> None:
        self.words = search_form(f"{self.place} {self.text}")
        super().save(*args, **options)

    @property
    def hex(self) -> Hex | None:
        return None if self.column is None or self.row is None else Hex(self.column, self.row)

    @property
    def subject(self) -> str:
        return (self.place or Numbering.COMMA.label(self.hex)) if self.hex else f"Day {self.day}"


class LogVisit(models.Model):
    """`read_to` is the time of the newest thing that the user has had before them in the party's log."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="log_visits")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    read_to = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["party", "user"], name="one_visit_a_reader")]

    def __str__(self) -> str:
        return f"{self.user} in the log of {self.party}"
