"""Each terrain has a top pace, which a way may raise."""

from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar, Self

from pydantic import model_validator

from planner.core.errors import Refused, unknown
from planner.core.fields import Count, Name, Record
from planner.core.map.hexmap import Cost, MapTerrain, Way
from planner.core.rules.layout import RulesLayout, RuleTable, add_column_choice
from planner.core.rules.mechanics.marching import Marcher
from planner.core.rules.mechanics.paces import Paces
from planner.core.rules.parts import Words
from planner.core.text.figures import figure


class WayRise(Record):
    raises: Count


class WayRises(Record):
    road: WayRise
    trail: WayRise
    path: WayRise


class TopPaces(Paces):
    """`costs` are the names of paces. Along any way, ground that has none counts as the slowest."""

    decides: ClassVar[tuple[str, ...]] = ("ground",)

    ways: WayRises
    costs: Mapping[Name, Mapping[Name, Name]]

    @model_validator(mode="after")
    def _check_cells_are_paces(self) -> Self:
        for pace in (pace for cells in self.costs.values() for pace in cells.values()):
            if pace not in self.paces:
                raise ValueError(unknown("pace", pace, self.paces))
        return self

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.tables["costs"] = RuleTable("costs", "Top pace on each terrain", "A dash is impassable.", "Terrain")
        columns = {"raises": "Steps by which it raises the top pace"}
        layout.tables["ways"] = RuleTable("ways", "Ways and crossings", "", "Way", columns)
        add_column_choice(layout, "Goes as", "the terrain table")
        layout.fields["raises"], layout.widgets["costs"] = "Rise in pace", "text"
        layout.cost = "Top pace in {terrain}, {column}"
        layout.column_aliases = dict.fromkeys(("on foot", "pace", "top pace", "maximum pace", "max pace"), "foot")
        layout.cost_example = "Terrain\tFoot\nForest\tnormal\nSwamp\tslow\nPeaks\t"

    def cost_choices(self) -> dict[str, str]:
        return {"": "–"} | {pace: pace for pace in self.paces}

    def read_cost(self, cell: Cost) -> Cost | None:
        if (pace := str(cell).strip().lower()) not in self.paces:
            raise Refused(unknown("pace", str(cell), self.paces))
        return pace

    def cost_rank(self, cost: Cost | None) -> float:
        return list(self.paces).index(cost) if isinstance(cost, str) and cost in self.paces else -1

    def pace_over(self, marcher: Marcher, terrain: MapTerrain) -> str:
        return self.slower(marcher.pace, str(self.cost(terrain, self.kinds[marcher.kind].column) or marcher.pace))

    def speed_over(self, marcher: Marcher, terrain: MapTerrain, way: Way | None) -> tuple[Fraction, str] | None:
        paces, rank = list(self.paces), int(self.cost_rank(self.cost(terrain, self.kinds[marcher.kind].column)))
        if way:
            rank = min(max(rank, 0) + getattr(self.ways, way.word).raises, len(paces) - 1)
        if rank < 0:
            return None
        pace, hours = self.slower(marcher.pace, paces[rank]), marcher.hours
        speed = marcher.speed * self.day_at(pace, hours) / self.day_at(marcher.pace, hours)
        limit = "held to a " if pace != marcher.pace else ""
        return (
            speed,
            f"{limit}{pace} pace, {self.in_units(speed)} in {figure(hours)} {'hour' if hours == 1 else 'hours'}",
        )
