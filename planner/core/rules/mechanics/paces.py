"""The party chooses a pace, which is the same for every kind of mover."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from planner.core.errors import unknown
from planner.core.fields import Name, Record, Weight
from planner.core.map.hexmap import MapTerrain
from planner.core.rules.layout import RulesLayout, RuleTable, Single
from planner.core.rules.mechanics.marching import Distance, Marcher, Marching
from planner.core.rules.parts import Choice, Key, Option, Words
from planner.core.rules.ruleset import OWN_SPEED
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode


class TravelPace(Record):
    """Its `distance` in a usual day, and what it adds in each `further` hour. Its `effect` is only shown."""

    distance: Distance
    further: Weight
    effect: Name = ""


class Paces(Marching):
    decides: ClassVar[tuple[str, ...]] = ("speed",)
    option_key: ClassVar[str] = "pace"

    paces: Annotated[Mapping[Key, TravelPace], Field(min_length=1, max_length=10)]
    usual_pace: Key

    @model_validator(mode="after")
    def _check_paces(self) -> Self:
        if self.usual_pace not in self.paces:
            raise ValueError(unknown("pace", self.usual_pace, self.paces))
        if any(a.distance >= b.distance or a.further > b.further for a, b in pairwise(self.paces.values())):
            raise ValueError("Each pace must be quicker than the one before it.")
        return self

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        columns = {"distance": "Distance a day", "effect": "Effect"}
        lead = "An effect is the GM’s to apply. It is shown after “at”, as in “at disadvantage on Stealth”."
        layout.tables["paces"] = RuleTable("paces", "Paces", lead, "Pace", columns)
        layout.groups["usual_pace"] = {"usual_pace": Single("The pace of a party that chooses none")}
        layout.add_page("paces", "Paces", "paces", "usual_pace")
        layout.fields["further"] = "Distance in each further hour"
        layout.widgets |= {"distance": "decimal", "further": "decimal", "effect": "text"}

    def _options(self) -> Iterator[Option]:
        yield from super()._options()
        choices = {
            name: Choice(name.capitalize(), f"at a {name} pace", f"A {name} pace", pace.effect and f"at {pace.effect}")
            for name, pace in self.paces.items()
        }
        yield Option("pace", "Pace", choices, self.usual_pace)

    def choices_of(self, field: str) -> list[str]:
        return list(self.paces) if field == "usual_pace" else super().choices_of(field)

    def speed_notes(self, mover: Mover) -> Iterator[str]:
        yield from super().speed_notes(mover)
        if (own := mover.figures.get(OWN_SPEED)) and mover.rides is None:
            yield f"Goes {self.in_units(Fraction(own))} a day at a {self.usual_pace} pace."
        elif mover.kind not in self.races:
            yield "It carries, and is no quicker than going on foot."

    def slower(self, *paces: str) -> str:
        return min(paces, key=list(self.paces).index)

    def day_at(self, pace: str, hours: Fraction) -> Fraction:
        figures = self.paces[pace]
        return Fraction(figures.distance) + Fraction(figures.further) * (hours - self.day_hours)

    def pace_of(self, mover: Mover, mode: TravelMode) -> str:
        return self.chosen(mode, "pace")

    def pace_over(self, marcher: Marcher, terrain: MapTerrain) -> str:
        """The pace that it really keeps across country."""
        return marcher.pace

    def hours_of(self, mode: TravelMode) -> int:
        return self.day_hours

    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Marcher:
        pace, hours = self.pace_of(mover, mode), Fraction(self.hours_of(mode))
        usual = Fraction(self.paces[self.usual_pace].distance)
        scale = self.own_speed(mover, usual) / usual
        reasons = ("by its own speed",) * (scale != 1)
        return Marcher(mover.name, mover.kind, self, self.day_at(pace, hours) * scale, hours, reasons, pace)
