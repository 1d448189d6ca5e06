"""The party may go on past a usual day's hours, with a save for each further one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from planner.core.fields import Count, Name
from planner.core.rules.layout import RulesLayout, Single
from planner.core.rules.mechanics.marching import Marcher
from planner.core.rules.mechanics.paces import Paces
from planner.core.rules.parts import Choice, Option, Words
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode


class LongDays(Paces):
    option_key: ClassVar[str] = "hours"

    most_hours: Annotated[int, Field(ge=1, le=24)]
    save_name: Name
    save_dc: Count

    @model_validator(mode="after")
    def _check_hours(self) -> Self:
        if self.most_hours < self.day_hours:
            raise ValueError("The most hours of travel cannot be fewer than those of a usual day.")
        return self

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        paces = layout.tables["paces"]
        paces.columns |= {"further": "In each further hour", "effect": paces.columns.pop("effect")}
        layout.groups["long_days"] = {
            "most_hours": Single("Most hours of travel in a day"),
            "save_name": Single("What each further hour calls for"),
            "save_dc": Single("Its DC, before 1 is added for each further hour"),
        }
        layout.add_page("paces", "Paces", "long_days")
        layout.widgets["save_name"] = "text"

    def _options(self) -> Iterator[Option]:
        yield from super()._options()
        choices = {str(self.day_hours): Choice(str(self.day_hours))}
        for hours in range(self.day_hours + 1, self.most_hours + 1):
            drawback = f"with a {self.save_name} for each hour past {self.day_hours}"
            choices[str(hours)] = Choice(str(hours), f"for {hours} hours a day", f"Going {hours} hours a day", drawback)
        yield Option("hours", "Hours a day", choices, str(self.day_hours), by_degrees=True)

    def hours_of(self, mode: TravelMode) -> int:
        return int(self.chosen(mode, "hours"))

    def day_length(self, mode: TravelMode) -> Fraction:
        return super().day_length(mode) * self.hours_of(mode) / self.day_hours

    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Marcher:
        saves = tuple(self.save_dc + hour for hour in range(1, self.hours_of(mode) - self.day_hours + 1))
        return replace(super().marcher(mover, party, mode), saves=saves, save_name=self.save_name)
