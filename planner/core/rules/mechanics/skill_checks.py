"""The way and food are found by a d20 and the party's best Survival, and not by a chance in six."""

from collections.abc import Sequence
from typing import ClassVar

from planner.core.day.checks import Check, SkillCheck
from planner.core.map.hexmap import MapTerrain
from planner.core.rules.layout import RulesLayout
from planner.core.rules.mechanics.marching import Marcher
from planner.core.rules.mechanics.paces import Paces
from planner.core.rules.parts import Words
from planner.core.rules.traveller import Traveller
from planner.core.travel.party import Mover


class SkillChecks(Paces):
    """A pace that is slower than the usual one gives advantage in finding the way, and a faster one disadvantage."""

    needs_figures: ClassVar[tuple[str, ...]] = ("survival",)

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        table, difficulties = layout.tables["chances"], {"navigation_dc": "Navigation DC", "foraging_dc": "Foraging DC"}
        del table.columns["lost_in_6"], layout.groups["day"]["day.foraging_in_6"]
        table.columns = difficulties | table.columns
        layout.fields |= difficulties

    def way_check(self, terrain: MapTerrain, party: Sequence[Mover], travellers: Sequence[Traveller]) -> Check:
        paces = list(self.paces)
        kept = self.slower(*(self.pace_over(one, terrain) for one in travellers if isinstance(one, Marcher)))
        slower_by = paces.index(self.usual_pace) - paces.index(kept)
        return SkillCheck(
            self.chances_on(terrain).navigation_dc, self._best_survival(party), max(-1, min(slower_by, 1))
        )

    def foraging_check(self, terrain: MapTerrain, party: Sequence[Mover]) -> Check:
        return SkillCheck(self.chances_on(terrain).foraging_dc, self._best_survival(party))

    def _best_survival(self, party: Sequence[Mover]) -> int:
        return max(self.d20_bonus(mover, "survival") for mover in party if mover.kind in self.races)
