"""Movement points: each kind has so many a day, and pays its own price for each terrain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import ClassVar

from planner.core.errors import Refused
from planner.core.fields import Count, LengthField, Name, Positive, Record
from planner.core.map.hexmap import Cost, MapTerrain, Way
from planner.core.map.lengths import Length
from planner.core.rules.layout import CROSSING, RulesLayout, RuleTable, Single, add_column_choice
from planner.core.rules.parts import Kind, Words
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.text.figures import figure
from planner.core.travel.party import Mover
from planner.core.travel.steps import Price
from planner.core.travel.travel_mode import TravelMode

# The cost that impassable ground is most like.
_WORST = 100


class PointsKind(Kind):
    base_mp: Positive


class WayCost(Record):
    percent: Positive
    at_most: Positive


class WayCosts(Record):
    road: WayCost
    trail: WayCost
    path: WayCost


class Points(Ruleset):
    """`costs` are MP for a hex of `hex_size`."""

    decides: ClassVar[tuple[str, ...]] = ("speed", "ground")

    hex_size: LengthField
    crossing_mp: Count
    ways: WayCosts
    kinds: Mapping[Name, PointsKind]
    costs: Mapping[Name, Mapping[Name, Positive]]

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.pages |= {"costs": "Costs", "kinds": f"{words.race.capitalize()}s and {words.mount}s"}
        layout.groups["days"]["leftover"] = Single("Leftover MP")
        size = Single("Hex size that costs are for", "On a map of another scale, costs grow or shrink.")
        layout.groups["days"]["hex_size"] = size
        layout.groups["crossings"]["crossing_mp"] = Single("MP for a crossing", CROSSING)
        layout.tables["costs"] = RuleTable("costs", "MP to enter a hex", "An empty cell is impassable.", "Terrain")
        eased = {"percent": "Cost, %", "at_most": "MP at most"}
        layout.tables["ways"] = RuleTable("ways", "Ways and crossings", "", "Way", eased)
        layout.tables["races"].title = f"{words.race.capitalize()}s"
        layout.add_to_kinds({"base_mp": "Base MP"})
        add_column_choice(layout, "Pays as", "terrain costs")
        layout.fields["at_most"] = "Top cost"
        layout.cost, layout.cost_unit = "Cost of {terrain} for {column}", "MP"
        layout.cost_example = "Terrain\tHuman\tElf\nForest\t15\t10\nPeaks\t\t"

    @property
    def usual_size(self) -> Length:
        return self.hex_size

    def read_cost(self, cell: Cost) -> Cost | None:
        if not isinstance(cell, int) or cell < 1:
            raise Refused(f"A cost cannot be {cell}: an empty cell is impassable.")
        return cell

    def cost_rank(self, cost: Cost | None) -> float:
        return cost if isinstance(cost, int) else _WORST

    def base_mp(self, mover: Mover) -> Fraction:
        return self.own_speed(mover, self.kinds[mover.kind].base_mp)

    def daily_mp(self, mover: Mover, party: Sequence[Mover]) -> int:
        return max(1, floor(self.base_mp(mover)))

    def _traveller(self, mover: Mover, party: Sequence[Mover], mode: TravelMode) -> Traveller:
        return _Spender(mover.name, self.kinds[mover.kind], self.daily_mp(mover, party), self)


@dataclass(frozen=True)
class _Spender(Traveller):
    name: str
    kind: PointsKind
    daily_mp: int
    rules: Points

    def uses(self, way: Way) -> bool:
        return way.word in self.kind.ways

    def price_over_land(
        self, terrain: MapTerrain, way: Way | None, crossings: Sequence[str], size: Length
    ) -> Price | None:
        rules = self.rules
        cell = int(rules.cost(terrain, self.kind.column) or 0) or None
        working = f"{terrain.name} {cell or 'impassable'}"
        if way is not None:
            eased: WayCost = getattr(rules.ways, way.word)
            cell = min(-(cell * eased.percent // -100), eased.at_most) if cell else eased.at_most
            working += f", by {way.word} {cell}"
        if cell is None:
            return None
        # Whole numbers are many times quicker than fractions.
        cost = cell if size == rules.hex_size else cell * (size / rules.hex_size)
        if cost != cell:
            working += f", for a {size} hex {figure(cost)}"
        if crossings:
            cost += rules.crossing_mp * len(crossings)
            working += "".join(f", {crossing} +{rules.crossing_mp}" for crossing in crossings) + f" = {figure(cost)}"
        return Price(Fraction(cost.numerator, cost.denominator * self.daily_mp), working)

    def amount(self, share: Fraction) -> str:
        return f"{figure(share * self.daily_mp)} MP"

    def remainder(self, share: Fraction) -> str:
        return f"{figure(share * self.daily_mp)} of {self.daily_mp} MP left"
