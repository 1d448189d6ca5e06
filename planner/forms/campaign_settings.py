"""Each part of the settings page is a form that is saved alone. A new setting is a field named for the campaign's."""

from typing import Any, ClassVar

from django import forms

from planner.core.rules.ruleset import Leftover
from planner.forms.naming import NameField
from planner.models import Campaign
from planner.models.campaigns import MAX_SIGHT_RADIUS
from planner.queries.rules import rules_of


class Part(forms.Form):
    title: ClassVar[str]

    def __init__(self, data: Any, campaign: Campaign) -> None:
        settings = vars(campaign) | {"leftover": rules_of(campaign).leftover}
        super().__init__(data, initial={name: settings[name] for name in self.base_fields})


class Naming(Part):
    title = "Name"
    name = NameField(label="Campaign's name")


class Fog(Part):
    title = "Fog and sight"
    has_fog = forms.BooleanField(
        label="Fog hides what a party has not seen",
        required=False,
        help_text="Without it, every party sees all the ground. Secrets stay hidden either way.",
    )
    parties_see_each_other = forms.BooleanField(
        label="Parties see each other",
        required=False,
        help_text="Their positions, sheets and plans, but never their maps.",
    )
    sight_radius = forms.IntegerField(
        min_value=0,
        max_value=MAX_SIGHT_RADIUS,
        help_text=f"In hexes, from 0 to {MAX_SIGHT_RADIUS}. If you widen it, each party looks around at once."
        " Narrowing it takes nothing back.",
    )


class Travel(Part):
    title = "Travel"
    leftover = forms.TypedChoiceField(
        label="Movement left at the end of a day",
        coerce=Leftover,
        choices=[(Leftover.LOST, "Is lost"), (Leftover.CARRIED, "Is carried into the next day")],
    )


PARTS: dict[str, type[Part]] = {"name": Naming, "fog": Fog, "travel": Travel}
