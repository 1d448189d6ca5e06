from django.db import models

from planner.core.map.hexes import Layout
from planner.core.map.pictures.placement import Pin, Placement
from planner.core.map.pictures.pyramid import Pyramid
from planner.models.base import NamedRow, Row
from planner.models.maps import CampaignMap
from planner.models.users import User


class Picture(NamedRow):
    """Its pixels never change. Until it is lined up it has no `map`, and belongs to its `uploader`.

    One that was `taken_off` its map is kept for the map's history.
    """

    class Shown(models.TextChoices):
        GMS = "gms", "The map’s face, for GMs alone"
        EVERYONE = "everyone", "The map’s face, for players too"
        EDITOR = "editor", "Only to paint over, for GMs alone"

    map = models.ForeignKey(CampaignMap, models.CASCADE, null=True, related_name="pictures")
    uploader = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    pins = models.JSONField(default=list)
    shown = models.CharField(max_length=10, choices=Shown, default=Shown.GMS)
    taken_off = models.DateTimeField(null=True)

    class Meta(NamedRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["map"], condition=models.Q(taken_off=None), name="one_picture_on_a_map")
        ]

    @property
    def pyramid(self) -> Pyramid:
        return Pyramid(self.width, self.height)

    @property
    def placement(self) -> Placement:
        assert self.map
        return Placement.through(Layout(self.map.layout), [Pin(*pin) for pin in self.pins])


class PictureTile(Row):
    picture = models.ForeignKey(Picture, models.CASCADE, related_name="tiles")
    level = models.PositiveSmallIntegerField()
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["picture", "level", "x", "y"], name="one_tile_a_spot")]
