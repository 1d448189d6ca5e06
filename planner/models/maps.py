from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from planner.core.fields import MAX_NAME
from planner.core.map.hexes import Grid, Hex, Layout
from planner.core.map.hexmap import MAX_LANDMARK
from planner.core.map.regions import MAX_REGIONS
from planner.models.base import NamedRow, OnHex, Row
from planner.models.campaigns import Campaign


class CampaignMap(NamedRow):
    """It is changed through `services.editing`, which keeps its history and raises `revision` for the caches."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="maps")
    revision = models.PositiveIntegerField(default=1)
    is_sample = models.BooleanField(default=False)
    layout = models.CharField(max_length=10)
    first_column = models.IntegerField()
    first_row = models.IntegerField()
    columns = models.PositiveIntegerField()
    rows = models.PositiveIntegerField()
    size = models.CharField(max_length=30)
    numbering = models.CharField(max_length=10)
    terrains = models.JSONField()
    last_region_code = models.PositiveSmallIntegerField(default=0)

    @property
    def bounds(self) -> list[int]:
        return [self.first_column, self.first_row, self.columns, self.rows]

    @bounds.setter
    def bounds(self, numbers: list[int]) -> None:
        self.first_column, self.first_row, self.columns, self.rows = numbers

    @property
    def grid(self) -> Grid:
        return Grid(Layout(self.layout), Hex(self.first_column, self.first_row), self.columns, self.rows)


class MapChunk(OnHex):
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="chunks")
    packed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["map", "column", "row"], name="one_chunk_a_corner")]


class MapPlace(NamedRow, OnHex):
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="places")
    kind = models.CharField(max_length=MAX_NAME, blank=True)
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)
    secret = models.BooleanField(default=False)
    rumour = models.BooleanField(default=False)
    landmark = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(MAX_LANDMARK)])
    cleared = models.BooleanField(default=False)


class MapLabel(NamedRow, OnHex):
    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="labels")


class MapRegion(NamedRow):
    """Its hexes are those that have its `code` in the chunks."""

    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="regions")
    code = models.PositiveSmallIntegerField(validators=[MinValueValidator(1), MaxValueValidator(MAX_REGIONS)])


class MapSecret(Row):
    """A secret way, barrier or patch of ground. Ways and barriers in plain view are in the chunks."""

    map = models.ForeignKey(CampaignMap, models.CASCADE, related_name="secrets")
    kind = models.CharField(max_length=10)
    hexes = models.JSONField()
