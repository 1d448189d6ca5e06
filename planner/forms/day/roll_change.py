from typing import Any

from django import forms

from planner.core.day.choosing import Act, RollChange
from planner.core.day.dice import dice
from planner.core.day.rolls import Due, Purpose
from planner.core.errors import Refused
from planner.core.fields import MAX_NAME
from planner.models.orders import MAX_TEXT

_LARGEST = 2**31 - 1


class RollChangeForm(forms.Form):
    """One press of a button on the day sheet."""

    day = forms.IntegerField(min_value=0, max_value=_LARGEST)
    purpose = forms.ChoiceField(choices=[(one.value, one.value) for one in Purpose])
    about = forms.CharField(required=False, strip=False, max_length=2 * MAX_NAME)
    dice = forms.CharField(max_length=100)
    seen = forms.CharField()
    revision = forms.IntegerField()
    entry = forms.CharField(required=False)
    act = forms.ChoiceField(choices=[(one.value, one.value) for one in Act])
    total = forms.IntegerField(required=False, error_messages={"invalid": "A roll is a whole number."})
    words = forms.CharField(
        required=False,
        max_length=MAX_TEXT,
        error_messages={"max_length": f"What the party is told has {MAX_TEXT:,} letters at most."},
    )

    def read(self) -> tuple[Due, RollChange]:
        if not self.is_valid():
            errors = self.errors.get("total") or self.errors.get("words")
            raise Refused(str(errors[0]) if errors else "That roll is not on the sheet. Reload the page.")
        typed: dict[str, Any] = self.cleaned_data
        change = RollChange(Act(typed["act"]), typed["total"], typed["words"])
        if change.act is Act.TELL and not change.words:
            raise Refused("Write what the party is told, or drop the roll.")
        if change.act is Act.SET:
            rolled = dice(typed["dice"])
            low, high = (sum(map(end, rolled.faces)) + rolled.plus for end in (min, max))
            if change.total is None or not low <= change.total <= high:
                raise Refused(f"Type a roll of {rolled.text}, from {low} to {high}.")
        return Due(typed["day"], Purpose(typed["purpose"]), typed["about"]), change
