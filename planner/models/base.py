from secrets import token_hex

from django.db import models

from planner.core.fields import MAX_NAME
from planner.core.map.hexes import Hex
from planner.core.travel.travel_mode import Boat, TravelMode


def new_id() -> str:
    return token_hex(8)


class Row(models.Model):
    """Its id is random, because a serial number in a link would tell a player how much they have not been shown."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ["created"]


class NamedRow(Row):
    name = models.CharField(max_length=MAX_NAME)

    class Meta(Row.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.name


class OnHex(models.Model):
    column = models.IntegerField()
    row = models.IntegerField()

    class Meta:
        abstract = True

    @property
    def hex(self) -> Hex:
        return Hex(self.column, self.row)

    @hex.setter
    def hex(self, at: Hex) -> None:
        self.column, self.row = at


class WithTravelMode(models.Model):
    boat = models.CharField(max_length=5, blank=True, choices=[(boat.value, boat.value) for boat in Boat])
    options = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @property
    def mode(self) -> TravelMode:
        return TravelMode(Boat(self.boat) if self.boat else None, self.options)

    @mode.setter
    def mode(self, mode: TravelMode) -> None:
        self.boat, self.options = mode.boat or "", dict(mode.options)
