"""The GM's forms for making, placing and regrouping parties."""

from typing import Any, cast

from django import forms

from planner.core.map.beginnings import starting_hex
from planner.core.map.hexes import Hex
from planner.forms.naming import NameField
from planner.models import Campaign, CampaignMap, Party, Sheet, User
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of

GONE = {"invalid_choice": "That is no longer there. Reload the page."}


class CampaignForm(forms.Form):
    """Its choices are those of one campaign, and of one party in it."""

    def __init__(self, campaign: Campaign, party: Party | None = None, **options: Any) -> None:
        # Several share a page, so each needs ids of its own.
        super().__init__(auto_id=f"{type(self).__name__}-%s", **options)
        rows: dict[str, Any] = {"map": campaign.maps.all()}
        if party:
            rows |= {
                "sheets": party.sheets.all(),
                "target": campaign.parties.afield().exclude(id=party.id).order_by("name"),
            }
        for name in rows.keys() & self.fields.keys():
            cast("forms.ModelChoiceField[Any]", self.fields[name]).queryset = rows[name]


class RenameForm(CampaignForm):
    name = NameField(label="Name")


class PlaceForm(CampaignForm):
    map = forms.ModelChoiceField(CampaignMap.objects.none(), label="Map", empty_label=None, error_messages=GONE)
    at = NameField(label="Hex number or place name")

    def hex(self) -> Hex:
        return true_map(self.cleaned_data["map"]).find(self.cleaned_data["at"])


class NewPartyForm(PlaceForm, RenameForm):
    at = NameField(
        label="Where it starts",
        required=False,
        help_text="A place’s name or a hex’s number. Leave it empty to have one chosen. You can move the party later.",
    )
    field_order = ("name", "map", "at")

    def hex(self) -> Hex:
        stored = self.cleaned_data["map"]
        return super().hex() if self.cleaned_data["at"] else starting_hex(true_map(stored), rules_of(stored.campaign))


class HomeForm(NewPartyForm):
    at = NameField(
        label="Where it is",
        required=False,
        help_text="A place’s name or a hex’s number. Leave it empty to have one chosen.",
    )


class MergeForm(CampaignForm):
    target = forms.ModelChoiceField(
        Party.objects.none(), label="Into", empty_label="Choose a party", error_messages=GONE
    )


class _LeaversForm(CampaignForm):
    sheets = forms.ModelMultipleChoiceField(
        Sheet.objects.none(),
        label="Who goes",
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one.", **GONE},
    )

    def sheet_ids(self) -> list[str]:
        return [sheet.id for sheet in self.cleaned_data["sheets"]]


class SplitForm(_LeaversForm):
    name = NameField(label="The new party's name")


class SetOutForm(_LeaversForm):
    name = NameField(label="Its name", required=False, help_text="Left empty, it is named after a character.")

    def __init__(self, home: Party, user: User, **options: Any) -> None:
        super().__init__(home.campaign, home, **options)
        roster = cast("Any", self.fields["sheets"])
        roster.queryset = home.sheets.select_related("owner").order_by("name")
        roster.label_from_instance = lambda sheet: f"{sheet.name} ({sheet.owner or sheet.kind})"
        roster.initial = home.sheets.filter(owner=user)[:1]


class MoveForm(MergeForm, _LeaversForm):
    pass


class DeleteForm(CampaignForm):
    sure = forms.BooleanField(label="Yes, delete all this for good", error_messages={"required": "Tick this first."})
