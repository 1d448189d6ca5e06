"""Each part of the settings page is a form that is saved alone. A new setting is a field named for the campaign's."""

from typing import Any, ClassVar

from django import forms

from planner.core.errors import Refused
from planner.core.turns.calendar import Calendar
from planner.formats.packed import to_json
from planner.forms.campaigns import calendar
from planner.forms.naming import NameField
from planner.models import Campaign
from planner.models.campaigns import MAX_SIGHT_RADIUS
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of


class SettingsForm(forms.Form):
    title: ClassVar[str]

    def __init__(self, data: Any, campaign: Campaign) -> None:
        settings = vars(campaign) | calendar.as_typed(calendar_of(campaign))
        super().__init__(data, initial={name: settings.get(name) for name in self.base_fields})

    def settings(self) -> dict[str, Any]:
        return self.cleaned_data


class NameSettings(SettingsForm):
    title = "Name"
    name = NameField(label="Campaign's name")


class FogSettings(SettingsForm):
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


class TurnSettings(SettingsForm):
    title = "Play"
    has_turns = forms.BooleanField(
        label="Play in weekly turns",
        required=False,
        help_text="Orders then stop at the end of each week. Without turns, they are resolved to their end.",
    )
    players_resolve = forms.BooleanField(
        label="Players may resolve their own turns",
        required=False,
        help_text="They get no preview, and need not wait for a GM.",
    )
    players_step = forms.BooleanField(
        label="Players may move at the table",
        required=False,
        help_text="A tap on the next hex takes the party there at once.",
    )
    has_supplies = forms.BooleanField(label="Supplies are counted", required=False)
    is_by_post = forms.BooleanField(
        label="Play by post",
        required=False,
        help_text="All parties play the same numbered turn, and a GM resolves and publishes them together."
        " It needs weekly turns.",
    )
    drops_drafts = forms.BooleanField(
        label="Drop any results that are not published yet",
        required=False,
        help_text="Needed only if there are any. Their narration is lost, and the orders stay waiting.",
    )

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data, campaign)
        rules = rules_of(campaign)
        self.initial["has_turns"] = rules.has_turns
        self.fields["has_supplies"].help_text = f"{rules.meals} It is taken from the sheets."
        if rules.requires_turns or campaign.is_by_post:
            del self.fields["has_turns"]
        if not campaign.is_by_post:
            del self.fields["drops_drafts"]

    def settings(self) -> dict[str, Any]:
        return self.cleaned_data | ({"has_turns": True} if self.cleaned_data["is_by_post"] else {})


class CalendarSettings(SettingsForm):
    title = "Calendar"
    months = forms.CharField(
        required=False,
        max_length=10_000,
        widget=forms.Textarea({"rows": 5, "placeholder": "Thaw 30\nHighsun 31\nLeaffall 30"}),
        help_text="One a line, with its number of days. With no months or weekdays, days are only numbered.",
    )
    weekdays = forms.CharField(required=False, max_length=5_000, help_text="In order, with commas between them.")
    first_date = forms.CharField(
        label="Day 1’s date",
        required=False,
        max_length=100,
        help_text="Such as “14 Thaw 1203”. Left empty, it is the first day of year 1.",
    )
    first_weekday = forms.CharField(
        label="Day 1’s weekday", required=False, max_length=100, help_text="Left empty, it is the first of the week."
    )

    def clean(self) -> None:
        try:
            if not self.errors:
                self._calendar()
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def settings(self) -> dict[str, Any]:
        return {"calendar": to_json(self._calendar())}

    def sample(self) -> list[str]:
        return list(map(self._calendar().full_date, (1, 2, 100)))

    def _calendar(self) -> Calendar:
        return calendar.read(self.cleaned_data if self.is_bound else self.initial)


PARTS: dict[str, type[SettingsForm]] = {
    "name": NameSettings,
    "fog": FogSettings,
    "turns": TurnSettings,
    "calendar": CalendarSettings,
}
