"""Each part of the settings page is a form that is saved alone. A new setting is a field named for the campaign's."""

from typing import Any, ClassVar

from django import forms

from planner.core.day.settings import MAX_ENCOUNTER_CHECKS, DaySettings, Part, Season
from planner.core.errors import Refused
from planner.core.text.figures import counted
from planner.core.turns.calendar import Calendar
from planner.formats.packed import to_json
from planner.forms.campaigns import calendar
from planner.forms.naming import NameField
from planner.models import Campaign
from planner.models.campaigns import MAX_SIGHT_RADIUS
from planner.queries.day.settings import day_settings_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of


class SettingsForm(forms.Form):
    """It is sent with the values that it was drawn with, so that it leaves another GM's changes alone."""

    title: ClassVar[str]
    when_off: ClassVar[str] = ""

    def __init__(self, data: Any, campaign: Campaign) -> None:
        settings = vars(campaign) | calendar.as_typed(calendar_of(campaign))
        super().__init__(data, initial={name: settings.get(name) for name in self.base_fields})
        for field in self.fields.values():
            field.show_hidden_initial = True

    def clean(self) -> None:
        for box in self:
            if box.html_initial_name in self.data and box.name in self.cleaned_data:
                values = self.data[box.html_initial_name], box.data, box.initial
                seen, typed, stored = (str(box.field.to_python(value)).splitlines() for value in values)
                if typed == seen:
                    self.cleaned_data[box.name] = box.field.clean(box.initial)
                elif stored not in (seen, typed):
                    self.add_error(box.name, "Another GM has just changed this too. Reload the page to see how.")

    def settings(self) -> dict[str, Any]:
        return self.cleaned_data

    def summary(self) -> str:
        """How the part stands, while it is folded."""
        boxes = [field for field in self if field.widget_type == "checkbox"]
        return " · ".join(str(box.label) for box in boxes if box.initial) or self.when_off


class NameSettings(SettingsForm):
    title = "Name"
    name = NameField(label="Campaign's name")

    def summary(self) -> str:
        return str(self.initial["name"])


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

    def summary(self) -> str:
        sight = counted(self.initial["sight_radius"], "hex", "hexes")
        return f"Fog is on, and parties see {sight} around them" if self.initial["has_fog"] else "Fog is off"


class TurnSettings(SettingsForm):
    title = "Play"
    when_off = "No weekly turns, play by post or supplies, and only a GM moves a party"
    has_turns = forms.BooleanField(
        label="Play in weekly turns",
        required=False,
        help_text="Orders then stop at the end of each week. Without turns, they are resolved to their end.",
    )
    players_resolve = forms.BooleanField(
        label="Players may resolve their own orders",
        required=False,
        help_text="They get no preview, and need not wait for a GM.",
    )
    players_step = forms.BooleanField(
        label="Players may move at the table",
        required=False,
        help_text="A press on a direction takes the party there at once. Without this, they can only watch.",
    )
    players_set_out = forms.BooleanField(
        label="Players may start and end expeditions",
        required=False,
        help_text="In a campaign with a home. A player picks who goes, along with a character of their own.",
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


class TravellingDaySettings(SettingsForm):
    title = "The travelling day"
    when_off = "No weather, encounters, foraging or getting lost"
    weather = forms.BooleanField(label="Roll the weather", required=False, help_text="At dawn, by season and region.")
    lost = forms.BooleanField(
        label="Parties can get lost",
        required=False,
        help_text="Off the ways, and without their players knowing."
        " If you switch it off, a party that is lost now finds out where it is.",
    )
    lost_costs_hours = forms.BooleanField(label="Getting lost only costs hours", required=False)
    encounters = forms.BooleanField(
        label="Check for encounters", required=False, help_text="Players hear of one only when a GM tells it."
    )
    encounter_checks = forms.TypedChoiceField(
        label="Checks a day", coerce=int, choices=[(count, count) for count in range(1, MAX_ENCOUNTER_CHECKS + 1)]
    )
    foraging = forms.BooleanField(label="Parties forage", required=False, help_text="On each day of travel.")
    sight = forms.BooleanField(
        label="Parties see from afar",
        required=False,
        help_text="High ground, mountains and landmarks show terrain beyond the sight radius."
        " Switching it off takes nothing back.",
    )
    season = forms.TypedChoiceField(coerce=Season, choices=[(season.value, season.capitalize()) for season in Season])

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data, campaign)
        settings, months = day_settings_of(campaign), calendar_of(campaign).months
        self.initial |= to_json(settings) | {part.value: part in settings.parts for part in Part}
        self.fields[
            "lost_costs_hours"
        ].help_text = f"The party loses {rules_of(campaign).day.lost_hours} hours of that day, and never strays."
        self.fields["season"].help_text = (
            "It counts only in a month that has no season in the calendar."
            if any(month.season for month in months)
            else "For the weather. To have it change by itself, give the calendar’s months their seasons."
        )

    def day_settings(self) -> DaySettings:
        typed = self.cleaned_data
        parts = tuple(part for part in Part if typed[part])
        return DaySettings(parts, typed["season"], typed["encounter_checks"], typed["lost_costs_hours"])


class CalendarSettings(SettingsForm):
    title = "Calendar"
    months = forms.CharField(
        required=False,
        max_length=10_000,
        widget=forms.Textarea({"rows": 5, "placeholder": "Thaw 30 spring\nHighsun 31 summer\nLeaffall 30 autumn"}),
        help_text="One a line, with its number of days and, if you like, its season."
        " With no months or weekdays, days are only numbered.",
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
        super().clean()
        try:
            if not self.errors:
                self._calendar()
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def settings(self) -> dict[str, Any]:
        return {"calendar": to_json(self._calendar())}

    def summary(self) -> str:
        has_names = self.initial["months"] or self.initial["weekdays"]
        return f"Day 1 is {calendar.read(self.initial).full_date(1)}" if has_names else "Days are only numbered"

    def sample(self) -> list[str]:
        return list(map(self._calendar().full_date, (1, 2, 100)))

    def _calendar(self) -> Calendar:
        return calendar.read(self.cleaned_data if self.is_bound else self.initial)


PARTS: dict[str, type[SettingsForm]] = {
    "name": NameSettings,
    "fog": FogSettings,
    "turns": TurnSettings,
    "day": TravellingDaySettings,
    "calendar": CalendarSettings,
}
