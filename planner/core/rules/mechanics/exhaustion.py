"""Each level of exhaustion takes from a character's speed. With half of it or less, they keep the slowest pace."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from planner.core.day.checks import SkillCheck
from planner.core.errors import Refused
from planner.core.fields import Count
from planner.core.rules.layout import RulesLayout, Single
from planner.core.rules.mechanics.marching import Marcher
from planner.core.rules.mechanics.paces import Paces
from planner.core.rules.parts import Words
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode

LEVEL, DEADLY_LEVEL = "exhaustion", 6


class Exhaustion(Paces):
    needs_figures: ClassVar[tuple[str, ...]] = ("speed", "exhaustion")

    speed_per_level: Count
    d20_per_level: Count = 2

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.groups["exhaustion"] = {
            "speed_per_level": Single("Speed lost for each level of exhaustion"),
            "d20_per_level": Single("Taken off every d20 for each level"),
        }
        layout.add_page("paces", "Paces", "exhaustion")

    def d20_bonus(self, mover: Mover, key: str) -> int:
        return super().d20_bonus(mover, key) - self.d20_per_level * self.figure(mover, LEVEL)

    def save(self, mover: Mover, dc: int) -> SkillCheck:
        return SkillCheck(dc, self.d20_bonus(mover, "constitution_save"))

    def _speed_left(self, mover: Mover) -> int:
        return self.figure(mover, "speed") - self.speed_per_level * self.figure(mover, "exhaustion")

    def _is_spent(self, mover: Mover) -> bool:
        return mover.kind in self.races and 2 * self._speed_left(mover) <= self.figure(mover, "speed")

    def speed_notes(self, mover: Mover) -> Iterator[str]:
        yield from super().speed_notes(mover)
        if mover.kind not in self.races or not self.figure(mover, "exhaustion"):
            return
        left = self._speed_left(mover)
        if mover.rides:
            outcome = "but a rider slows nobody"
        elif left <= 0:
            outcome = f"so {mover.name} cannot walk, and must ride or rest"
        elif self._is_spent(mover):
            outcome = f"so the party goes at a {next(iter(self.paces))} pace at most"
        else:
            outcome = "which is more than half, and slows nobody"
        yield f"Exhaustion leaves a speed of {max(left, 0)}, {outcome}."

    def pace_of(self, mover: Mover, mode: TravelMode) -> str:
        return next(iter(self.paces)) if self._is_spent(mover) else super().pace_of(mover, mode)

    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Marcher:
        marcher = super().marcher(mover, party, mode)
        if not self._is_spent(mover):
            return marcher
        if (left := self._speed_left(mover)) <= 0:
            raise Refused(f"{mover.name} is too exhausted to walk, with no speed left. They must ride, or rest.")
        return replace(marcher, reasons=(*marcher.reasons, f"exhausted to a speed of {left}"))
