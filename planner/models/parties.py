from django.db import models
from django.urls import reverse

from planner.models.base import NamedRow, OnHex, Row, WithTravelMode, new_id
from planner.models.campaigns import Campaign
from planner.models.maps import CampaignMap
from planner.models.users import User


class _Parties(models.Manager["Party"]):
    def afield(self) -> models.QuerySet["Party"]:
        return self.filter(stage=Party.Stage.AFIELD)

    def on_the_map(self) -> models.QuerySet["Party"]:
        return self.exclude(stage=Party.Stage.RETURNED)

    def home(self) -> "Party | None":
        return self.filter(stage=Party.Stage.HOME).first()


class Party(NamedRow, OnHex, WithTravelMode):
    """`day` counts the days that have begun. `revision` rises with each change to its orders or its log's entries."""

    class Stage(models.TextChoices):
        AFIELD = "afield"
        # Its sheets are the roster, and its date is the campaign's. It never moves, eats or is asked for orders.
        HOME = "home"
        # It has come home. Its sheets are on the roster, and only its log and its map are left.
        RETURNED = "returned"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="parties")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.AFIELD.value)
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

    objects = _Parties()

    class Meta(NamedRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], condition=models.Q(stage="home"), name="one_home")]

    def get_absolute_url(self) -> str:
        return reverse("party", args=[self.id])

    def stands_with(self, other: "Party") -> bool:
        """As each believes."""
        return (self.map_id, self.hex) == (other.map_id, other.hex)

    @property
    def is_afield(self) -> bool:
        return self.stage == self.Stage.AFIELD

    @property
    def is_home(self) -> bool:
        return self.stage == self.Stage.HOME

    @property
    def has_returned(self) -> bool:
        return self.stage == self.Stage.RETURNED


class FormerPlayer(Row):
    """They had a character in the party when it came home, and so can still open its log and its map."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="former_players")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")


class SavedPlan(NamedRow):
    """A question, not an answer: it is planned afresh from wherever the party stands when it is opened."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="plans")
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="plans")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Stops are hex numbers here, so that another party that is shown the plan learns no names from it.
    query = models.TextField()
