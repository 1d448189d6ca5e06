"""What a sheet says of a load: the gaits that it allows, and what a lighter one would."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Self

from planner.core.rules.mechanics.gait import CATEGORY_NAMES, Gait
from planner.core.rules.mechanics.gaits import COMBAT_TURN, Encumbrance, Gaits, chance_to_fail
from planner.core.text.figures import duration, figure
from planner.core.travel.party import Mover


@dataclass(frozen=True)
class GaitRow:
    """`to_drop` is 0 if the load allows the gait. `check_seconds` is None if it never tires, or is not allowed."""

    gait: Gait
    category: str
    most: int
    to_drop: Decimal
    metres: int
    check_seconds: int | None

    @property
    def km_an_hour(self) -> str:
        return figure(Fraction(self.metres * 3600, COMBAT_TURN * 1000))

    @property
    def check_time(self) -> str:
        """Empty where minutes would be inexact."""
        return duration(self.check_seconds) if self.check_seconds and self.check_seconds % 60 == 0 else ""


@dataclass(frozen=True)
class GaitTable:
    """From the fastest down. For a vehicle, a row is a category."""

    rows: tuple[GaitRow, ...]
    percent_to_fail: int

    @classmethod
    def under(cls, mover: Mover, burden: Encumbrance, rules: Gaits) -> Self:
        tires = mover.kind in rules.races
        rows = []
        for gait, category in CATEGORY_NAMES.items():
            most = rules.category(gait).times_strength * burden.strength
            to_drop = max(burden.load - most, Decimal(0))
            between = rules.seconds_between_checks(gait, burden.top_gait) if tires and not to_drop else None
            rows.append(GaitRow(gait, category, most, to_drop, rules.metres(mover, gait), between))
        return cls(tuple(rows), int(100 * chance_to_fail(rules.figure(mover, "stamina"))))

    @property
    def top(self) -> GaitRow | None:
        return next((row for row in self.rows if not row.to_drop), None)

    @property
    def next_up(self) -> GaitRow | None:
        """The nearest category that a lighter load would reach."""
        return next((row for row in reversed(self.rows) if row.to_drop), None)
