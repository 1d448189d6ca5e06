from django.db import models

from planner.core.map.hexes import Hex
from planner.core.travel.course import Course, Waypoint
from planner.models.base import Row, WithTravelMode
from planner.models.maps import CampaignMap
from planner.models.parties import Party
from planner.models.users import User

MAX_TEXT = 20_000


class Orders(Row, WithTravelMode):
    """A party's one open set of orders. Once resolved, they live on in the log."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RETURNED = "returned"
        # What was left of the last ones. If they were `halted`, only the question is still of use.
        OFFERED = "offered"
        HALTED = "halted"

    party = models.OneToOneField(Party, models.CASCADE, related_name="+")
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="+")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status)
    waypoints = models.JSONField()
    avoid = models.JSONField(default=list)
    rest_every = models.PositiveIntegerField(null=True)
    planned = models.TextField(blank=True)
    planned_camps = models.JSONField(default=list)
    message = models.TextField(blank=True)
    reply = models.TextField(blank=True)

    @property
    def course(self) -> Course:
        return tuple(Waypoint(Hex(*at), nights, is_stop) for at, nights, is_stop in self.waypoints)

    @property
    def avoided_hexes(self) -> tuple[Hex, ...]:
        return tuple(Hex(*at) for at in self.avoid)

    def start_from(self, party: Party) -> bool:
        """False once the party has been moved, or has stepped away at the table."""
        return self.map_id == party.map_id and Hex(*self.waypoints[0][0]) == party.hex


class Draft(Row):
    """A play-by-post result that the GM has not published."""

    party = models.OneToOneField(Party, models.CASCADE, related_name="+")
    ruling = models.JSONField()
    outcome = models.JSONField()
    carries_out_orders = models.BooleanField()
