"""What the ground asks of a party, whatever the dice say. Each answer is worked out once, however many journeys ask."""

from fractions import Fraction
from functools import cache, cached_property

from planner.core.day.checks import Check
from planner.core.day.journeys.march import DayCosts
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import MapTerrain
from planner.core.travel.cost_table import CostTable, cost_table_of, pricing_work
from planner.core.travel.party import Mover
from planner.core.turns.situation import TurnSituation
from planner.core.work import spend


class Going:
    def __init__(
        self, situation: TurnSituation, party: tuple[Mover, ...] | None = None, first: "Going | None" = None
    ) -> None:
        self.situation, self.party = situation, situation.party if party is None else party
        self.costs, self.way_check = cache(self._costs), cache(self._way_check)
        self.foraging_check = cache(lambda terrain: situation.rules.foraging_check(terrain, self.party))
        self._check_on = cache(self._check_for)
        # Of the steps that have been looked at.
        self.kinds: dict[tuple[Hex, Hex], int] = {}
        self._by_party: dict[object, Going] = first._by_party if first else {_figures(self.party): self}

    def of(self, party: tuple[Mover, ...]) -> "Going":
        """For the same party after a night has changed its exhaustion or its loads."""
        if (key := _figures(party)) not in self._by_party:
            self._by_party[key] = Going(self.situation, party, self)
        return self._by_party[key]

    @cached_property
    def usual(self) -> CostTable:
        """Refuses a party that cannot set out."""
        situation = self.situation
        costs = cost_table_of(situation.underfoot, self.party, situation.mode, situation.leftover)
        spend(pricing_work(costs.ground, costs.travellers))
        return costs

    def _costs(self, weather: int, ruling: int, met: int) -> DayCosts:
        spend(2 * len(self.usual.ticks) * len(self.usual.travellers))
        return DayCosts(self.usual, Fraction(weather * ruling * met, 100 * 100))

    def _way_check(self, here: Hex, there: Hex, meant: Hex, is_mapped: bool) -> Check | None:
        """For a true step, which a lost party means to take into another hex. None if it cannot go wrong."""
        situation, usual = self.situation, self.usual
        truth, known, kind = situation.truth, situation.knowledge, usual.ground.kind(here, there)
        if not usual.is_across_country(kind) or known.has_visited(meant) or truth.river_joins(here, there):
            return None
        on_its_map = is_mapped and truth.terrain_at(meant)
        return self._check_on(on_its_map or usual.ground.steps[kind].terrain)

    def _check_for(self, terrain: MapTerrain) -> Check:
        return self.situation.rules.way_check(terrain, self.party, self.usual.travellers)


def _figures(party: tuple[Mover, ...]) -> object:
    """All that a night changes. A mover's own hash leaves out its figures."""
    return tuple((mover.load, frozenset(mover.figures.items())) for mover in party)
