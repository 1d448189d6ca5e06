"""Each kind goes so far in a day, whatever it carries."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from planner.core.fields import Name
from planner.core.rules.layout import RulesLayout
from planner.core.rules.mechanics.marching import Distance, Marcher, Marching
from planner.core.rules.parts import Kind, Words
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode


class SpeedKind(Kind):
    speed: Distance


class DailySpeed(Marching):
    decides: ClassVar[tuple[str, ...]] = ("speed",)

    kinds: Mapping[Name, SpeedKind]

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.add_to_kinds({"speed": "Distance a day"})
        layout.widgets["speed"] = "decimal"

    def _speed_of(self, mover: Mover) -> Fraction:
        return self.own_speed(mover, Fraction(self.kinds[mover.kind].speed))

    def speed_notes(self, mover: Mover) -> Iterator[str]:
        yield from super().speed_notes(mover)
        if mover.rides is None:
            yield f"{self.in_units(self._speed_of(mover))} a day"

    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Marcher:
        return Marcher(mover.name, mover.kind, self, self._speed_of(mover), Fraction(self.day_hours))
