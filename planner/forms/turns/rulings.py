import re
from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from planner.core.day.rolls import Due, Purpose, Roll
from planner.core.travel.itinerary import DayKind
from planner.core.turns.situation import Outcome, Ruling
from planner.models.orders import MAX_TEXT

_AT_AN_ENCOUNTER = re.compile(r"day [1-9][0-9]{0,3} step [0-9]{1,6}")


class RulingForm(forms.Form):
    """What a GM may change about a turn. The stops on offer are those of the outcome with no stop or delay."""

    stop = forms.ChoiceField(label="Stop the party", required=False)
    delay = forms.IntegerField(label="Days of delay", required=False, min_value=0, max_value=365)
    speed = forms.IntegerField(label="Speed for weather (%)", required=False, min_value=1, max_value=500)
    narration = forms.CharField(
        label="What the party is told",
        required=False,
        max_length=MAX_TEXT,
        widget=forms.Textarea({"rows": 1, "placeholder": "Narration, if any"}),
    )

    def __init__(self, data: QueryDict | None, ruling: Ruling | None = None) -> None:
        ruling = ruling or Ruling()
        days, steps = ruling.stop_after_days, ruling.stop_after_steps
        stop = " ".join(f"{unit} {count}" for unit, count in (("day", days), ("step", steps)) if count is not None)
        initial = {"stop": stop, "delay": ruling.delay, "speed": ruling.speed, "narration": ruling.narration}
        super().__init__(data, initial=initial)
        for field in self.fields.values():
            # The fields lie about the page, outside the form that sends them.
            field.widget.attrs["form"] = "ruling"
        self._reveals = tuple(data.getlist("reveal")) if data else ()
        self.stops: dict[str, str] = {}
        self._encounters: dict[tuple[Due, int], str] = {}

    def offer_stops(self, unhindered: Outcome) -> None:
        choices: list[tuple[str, Sequence[tuple[str, str]] | str]] = [("", "Do not stop it")]
        steps = 0
        for count, day in enumerate((day for day in unhindered.story.days if day.kind is not DayKind.WAIT), 1):
            at_hexes = [(f"step {steps + n}", f"At {step.heading}") for n, step in enumerate(day.steps, 1)]
            at_encounters = {}
            for roll in unhindered.rolls:
                if (roll.due.day, roll.due.purpose) == (day.number, Purpose.ENCOUNTER):
                    self._encounters[roll.due, roll.steps] = stop = f"day {count} step {roll.steps}"
                    at_encounters[stop] = f"At the encounter of day {day.number}, at {roll.time}"
            at_night = f"day {count}", f"At the end of day {day.number}"
            choices.append((f"Day {day.number}", [*at_hexes, *at_encounters.items(), at_night]))
            steps += len(day.steps)
        chosen = self["stop"].value() or ""
        if _AT_AN_ENCOUNTER.fullmatch(chosen) and chosen not in self._encounters.values():
            choices.append((chosen, "Where an encounter was, before the rolls changed"))
        field = self.fields["stop"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices
        self.stops = {
            stop: f"{day}: {words}" for day, stops in choices if not isinstance(stops, str) for stop, words in stops
        }

    def stops_at(self, rolls: Sequence[Roll]) -> dict[Due, str]:
        """Those on offer. A delay comes after a stop, so an encounter that only a delay leads to has none."""
        return {roll.due: stop for roll in rolls if (stop := self._encounters.get((roll.due, roll.steps)))}

    def speed_typed(self) -> int:
        """Known before the rest is checked, since the weather decides which stops there are."""
        try:
            return self.fields["speed"].clean(self["speed"].value()) or 100
        except forms.ValidationError:
            return 100

    @property
    def is_adjusted(self) -> bool:
        return bool(self.errors) or any(
            str(self[name].value() or usual) != usual
            for name, usual in (("stop", ""), ("delay", "0"), ("speed", "100"))
        )

    def ruling(self) -> Ruling:
        counts = {unit: int(count) for unit, count in re.findall(r"(day|step) ([0-9]+)", self.cleaned_data["stop"])}
        return Ruling(
            stop_after_days=counts.get("day"),
            stop_after_steps=counts.get("step"),
            delay=self.cleaned_data["delay"] or 0,
            speed=self.speed_typed(),
            reveals=self._reveals,
            narration=self.cleaned_data["narration"],
        )
