"""A plain limit: below its greatest load, nobody is slowed."""

from collections.abc import Mapping
from decimal import Decimal
from typing import ClassVar

from planner.core.errors import Refused
from planner.core.fields import Count, Name
from planner.core.rules.layout import RulesLayout
from planner.core.rules.mechanics.bodies import Bodies
from planner.core.rules.parts import Kind, Loading, Words
from planner.core.travel.party import Mover


class LimitKind(Kind):
    """Its greatest load is `most_load`, and `per_strength` more for each point of its strength."""

    most_load: Count = 0
    per_strength: Count = 0


class LoadLimit(Bodies):
    decides: ClassVar[tuple[str, ...]] = ("load",)
    load_figures: ClassVar[tuple[str, ...]] = ("body", "strength")

    kinds: Mapping[Name, LimitKind]

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.add_to_kinds({"per_strength": f"Greatest load for each point of strength, in {words.load_unit}"})
        layout.add_to_kinds({"most_load": f"Greatest load in {words.load_unit}"})
        layout.load_fields |= {"most_load", "per_strength"}

    def _loading(self, mover: Mover, load: Decimal) -> Loading:
        kind = self.kinds[mover.kind]
        most = kind.most_load + kind.per_strength * self.figure(mover, "strength")
        if most <= 0 and self.has_loads:
            raise Refused(f"{mover.name}'s greatest load is {most}. It must be more than 0.")
        return Loading(load, max(most, 0))

    def load_limits(self, mover: Mover) -> list[Decimal]:
        return [Decimal(self.burden(mover, []).most)]
