from secrets import token_urlsafe

from django.db import models
from django.urls import reverse
from django.utils import timezone

from planner.core.map.hexes import Hex
from planner.models.base import NamedRow, Row, new_id
from planner.models.users import User

MAX_SIGHT_RADIUS = 20


def new_token() -> str:
    return token_urlsafe(24)


class Role(models.TextChoices):
    PLAYER = "player", "Player"
    GM = "gm", "GM"


class Campaign(NamedRow):
    # The campaign's own copy of its game's ruleset file. Text, since PostgreSQL would reorder the keys of JSON.
    rules = models.TextField()
    has_fog = models.BooleanField(default=True)
    sight_radius = models.PositiveSmallIntegerField(default=1)
    parties_see_each_other = models.BooleanField(default=False)
    is_archived = models.BooleanField(default=False)
    players_resolve = models.BooleanField(default=False)
    players_step = models.BooleanField(default=False)
    players_set_out = models.BooleanField(default=False)
    # With None, it is as the game has it. Read it from `rules_of`, which knows when turns cannot be done without.
    has_turns = models.BooleanField(null=True)
    has_supplies = models.BooleanField(default=False)
    calendar = models.JSONField(default=dict)
    day_settings = models.JSONField(default=dict)
    # With it, every roll to come can be worked out.
    dice_secret = models.CharField(max_length=64, default=new_token)
    # In play by post: the turn that is open for orders, and the days gone before it, which is a new party's date.
    is_by_post = models.BooleanField(default=False)
    turn = models.PositiveIntegerField(default=1)
    day = models.IntegerField(default=0)
    deadline = models.DateTimeField(null=True)
    # Drawn afresh by every write. A count could come round again after a rollback or a restored backup.
    last_write = models.CharField(max_length=16, default=new_id, editable=False)
    # By table, the last write that touched it. Writes to maps alone are left out.
    last_writes = models.JSONField(default=dict, editable=False)

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.id])


class Membership(Row):
    """A player's parties are those that hold a character of theirs."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_role_a_campaign")]

    def __str__(self) -> str:
        return self.user.username

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM


class _Invitations(models.Manager["Invitation"]):
    def unexpired(self) -> models.QuerySet["Invitation"]:
        return self.filter(expires__gt=timezone.now())


class Invitation(Row):
    """A player who accepts it joins `party`, takes the place of `stand_in`, or starts a party at the hex of `map`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    token = models.CharField(max_length=64, unique=True, default=new_token)
    role = models.CharField(max_length=10, choices=Role)
    expires = models.DateTimeField()
    party = models.ForeignKey("Party", models.CASCADE, null=True, related_name="invitations")
    map = models.ForeignKey("CampaignMap", models.CASCADE, null=True, related_name="invitations")
    column = models.IntegerField(null=True)
    row = models.IntegerField(null=True)
    stand_in = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # Those who were removed from the campaign while it was open.
    barred = models.ManyToManyField(User, related_name="+")

    objects = _Invitations()

    def __str__(self) -> str:
        return f"Invitation to {self.campaign}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])

    @property
    def start(self) -> Hex:
        assert self.column is not None
        assert self.row is not None
        return Hex(self.column, self.row)
