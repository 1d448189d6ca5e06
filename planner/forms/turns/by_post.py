from datetime import UTC, datetime, timedelta

from django import forms
from django.utils import timezone

from planner.models.orders import MAX_TEXT

_WEEK, _FURTHEST = timedelta(weeks=1), timedelta(days=366)


class TurnForm(forms.Form):
    """Every button names the turn that it was drawn in. `total` is the size of a job that is under way."""

    turn = forms.IntegerField(min_value=1)
    total = forms.IntegerField(required=False, min_value=0, max_value=10**6)
    seen = forms.DateTimeField(required=False)


class DeadlineForm(forms.Form):
    """The browser sends its local time as UTC. A time with no zone is UTC too."""

    turn = forms.IntegerField(min_value=1)
    deadline = forms.DateTimeField(required=False)

    def clean_deadline(self) -> datetime | None:
        if "remove" in self.data:
            return None
        deadline: datetime | None = self.cleaned_data["deadline"]
        if deadline and deadline <= timezone.now():
            raise forms.ValidationError("That time has already passed.")
        if deadline and deadline > timezone.now() + _FURTHEST:
            raise forms.ValidationError("That is more than a year away.")
        return deadline and deadline.astimezone(UTC)


def next_deadline(last: datetime) -> datetime:
    """Whole weeks after the last one, in UTC. The browser, which knows the GM's zone, allows for summer time."""
    return last + _WEEK * max((timezone.now() - last) // _WEEK + 1, 1)


class NarrationForm(forms.Form):
    """`over` is sent by a GM who has been shown another's words, and replaces them on purpose."""

    narration = forms.CharField(required=False, max_length=MAX_TEXT)
    seen = forms.CharField(required=False)
    over = forms.CharField(required=False)
