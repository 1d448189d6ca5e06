"""Each terrain leaves a share of a mover's speed."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from planner.core.errors import Refused
from planner.core.fields import Name, Record
from planner.core.map.hexmap import Cost, MapTerrain, Way
from planner.core.rules.layout import RulesLayout, RuleTable, add_column_choice
from planner.core.rules.mechanics.marching import Marcher, Marching
from planner.core.rules.mechanics.shares import Share, tidy_share
from planner.core.rules.parts import Words
from planner.core.text.figures import figure


class WayShare(Record):
    """The least that any ground leaves along the way. If it `is_fixed`, no ground leaves more."""

    share: Share
    is_fixed: bool = False


class WayShares(Record):
    road: WayShare
    trail: WayShare
    path: WayShare


def _passable(row: Mapping[str, str]) -> dict[str, str]:
    return {column: share for column, share in row.items() if share != "0"}


class GroundShares(Marching):
    decides: ClassVar[tuple[str, ...]] = ("ground",)

    ways: WayShares
    costs: Mapping[Name, Annotated[Mapping[Name, Share], AfterValidator(_passable)]]

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        lead = "Such as 1, 2/3 or 50%. An empty cell is impassable."
        layout.tables["costs"] = RuleTable("costs", "Share of speed that the ground leaves", lead, "Terrain")
        columns = {"share": "Share of speed, at least", "is_fixed": "The same on all ground"}
        layout.tables["ways"] = RuleTable("ways", "Ways and crossings", "", "Way", columns)
        add_column_choice(layout, "Goes as", "the terrain table")
        layout.fields |= {"share": "Share of speed", "is_fixed": "Fixed share"}
        layout.widgets |= {"costs": "text", "share": "text", "is_fixed": "tick"}
        layout.cost = "Share of speed in {terrain}, {column}"
        layout.column_aliases = dict.fromkeys(("on foot", "share", "speed", "fraction", "multiplier"), "foot")
        layout.cost_example = "Terrain\tFoot\nForest\t2/3\nSwamp\t1/2\nPeaks\t"

    def read_cost(self, cell: Cost) -> Cost | None:
        try:
            share = tidy_share(cell)
        except ValueError as error:
            raise Refused(str(error)) from None
        return None if share == "0" else share

    def cost_rank(self, cost: Cost | None) -> float:
        try:
            return float(Fraction(cost or 0))
        except ValueError:
            return 0

    def speed_over(self, marcher: Marcher, terrain: MapTerrain, way: Way | None) -> tuple[Fraction, str] | None:
        share = Fraction(self.cost(terrain, self.kinds[marcher.kind].column) or 0)
        if way:
            eased: WayShare = getattr(self.ways, way.word)
            share = Fraction(eased.share) if eased.is_fixed else max(share, Fraction(eased.share))
        if not share:
            return None
        speed, pace = marcher.speed * share, f"{marcher.pace} pace, " if marcher.pace else ""
        product = f"{figure(marcher.speed)} × {share} = " if share != 1 else ""
        return speed, f"{pace}{product}{self.in_units(speed)} a day"
