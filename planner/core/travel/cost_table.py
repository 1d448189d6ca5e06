"""The pace table: what each kind of step on a map costs one party. The search knows nothing else of the rules."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, gcd, lcm
from operator import le

import numpy as np
from numpy.typing import NDArray

from planner.core.cache import COST_TABLES
from planner.core.map.hexmap import HexMap
from planner.core.rules.parts import Leftover
from planner.core.rules.traveller import Prices, Traveller
from planner.core.travel.clock import Clock
from planner.core.travel.party import Mover
from planner.core.travel.step_grid import NO_STEP, StepGrid
from planner.core.travel.steps import Blocked, Price, WaterMode
from planner.core.travel.travel_mode import TravelMode

# Sums of a million prices of this many bits are still exact as floats, which is what scipy adds.
_EXACT_BITS = 32
_OFF_ROAD_PERCENT = 25
_KIND_BYTES = 1000


@dataclass(frozen=True)
class Lane:
    """One lane's price for each kind of step, in `unit`s of ticks, rounded down; infinite if it cannot be taken."""

    unit: int
    prices: NDArray[np.float64]
    cheapest: int
    is_exact: bool


class CostTable:
    """Prices are kept as shares of a day, with their working, and as whole ticks."""

    def __init__(
        self,
        ground: StepGrid,
        travellers: Sequence[Traveller],
        leftover: Leftover,
        speed: Fraction | int = 100,
        off_road: int = 100,
    ) -> None:
        """`speed` is the percentage of their usual speed that the weather leaves them.

        `off_road` is the percentage of that which they pretend to have across country, in choosing a route.
        """
        self.ground = ground
        self.travellers = travellers
        self.leftover = leftover
        self.rest_every = min(
            filter(None, [ground.rules.rest_every, *(one.rest_every for one in travellers)]), default=None
        )
        priced = _priced(ground, travellers)
        self.blocked = {kind: price for kind, price in priced.items() if isinstance(price, Blocked)}
        self.blocked[NO_STEP] = Blocked("the map ends there")
        at_speed = {
            kind: [price.at_speed(speed) for price in prices]
            for kind, prices in priced.items()
            if not isinstance(prices, Blocked)
        }
        self.prices: Mapping[int, list[Price]] = at_speed
        for kind in filter(self.is_across_country, at_speed if off_road != 100 else ()):
            at_speed[kind] = [price.at_speed(off_road) for price in at_speed[kind]]
        self.day_ticks = lcm(*{price.share.denominator for prices in self.prices.values() for price in prices})
        self.ticks = {
            kind: [price.share.numerator * (self.day_ticks // price.share.denominator) for price in prices]
            for kind, prices in self.prices.items()
        }

    def drawn_on(self, hexmap: HexMap) -> "CostTable":
        other = copy(self)
        other.ground = self.ground.drawn_on(hexmap)
        return other

    def passage(self, kind: int) -> WaterMode | None:
        """None for a step that is taken over land."""
        return self.prices[kind][0].passage

    def is_on_road(self, kind: int) -> bool:
        """Whether the step follows a road, trail or path that the whole party can use."""
        way = self.ground.steps[kind].way
        return bool(way and not self.passage(kind) and all(one.uses(way) for one in self.travellers))

    def is_across_country(self, kind: int) -> bool:
        return not (self.passage(kind) or self.is_on_road(kind))

    def unpaid(self, kind: int, paid: Fraction) -> int:
        """The ticks that are left of a step, for everyone, when that part of it is behind them."""
        return ceil(max(self.ticks[kind]) * (1 - paid))

    def moment_of(self, spent: Mapping[str, Fraction]) -> int:
        """On day 1 of `clock`, by each one's share of it. One who has joined since dawn is as tired as any."""
        most = max(spent.values())
        shares = [spent.get(one.name, most) for one in self.travellers] if self.leftover is Leftover.LOST else [most]
        return self.clock.moment(1, [ceil(share * self.day_ticks) for share in shares])

    def shares_at(self, moment: int) -> dict[str, Fraction]:
        lanes, has_own = self.clock.spent(moment), self.leftover is Leftover.LOST
        return {one.name: Fraction(lanes[lane * has_own], self.day_ticks) for lane, one in enumerate(self.travellers)}

    @cached_property
    def keeping_to_roads(self) -> "CostTable":
        """For choosing a route only. Its days are not true ones."""
        return CostTable(self.ground, self.travellers, Leftover.CARRIED, off_road=_OFF_ROAD_PERCENT)

    @cached_property
    def clock(self) -> Clock:
        """A clock that counts what every traveller spends."""
        return self._clock(self._columns)

    @cached_property
    def search_clock(self) -> Clock:
        """The same time, kept with fewer lanes."""
        return self._clock(self._slowest_columns)

    @cached_property
    def search_lanes(self) -> list[Lane]:
        return [self._lane(column) for column in self._slowest_columns]

    @cached_property
    def slowest_prices(self) -> NDArray[np.float64]:
        """By kind of step, in days."""
        lanes = [lane.prices * (lane.unit / self.day_ticks) for lane in self.search_lanes]
        slowest: NDArray[np.float64] = np.max(lanes, axis=0)
        return slowest

    @cached_property
    def _columns(self) -> list[tuple[int, ...]]:
        if self.leftover is Leftover.LOST:
            return [tuple(ticks[index] for ticks in self.ticks.values()) for index in range(len(self.travellers))]
        return [tuple(map(max, self.ticks.values()))]

    @cached_property
    def _slowest_columns(self) -> list[tuple[int, ...]]:
        """A traveller that is never slower than some other can never end a day alone, so it is left out."""
        distinct = list(dict.fromkeys(self._columns))
        return [one for one in distinct if not any(one != other and all(map(le, one, other)) for other in distinct)]

    def _clock(self, columns: list[tuple[int, ...]]) -> Clock:
        prices: dict[int, Sequence[int]] = dict.fromkeys(self.blocked, ())
        prices.update(zip(self.ticks, zip(*columns, strict=True), strict=True))
        return Clock(self.day_ticks, prices, len(columns), self.leftover)

    def _lane(self, column: tuple[int, ...]) -> Lane:
        exact_unit = gcd(self.day_ticks, *column)
        unit = max(exact_unit, (max(column, default=0) >> _EXACT_BITS) + 1)
        prices = np.full(max(self.ground.steps, default=NO_STEP) + 1, np.inf)
        prices[list(self.ticks)] = [ticks // unit for ticks in column]
        return Lane(unit, prices, min(column, default=0) // unit, is_exact=unit == exact_unit)


def _priced(ground: StepGrid, travellers: Sequence[Traveller]) -> dict[int, Prices]:
    """By kind of step. Of travellers who are alike, only the first is worked out."""
    firsts: dict[Traveller, int] = {}
    models = [firsts.setdefault(one.nameless, len(firsts)) for one in travellers]
    distinct = [travellers[models.index(model)] for model in range(len(firsts))]
    priced = {kind: ground.rules.price(distinct, step, ground.hexmap.size) for kind, step in ground.steps.items()}
    return {
        kind: prices if isinstance(prices, Blocked) else tuple(prices[model] for model in models)
        for kind, prices in priced.items()
    }


def pricing_work(ground: StepGrid, travellers: Sequence[Traveller]) -> int:
    """What a table takes to make. Those who make many count it themselves, since the cache must have no say."""
    return len(ground.steps) * (20 * len({one.nameless for one in travellers}) + 2 * len(travellers))


def cost_table_of(
    ground: StepGrid,
    party: Sequence[Mover],
    mode: TravelMode,
    leftover: Leftover | None = None,
    speed: Fraction | int = 100,
) -> CostTable:
    """Refuses a party that cannot set out. With no `leftover`, the game's own rule holds."""
    rules = ground.rules
    return _kept_table(ground.with_boat(mode.boat), rules.travellers(party, mode), leftover or rules.leftover, speed)


@COST_TABLES.keeps(lambda costs: costs.ground.footprint + _KIND_BYTES * len(costs.prices) * len(costs.travellers))
def _kept_table(
    ground: StepGrid, travellers: tuple[Traveller, ...], leftover: Leftover, speed: Fraction | int = 100
) -> CostTable:
    """Kept between clicks: the route changes far more often than the party."""
    return CostTable(ground, travellers, leftover, speed)
