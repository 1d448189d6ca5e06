"""The editor of one table."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms

from planner.core.day.settings import Season
from planner.core.day.table_checks import MAX_DICE_TEXT, MAX_PLACES, MAX_TEXT_IN_ALL, WAYS
from planner.core.day.tables import Table, Use
from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Hex, Numbering
from planner.formats.tables import pasted_table
from planner.forms.naming import NameField
from planner.models import Campaign, CampaignMap
from planner.queries.maps.regions import region_names
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rule_uses import own_terrains

_EXAMPLE = "2d6 Encounter\n2-5 2d4 wolves\n6-9 [[Travellers]]\n10+ A rockfall blocks the way | hours 2"
_USES = [(Use.ENCOUNTERS, "Encounters"), (Use.WEATHER, "Weather"), (Use.OTHER, "By hand, or from another table")]
_LISTS = ("seasons", "regions", "ways", "terrains")


def _ticks(label: str) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, required=False, widget=forms.CheckboxSelectMultiple)


class TableForm(forms.Form):
    version = forms.IntegerField(widget=forms.HiddenInput, required=False)
    name = NameField(required=False)
    dice = forms.CharField(
        required=False,
        max_length=MAX_DICE_TEXT,
        widget=forms.TextInput({"placeholder": "From the rows", "autocapitalize": "none"}),
    )
    rows = forms.CharField(
        required=False,
        strip=False,
        max_length=2 * MAX_TEXT_IN_ALL,
        widget=forms.Textarea({"rows": 12, "placeholder": _EXAMPLE, "spellcheck": "false"}),
    )
    use = forms.ChoiceField(label="It is rolled for", choices=_USES, initial=Use.ENCOUNTERS, widget=forms.RadioSelect)
    seasons, regions, ways, terrains = _ticks("Seasons"), _ticks("Regions"), _ticks("Ways"), _ticks("Terrains")
    hexes = forms.CharField(required=False, max_length=30 * MAX_PLACES)
    map = forms.ChoiceField(label="Of the map", required=False)

    def __init__(self, data: Any, campaign: Campaign, table: Table | None, version: int) -> None:
        self._maps = {stored.id: stored for stored in campaign.maps.all()}
        super().__init__(data, initial=self._shown(table) | {"version": version} if table else {})
        terrains = [*rules_of(campaign).terrains, *own_terrains(campaign)]
        offered: list[Iterable[str]] = [Season, region_names(campaign), WAYS, terrains]
        for key, names in zip(_LISTS, offered, strict=True):
            self._offer(key, [*names, *getattr(table, key, ())])
        self._offer("map", self._maps, [stored.name for stored in self._maps.values()])
        if len(self._maps) == 1 and not (table and table.hexes and not table.map):
            self.fields["map"].widget = forms.HiddenInput()

    def _offer(self, key: str, values: Iterable[str], labels: Iterable[str] = ()) -> None:
        field, values = self.fields[key], list(dict.fromkeys(map(str, values)))
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(zip(values, labels or values, strict=True))
        field.error_messages["invalid_choice"] = (
            "“%(value)s” has just been renamed or removed. Reload the page to choose another; your rows are kept."
        )

    def _shown(self, table: Table) -> dict[str, Any]:
        stored = self._maps.get(table.map or "") or next(iter(self._maps.values()), None)
        hexes = "; ".join(map(Numbering(stored.numbering).label, table.hexes)) if stored else ""
        return vars(table) | {"rows": pasted_table.write(table), "hexes": hexes}

    @property
    def chosen_map(self) -> CampaignMap | None:
        return self._maps.get(self.cleaned_data["map"]) or next(iter(self._maps.values()), None)

    def read(self, unnamed: str = "") -> tuple[Table, list[str]]:
        """With remarks on what was guessed. What has no bearing on the table's use is left out."""
        typed, use = self.cleaned_data, Use(self.cleaned_data["use"])
        pasted = pasted_table.read(typed["rows"], typed["dice"])
        if not (name := typed["name"] or pasted.title or unnamed):
            raise Refused("Give the table a name.")
        keys = {Use.ENCOUNTERS: _LISTS, Use.WEATHER: _LISTS[:2], Use.OTHER: ()}[use]
        where: dict[str, Any] = {key: tuple(typed[key]) for key in keys}
        if use is Use.ENCOUNTERS and typed["hexes"] and (stored := self.chosen_map):
            where |= {"hexes": _hexes(typed["hexes"], stored), "map": stored.id}
        where["seasons"] = tuple(map(Season, where.get("seasons", ())))
        return Table(name, pasted.dice, pasted.rows, use, **where), pasted.remarks


def _hexes(text: str, stored: CampaignMap) -> tuple[Hex, ...]:
    """Numbers or places' names. A comma may be part of a number, or lie between two."""
    hexmap, found = true_map(stored), []
    for part in filter(None, map(str.strip, text.split(";"))):
        is_one = (at := hexmap.numbering.parse(part)) is not None and at in hexmap.grid
        for entry in [part] if is_one else filter(None, map(str.strip, re.split(r", +|(?<=\d{4}),", part))):
            are_numbers = all(map(hexmap.numbering.parse, entry.split()))
            for name in entry.split() if are_numbers else [entry]:
                found.append(hexmap.find(name))
                if found[-1] not in hexmap.grid:
                    raise Refused(f"The hex {quoted(name)} is not on {stored}.")
    return tuple(dict.fromkeys(found))
