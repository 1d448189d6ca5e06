from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from planner.core.travel.itinerary import DayKind
from planner.core.turns.situation import Outcome, Ruling
from planner.models.orders import MAX_TEXT


class RulingForm(forms.Form):
    """What a GM may change about a turn. The stops on offer are those of the outcome with no stop or delay."""

    stop = forms.ChoiceField(label="Stop the turn", required=False)
    delay = forms.IntegerField(label="Days of delay", required=False, min_value=0, max_value=365)
    speed = forms.IntegerField(label="Speed for weather (%)", required=False, min_value=1, max_value=500)
    narration = forms.CharField(
        label="What the party is told", required=False, max_length=MAX_TEXT, widget=forms.Textarea({"rows": 3})
    )

    def __init__(self, data: QueryDict | None, ruling: Ruling | None = None) -> None:
        ruling = ruling or Ruling()
        days, steps = ruling.stop_after_days, ruling.stop_after_steps
        stop = f"day {days}" if days else f"step {steps}" if steps else ""
        initial = {"stop": stop, "delay": ruling.delay, "speed": ruling.speed, "narration": ruling.narration}
        super().__init__(data, initial=initial)
        self._reveals = tuple(data.getlist("reveal")) if data else ()

    def offer_stops(self, unhindered: Outcome) -> None:
        choices: list[tuple[str, Sequence[tuple[str, str]] | str]] = [("", "Do not stop it")]
        steps = 0
        for count, day in enumerate((day for day in unhindered.story.days if day.kind is not DayKind.WAIT), 1):
            at_hexes = [(f"step {steps + n}", f"At {step.heading}") for n, step in enumerate(day.steps, 1)]
            choices.append((f"Day {day.number}", [*at_hexes, (f"day {count}", f"At the end of day {day.number}")]))
            steps += len(day.steps)
        field = self.fields["stop"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def speed_typed(self) -> int:
        """Known before the rest is checked, since the weather decides which stops there are."""
        try:
            return self.fields["speed"].clean(self["speed"].value()) or 100
        except forms.ValidationError:
            return 100

    def ruling(self) -> Ruling:
        unit, _, count = self.cleaned_data["stop"].partition(" ")
        return Ruling(
            stop_after_days=int(count) if unit == "day" else None,
            stop_after_steps=int(count) if unit == "step" else None,
            delay=self.cleaned_data["delay"] or 0,
            speed=self.speed_typed(),
            reveals=self._reveals,
            narration=self.cleaned_data["narration"],
        )
