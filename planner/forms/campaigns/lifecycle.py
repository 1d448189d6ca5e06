from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms

from planner import builtin
from planner.core.map.beginnings import blank_map
from planner.core.map.hexes import MAX_HEXES, Grid, Hex, Layout
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.forms.campaigns.game_choice import QUESTIONS, GameForm
from planner.forms.hex_fields import LAYOUTS, HexSizeField
from planner.forms.maps.map_upload import MapUploadForm
from planner.forms.naming import NameField
from planner.models import Campaign

_FIELDS_OF_SOURCE = {
    "sample": (),
    "generated": (),
    "blank": ("columns", "rows", "blank_size", "blank_layout"),
    "file": ("file", "companions"),
}


def _hex_count(initial: int) -> forms.IntegerField:
    # Not a number input: a browser will not send a form while one that is out of sight holds a bad value.
    widget = forms.TextInput({"inputmode": "numeric"})
    return forms.IntegerField(min_value=1, max_value=MAX_HEXES, initial=initial, widget=widget)


class NewMapForm(MapUploadForm):
    """The page shows, and the form checks, only the fields of the chosen source."""

    source = forms.ChoiceField(
        label="Map",
        choices=[
            ("sample", "The game’s sample, which is public"),
            ("generated", "A new one, generated for me"),
            ("blank", "An empty one, for me to paint"),
            ("file", "My own, from a file"),
        ],
        help_text="Anyone can see the whole sample with no account, so fog on it hides nothing from a curious player.",
    )
    columns, rows = _hex_count(40), _hex_count(30)
    blank_size = HexSizeField(
        label="Hex size", required=False, help_text="Such as 6 mi or 10 km. Left empty, it is the game’s usual size."
    )
    blank_layout = forms.ChoiceField(label="Hex layout", required=False, choices=LAYOUTS)
    map_name = NameField(label="Map's name", required=False, help_text="Optional. You can change it later.")

    field_order = ("name", "game", *QUESTIONS, "source", *_FIELDS_OF_SOURCE["blank"])
    use_required_attribute = False

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for source, names in _FIELDS_OF_SOURCE.items():
            for name in names:
                self.fields[name].widget.attrs["data-source"] = source

    def clean(self) -> None:
        super().clean()
        for source, names in _FIELDS_OF_SOURCE.items():
            for name in names if source != self.cleaned_data.get("source") else ():
                self.errors.pop(name, None)

    @property
    def is_sample(self) -> bool:
        return bool(self.cleaned_data["source"] == "sample")

    @property
    def generator_query(self) -> str | None:
        """What the generator's page takes over from this one; None if the map is not to be generated."""
        typed = self.cleaned_data
        if typed["source"] != "generated":
            return None
        return urlencode({name: typed[name] for name in ("name", "game", "map_name") if typed.get(name)})

    @property
    def is_file(self) -> bool:
        return bool(self.cleaned_data["source"] == "file")

    def hexmap(self, rules: Ruleset) -> HexMap:
        """The game's sample, or the blank."""
        typed = self.cleaned_data
        if self.is_sample:
            hexmap = builtin.sample_map(rules.system)
            hexmap = replace(hexmap, size=rules.sample.size or hexmap.size)
        else:
            grid = Grid(Layout(typed["blank_layout"] or Layout.ODD_Q), Hex(0, 0), typed["columns"], typed["rows"])
            hexmap = blank_map(grid, typed["blank_size"] or rules.usual_size)
        return replace(hexmap, name=typed["map_name"] or hexmap.name)


class NewCampaignForm(NewMapForm, GameForm):
    name = NameField(label="Campaign's name")


class DeleteCampaignForm(forms.Form):
    name = NameField(label="Campaign's name", help_text="Type it, to show that you mean this.")

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign

    def clean_name(self) -> None:
        if self.cleaned_data["name"].casefold() != self.campaign.name.casefold():
            raise forms.ValidationError("That is not this campaign's name, so nothing was deleted.")


class RemoveMemberForm(forms.Form):
    revoke_links = forms.BooleanField(
        label="Also revoke every open invitation link",
        required=False,
        help_text="Their account cannot come back by those links, but they could use one to make a new account.",
    )
