"""Burden: the load as a percentage of the most, which lowers movement points along a curve."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import floor
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import Field, model_validator

from planner.core.errors import Refused
from planner.core.fields import Count, Name, Positive
from planner.core.rules.layout import RulesLayout
from planner.core.rules.mechanics.points import Points, PointsKind
from planner.core.rules.parts import Loading, Words
from planner.core.travel.party import Mover

MAX_POINTS = 20
_SAMPLE_BURDENS = (0, 60, 75, 90, 100)
_PLOT_WIDTH, _PLOT_HEIGHT = 300, 200


class CurveKind(PointsKind):
    base_enc: Positive


@dataclass(frozen=True)
class Burden(Loading):
    percent: int
    daily_mp: int
    action_penalty: int


class BurdenCurve(Points):
    decides: ClassVar[tuple[str, ...]] = ("load",)
    load_figures: ClassVar[tuple[str, ...]] = ("strength_bonus",)

    burden_curve: Annotated[tuple[tuple[Count, Count], ...], Field(min_length=1)]
    kinds: Mapping[Name, CurveKind]

    @model_validator(mode="after")
    def _check_curve(self) -> Self:
        if any(left >= right for (left, _), (right, _) in pairwise(self.burden_curve)):
            raise ValueError("The points of the burden curve must be in order of rising burden.")
        if len(self.burden_curve) > MAX_POINTS:
            raise ValueError(f"The rules can have {MAX_POINTS} points on the burden curve at most.")
        return self

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.add_page("burden", "Burden")
        layout.add_to_kinds({"base_mp": "Base MP", "base_enc": f"Base {words.load_unit}"})
        layout.load_fields.add("base_enc")
        layout.list_labels["burden_curve"] = lambda path: (
            f"{'Burden' if path[2:] == ('0',) else 'Percent of MP'} at point {int(path[1]) + 1}"
        )

    def lists_in_words(self) -> dict[str, str]:
        points = "; ".join(f"{mp}% MP at {at}%" for at, mp in self.burden_curve)
        return super().lists_in_words() | {"Burden curve": points}

    @property
    def free_burden(self) -> int:
        """The burden up to which a load costs nothing."""
        return self.burden_curve[0][0]

    def daily_mp(self, mover: Mover, party: Sequence[Mover]) -> int:
        return cast(Burden, self.burden(mover, party)).daily_mp

    def _loading(self, mover: Mover, load: Decimal) -> Burden:
        bonus = self.figure(mover, "strength_bonus")
        if (most := self.kinds[mover.kind].base_enc + bonus) <= 0:
            raise Refused(
                f"{mover.name}'s strength bonus of {bonus} leaves a max {self.load_unit} of {most}."
                " It must leave more than 0."
            )
        percent = floor(100 * Fraction(load) / most)
        daily_mp = max(1, floor(self.base_mp(mover) * self._percent_of_mp(percent) / 100))
        return Burden(load, most, percent, daily_mp, action_penalty=max(0, percent - self.free_burden))

    def load_limits(self, mover: Mover) -> list[Decimal]:
        most = self.burden(mover, []).most
        first = min(self.free_burden + 1, 100)
        return [*(Decimal(percent * most - 1) / 100 for percent in range(first, 101)), Decimal(most)]

    def _percent_of_mp(self, burden: int) -> Fraction:
        """The curve: straight between its points, and level beyond its ends."""
        for (left, high), (right, low) in pairwise(self.burden_curve):
            if burden <= right:
                return high + Fraction(low - high, right - left) * max(0, burden - left)
        return Fraction(self.burden_curve[-1][1])

    def _burden_at(self, race: str, percent: int) -> Burden:
        return self._loading(Mover(race, race), Decimal(self.kinds[race].base_enc * percent) / 100)

    def sample_burdens(self) -> dict[int, list[Burden]]:
        percents = sorted({*_SAMPLE_BURDENS, min(self.free_burden, 100)})
        return {percent: [self._burden_at(race, percent) for race in self.races] for percent in percents}

    def plot(self) -> dict[str, Any]:
        """Daily MP against burden, a line for each race. Its origin is the plot's top left corner."""
        curves = {race: [self._burden_at(race, percent).daily_mp for percent in range(101)] for race in self.races}
        top = max((max(curve) for curve in curves.values()), default=1)

        def point(percent: int, mp: int) -> tuple[int, int]:
            return _PLOT_WIDTH * percent // 100, _PLOT_HEIGHT - _PLOT_HEIGHT * mp // top

        return {
            "lines": {race: [point(*pair) for pair in enumerate(curve)] for race, curve in curves.items()},
            "across": {percent: point(percent, 0)[0] for percent in range(0, 101, 25)},
            "up": {mp: point(0, mp)[1] for mp in (top * third // 3 for third in range(4))},
        }
