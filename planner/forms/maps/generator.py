from dataclasses import fields, replace
from secrets import randbelow
from typing import Any

from django import forms

from planner.core.errors import Refused
from planner.core.generator.choices import LEAST_SIDE, MAX_SEED, MOST_SEA, Choices, Climate, Mountains
from planner.core.map.hexes import MAX_HEXES, Layout
from planner.core.map.hexmap import HexMap
from planner.forms.campaigns.game_choice import ChosenGameField
from planner.forms.hex_fields import LAYOUTS, HexSizeField
from planner.forms.naming import NameField
from planner.queries.maps.generated import generated_map

_CLIMATES = {climate: climate.title() for climate in Climate} | {Climate.VARIED: "From ice to jungle"}


def fresh_seed() -> int:
    return randbelow(1_000_000)


def as_typed(choices: Choices) -> dict[str, str]:
    return {field.name: str(getattr(choices, field.name)) for field in fields(choices)}


class ChoicesForm(forms.Form):
    columns = forms.IntegerField(min_value=LEAST_SIDE, max_value=MAX_HEXES // LEAST_SIDE)
    rows = forms.IntegerField(min_value=LEAST_SIDE, max_value=MAX_HEXES // LEAST_SIDE)
    sea = forms.IntegerField(label="Sea, in percent", min_value=0, max_value=MOST_SEA)
    mountains = forms.TypedChoiceField(coerce=Mountains, choices=[(each, each.title()) for each in Mountains])
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, widget=forms.TextInput({"inputmode": "numeric"}))
    size = HexSizeField(label="Hex size")
    climate = forms.TypedChoiceField(coerce=Climate, choices=_CLIMATES)
    layout = forms.TypedChoiceField(label="Hex layout", coerce=Layout, choices=LAYOUTS)

    map_name = NameField(label="Map's name", required=False, help_text="Optional. Empty, it is made up too.")

    choices: Choices

    def clean(self) -> None:
        if not self.errors:
            typed: dict[str, Any] = {field.name: self.cleaned_data[field.name] for field in fields(Choices)}
            try:
                self.choices = Choices(**typed)
            except Refused as refusal:
                raise forms.ValidationError(str(refusal)) from None

    def hexmap(self) -> HexMap:
        made = generated_map(self.choices)
        return replace(made, name=self.cleaned_data["map_name"] or made.name)

    def question(self) -> dict[str, str]:
        """What to send to get this same map."""
        return {name: str(value) for name, value in self.cleaned_data.items() if value != ""}


class FirstMapForm(ChoicesForm):
    name = NameField(label="Campaign's name")
    game = ChosenGameField()


class ShownForm(forms.Form):
    shown = forms.DateTimeField()
