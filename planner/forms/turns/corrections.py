"""The GM's forms for setting a party right."""

from typing import Any, cast

from django import forms
from django.urls import reverse

from planner.core.fields import MAX_NUMBER
from planner.forms.parties.management import GONE, CampaignForm, PlaceForm
from planner.models import Campaign, Item, Party
from planner.queries.turns.judging import calendar_of

MAX_REASON = 2_000
MAX_GRANT = 365


class _ReasonedForm(CampaignForm):
    reason = forms.CharField(label="Reason, for the log (optional)", required=False, max_length=MAX_REASON)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["reason"] = self.fields.pop("reason")


class RewindForm(CampaignForm):
    revision = forms.IntegerField(widget=forms.HiddenInput)


class GrantForm(_ReasonedForm, RewindForm):
    days = forms.IntegerField(label="More days", min_value=1, max_value=MAX_GRANT)


class PositionForm(_ReasonedForm, PlaceForm):
    pass


class DateForm(_ReasonedForm):
    day = forms.IntegerField(label="Make it the dawn of day", min_value=1, max_value=MAX_NUMBER)

    def __init__(self, campaign: Campaign, party: Party, **options: Any) -> None:
        super().__init__(campaign, party, **options)
        self._calendar = calendar_of(campaign)
        if self._calendar.date(1):
            self["day"].help_text = self.date()
            self.fields["day"].widget.attrs |= {
                "hx-get": reverse("name-date", args=[party.id]),
                "hx-trigger": "input delay:150ms",
                "hx-target": "next small",
                "hx-disabled-elt": "unset",
            }

    def date(self) -> str:
        """What the calendar calls the day, as it is typed."""
        try:
            return self._calendar.date(self.fields["day"].clean(self["day"].value()))
        except forms.ValidationError:
            return "There is no such day."


class _StackField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, item: Item) -> str:
        return f"{item.sheet.name}: {item.count:,} × {item.name}"


class SupplyForm(_ReasonedForm):
    item = _StackField(Item.objects.none(), label="Which item", empty_label=None, error_messages=GONE)
    count = forms.IntegerField(label="The right count", min_value=0, max_value=MAX_NUMBER)

    def __init__(self, campaign: Campaign, party: Party, **options: Any) -> None:
        super().__init__(campaign, party, **options)
        stacks = Item.objects.filter(sheet__party=party).exclude(supply="").select_related("sheet")
        cast("_StackField", self.fields["item"]).queryset = stacks.order_by("sheet__created", "created")
