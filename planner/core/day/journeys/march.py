"""One day's march, in ticks so fine that weather and lost hours leave nothing to round."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import ceil, lcm

from planner.core.rules.parts import Leftover
from planner.core.travel.cost_table import CostTable
from planner.core.travel.itinerary import Momentum
from planner.core.travel.steps import Price

_GRAIN = lcm(*range(1, 25))


class DayCosts(CostTable):
    """The usual prices at a day's speed, in percent. It is for walking, and cannot be searched."""

    def __init__(self, usual: CostTable, speed: Fraction) -> None:
        self.ground, self.travellers, self.leftover = usual.ground, usual.travellers, usual.leftover
        self.rest_every, self.blocked = usual.rest_every, usual.blocked
        self.prices = _AtSpeed(usual.prices, speed)
        self.day_ticks, times = usual.day_ticks * speed.numerator * _GRAIN, 100 * speed.denominator * _GRAIN
        self.ticks = {kind: [price * times for price in prices] for kind, prices in usual.ticks.items()}
        self.hour_ticks = ceil(self.day_ticks / self.travellers[0].hours)
        self.has_saves = bool(self.travellers[0].saves_after(Fraction(1)))
        self.afloat = {kind for kind in usual.ticks if usual.passage(kind)}
        self.nightfall = self.clock.end_of_day(1)


class _AtSpeed(Mapping[int, list[Price]]):
    """A day takes few of a map's kinds of step, so only those are put into words."""

    def __init__(self, usual: Mapping[int, list[Price]], speed: Fraction) -> None:
        self._usual, self._speed = usual, speed

    def __getitem__(self, kind: int) -> list[Price]:
        return [price.at_speed(self._speed) for price in self._usual[kind]]

    def __iter__(self) -> Iterator[int]:
        return iter(self._usual)

    def __len__(self) -> int:
        return len(self._usual)


class March:
    """The day is day 1 of its clock. Until something is spent, its `moment` is the night before, as in a walk."""

    __slots__ = ("_off_land", "clock", "costs", "moment")

    def __init__(self, costs: DayCosts) -> None:
        self.costs, self.clock = costs, costs.clock
        self.moment, self._off_land = self.clock.start, 0

    @classmethod
    def resumed(cls, costs: DayCosts, momentum: Momentum) -> "March":
        march = cls(costs)
        if any(momentum.spent.values()):
            march.moment = costs.moment_of(momentum.spent)
            march._off_land = max(march.elapsed - ceil(momentum.on_land * costs.day_ticks), 0)
        return march

    @property
    def elapsed(self) -> int:
        return self.spent_by(self.moment)

    @property
    def on_land(self) -> int:
        return self.elapsed - self._off_land

    @property
    def shares(self) -> dict[str, Fraction]:
        if self.moment == self.clock.start:
            return {one.name: Fraction(0) for one in self.costs.travellers}
        return self.costs.shares_at(self.moment)

    def spent_by(self, moment: int) -> int:
        return 0 if moment == self.clock.start else max(self.clock.spent(moment))

    def left_for_a_long_step(self) -> int:
        """What can go toward a step that will not end today."""
        if self.moment == self.clock.start:
            return self.costs.day_ticks
        return 0 if self.costs.leftover is Leftover.LOST else self.costs.day_ticks - self.elapsed

    def go_on(self, kind: int, until: int) -> None:
        if kind in self.costs.afloat:
            self._off_land += self.spent_by(until) - self.elapsed
        self.moment = until

    def lose(self, hours: int) -> None:
        before, costs = self.elapsed, self.costs
        lanes = self.clock.spent(self.moment) if before else [0] * len(self.clock.lane_shifts)
        self.moment = self.clock.moment(1, [min(spent + hours * costs.hour_ticks, costs.day_ticks) for spent in lanes])
        self._off_land += self.elapsed - before
