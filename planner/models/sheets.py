from decimal import Decimal

from django.db import models

from planner.core.fields import MAX_NAME
from planner.core.turns.supplies import Supply
from planner.models.base import NamedRow, Row
from planner.models.parties import Party
from planner.models.users import User

MAX_ITEMS = 100


def plain(value: object) -> str:
    """A field's value as one would type it: 1.5, not 1.50."""
    return f"{value.normalize():f}" if isinstance(value, Decimal) else str(value)


class SheetQuerySet(models.QuerySet["Sheet"]):
    def begin_a_turn(self, days_spent: int = 0) -> None:
        self.update(days_spent=days_spent, eaten_load=0)


class Sheet(NamedRow):
    """A `Mover`, as it is stored. Only a character has an owner, and one that the GM plays has none."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="sheets")
    owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="sheets")
    # Who played it until they left the campaign, so long as it has been given to nobody else.
    former_owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="former_sheets")
    kind = models.CharField(max_length=MAX_NAME)
    # As they are typed, by the keys that the game gives them. One that is left out is as usual.
    figures = models.JSONField(default=dict)
    rides = models.ForeignKey("self", models.SET_NULL, null=True, related_name="riders")
    # Of its party's turn. It is kept here so that it follows a change of party. A grant can take it below 0.
    days_spent = models.IntegerField(default=0)
    # Of the food that has been eaten from it at the table in this turn, less what it has found.
    # It counts until the turn ends.
    eaten_load = models.DecimalField(max_digits=22, decimal_places=6, default=Decimal(0))
    # The day on which it last came home. It can be nowhere else until that day is over.
    came_home_on = models.IntegerField(default=0)

    objects = SheetQuerySet.as_manager()


class Item(NamedRow):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="items")
    count = models.PositiveIntegerField(default=1)
    load = models.DecimalField(max_digits=13, decimal_places=6)
    price = models.CharField(max_length=MAX_NAME, blank=True)
    supply = models.CharField(max_length=10, blank=True, choices=[(supply.value, supply.title()) for supply in Supply])

    @property
    def plain_load(self) -> str:
        return plain(self.load)


class SheetChange(Row):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="changes")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
