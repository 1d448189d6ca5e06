"""The forms of a map's History and Set-up pages."""

from collections.abc import Iterable
from typing import Any, cast

from django import forms
from django.http import QueryDict

from planner.core.errors import Refused
from planner.core.fields import MAX_NUMBER
from planner.core.map.editing.record_actions import Describe, Resize
from planner.core.map.hexes import Numbering
from planner.core.map.lengths import Length
from planner.forms.hex_fields import NUMBERING_HELP, NUMBERINGS
from planner.forms.naming import NameField
from planner.models import CampaignMap
from planner.models.base import new_id

SIDES = ("north", "west", "east", "south")
_STALE = "This page is damaged. Reload it."


class OnceForm(forms.Form):
    """However often it is sent, it is one request."""

    request_id = forms.RegexField(
        r"^[0-9a-f]{16}\Z",
        label="Not done",
        initial=new_id,
        widget=forms.HiddenInput,
        error_messages={"required": _STALE, "invalid": _STALE},
    )


class DescribeForm(forms.Form):
    """It is sent with the values that it was drawn with, so that it leaves another GM's changes alone."""

    title = "Name and hexes"

    name = NameField(show_hidden_initial=True, help_text="Players whose party stands on the map see it.")
    size = NameField(label="Hex size", show_hidden_initial=True, help_text="From side to side, in mi, km or m.")
    numbering = forms.ChoiceField(
        choices=NUMBERINGS,
        show_hidden_initial=True,
        help_text=f"{NUMBERING_HELP} No hex moves.",
    )

    def __init__(self, data: QueryDict | None, stored: CampaignMap) -> None:
        style = Numbering(stored.numbering).style.value
        super().__init__(data, initial={"name": stored.name, "size": stored.size, "numbering": style})

    def clean_size(self) -> Length:
        try:
            return Length.parse(self.cleaned_data["size"])
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def action(self) -> Describe:
        return Describe(do="describe", **{name: self.cleaned_data[name] for name in self.changed_data})


def _side() -> forms.IntegerField:
    widget = forms.NumberInput({"placeholder": "0"})
    return forms.IntegerField(required=False, min_value=-MAX_NUMBER, max_value=MAX_NUMBER, widget=widget)


class ResizeForm(OnceForm):
    north, west, east, south = _side(), _side(), _side(), _side()
    terrain = forms.ChoiceField(label="New hexes are", required=False)
    confirmed = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, terrains: Iterable[str], **options: Any) -> None:
        super().__init__(data, **options)
        choices = [*((name, name) for name in terrains), ("", "void (not part of the map)")]
        cast("forms.ChoiceField", self.fields["terrain"]).choices = choices

    def sides(self) -> list[forms.BoundField]:
        return [self[side] for side in SIDES]

    def action(self) -> Resize:
        sides = {side: self.cleaned_data[side] or 0 for side in SIDES}
        return Resize(do="resize", terrain=self.cleaned_data["terrain"] or None, **sides)


class DuplicateForm(forms.Form):
    title = "This map"

    copy_name = NameField(label="Name of the copy")
