from collections.abc import Sequence
from typing import Any

from django import forms

from planner.core.map.beginnings import starting_hex
from planner.core.map.hexes import Hex
from planner.core.rules.ruleset import Ruleset
from planner.forms.accounts import AccountForm
from planner.forms.naming import NameField
from planner.models import CampaignMap, Invitation, Party, Role, User
from planner.queries.campaigns.former_characters import former_characters
from planner.queries.maps.true_maps import true_map
from planner.queries.parties.sheets import hex_number
from planner.queries.rules.campaign_rules import rules_of

_GONE = {"invalid_choice": "That one is no longer there. Reload the page."}


class InvitationForm(forms.Form):
    role = forms.ChoiceField(label="Joins as", choices=Role.choices)
    party = forms.ChoiceField(required=False, error_messages=_GONE)
    map = forms.ChoiceField(required=False, error_messages=_GONE)
    at = NameField(label="Starting at", required=False)
    days = forms.TypedChoiceField(
        label="The link works for", coerce=int, initial=7, choices=[(1, "A day"), (7, "A week"), (30, "30 days")]
    )

    def __init__(self, data: Any, parties: Sequence[Party], maps: Sequence[CampaignMap], rules: Ruleset) -> None:
        usual = [party for party in parties if party.is_home] or parties
        super().__init__(data, initial={"party": usual[0].id} if len(usual) == 1 else {})
        self.parties, self.maps, self.rules = {party.id: party for party in parties}, maps, rules
        joins = [(party.id, _joining(party)) for party in parties]
        _offer(self.fields["party"], [("", "Each starts a party of their own"), *joins])
        _offer(self.fields["map"], [(stored.id, map_label(stored)) for stored in maps])
        default = "the map's first place that is not secret"
        if len(maps) == 1:
            hexmap = true_map(maps[0])
            default = self.fields["at"].widget.attrs["placeholder"] = hexmap.describe(starting_hex(hexmap, rules))
        self.fields["at"].help_text = f"A place's name or a hex's number. Left empty, it is {default}."

    def chosen_party(self) -> Party | None:
        return self.parties.get(self.cleaned_data["party"])

    def start(self) -> tuple[CampaignMap, Hex]:
        stored = next((stored for stored in self.maps if stored.id == self.cleaned_data["map"]), self.maps[0])
        hexmap, typed = true_map(stored), self.cleaned_data["at"]
        return stored, hexmap.find(typed) if typed else starting_hex(hexmap, self.rules)


class JoinForm(forms.Form):
    """It asks only what the invitation needs: nothing of a GM, and a party's name only of one who starts a party."""

    takes_back = forms.BooleanField(required=False, initial=True)
    character = NameField(label="Character's name")
    kind = forms.ChoiceField()
    party_name = NameField(
        label="Party's name", required=False, help_text="Left empty, it is named after your character."
    )

    def __init__(self, data: Any, invitation: Invitation, user: User | None) -> None:
        super().__init__(data)
        rules, kind = rules_of(invitation.campaign), self.fields["kind"]
        _offer(kind, [(name, name.capitalize()) for name in rules.races])
        kind.label = rules.words.race.capitalize()
        if len(rules.races) == 1:
            kind.initial, kind.disabled, kind.widget = rules.races[0], True, forms.HiddenInput()
        if former := former_characters(invitation, user):
            self.fields["takes_back"].label = f"Play {', '.join(map(str, former))} again"
            self.fields["character"].label = "Name of a new character, if you want one"
            self.fields["character"].required = kind.required = not (data is None or data.get("takes_back"))
        else:
            del self.fields["takes_back"]
        if invitation.map_id is None:
            del self.fields["party_name"]
        if invitation.role == Role.GM or invitation.stand_in_id:
            del self.fields["character"], self.fields["kind"]

    def answers(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in JoinForm.base_fields if name in self.fields}


class NewcomerForm(JoinForm, AccountForm):
    pass


def map_label(stored: CampaignMap) -> str:
    return f"{stored} (the public sample)" if stored.is_sample else stored.name


def _joining(party: Party) -> str:
    return f"Joins the roster at {party}" if party.is_home else f"Joins {party}, at {hex_number(party, is_gm=True)}"


def _offer(field: forms.Field, choices: Sequence[tuple[str, str]]) -> None:
    assert isinstance(field, forms.ChoiceField)
    field.choices = choices
