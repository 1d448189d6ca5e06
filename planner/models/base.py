from secrets import token_hex

from django.db import models

from planner.core.fields import MAX_NAME
from planner.core.hexes import Hex
from planner.core.means import OVERLAND_GAITS, Boat, Gait, Means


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


class WithMeans(models.Model):
    boat = models.CharField(max_length=5, blank=True, choices=[(boat.value, boat.value) for boat in Boat])
    gait = models.CharField(max_length=7, blank=True, choices=[(gait.value, gait.value) for gait in OVERLAND_GAITS])

    class Meta:
        abstract = True

    @property
    def means(self) -> Means:
        return Means(Boat(self.boat) if self.boat else None, Gait(self.gait) if self.gait else None)

    @means.setter
    def means(self, means: Means) -> None:
        self.boat, self.gait = means.boat or "", means.gait or ""
