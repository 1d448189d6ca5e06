"""A forced march: longer days, each followed by a day of rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar, Self

from pydantic import model_validator

from planner.core.rules.layout import RulesLayout, Single
from planner.core.rules.mechanics.marching import Marcher, Marching
from planner.core.rules.mechanics.shares import Share
from planner.core.rules.parts import Choice, Option, Words
from planner.core.text.figures import figure
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode

_CHOICES = {
    "no": Choice("No"),
    "yes": Choice("Yes", "by forced marches", "A forced march", "with a day of rest between any two of travel"),
}


class ForcedMarch(Marching):
    option_key: ClassVar[str] = "forced_march"

    forced_share: Share

    @model_validator(mode="after")
    def _check_is_quicker(self) -> Self:
        if Fraction(self.forced_share) < 1:
            raise ValueError("A forced march cannot be shorter than a usual day.")
        return self

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.groups["days"]["forced_share"] = Single("A forced march multiplies the day by")
        layout.widgets["forced_share"] = "text"

    def _options(self) -> Iterator[Option]:
        yield from super()._options()
        yield Option("forced_march", "Forced march", _CHOICES, "no")

    def day_length(self, mode: TravelMode) -> Fraction:
        return super().day_length(mode) * Fraction(
            1 if self.chosen(mode, "forced_march") == "no" else self.forced_share
        )

    def marcher(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Marcher:
        usual = super().marcher(mover, party, mode)  # type: ignore[safe-super]
        if self.chosen(mode, "forced_march") == "no":
            return usual
        share = Fraction(self.forced_share)
        product = f"{figure(usual.speed)} × {share} = {figure(usual.speed * share)}"
        reasons = (*usual.reasons, f"forced march ({product})")
        return replace(usual, speed=usual.speed * share, hours=usual.hours * share, reasons=reasons, rest_every=1)
