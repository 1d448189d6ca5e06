"""Those who can set a party's pace. One who is nowhere slower than some other changes no route and no day."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from operator import le
from typing import NamedTuple

from planner.core import work
from planner.core.map.hexmap import Way
from planner.core.rules.traveller import Traveller
from planner.core.travel.cost_table import pricing_work
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.steps import Blocked, Step

# Every way in which a traveller can hold a party back, each as a number that is larger the more it does.
Profile = tuple[float, ...]


class Slowest(NamedTuple):
    """Two parties with the same `key` take the same days over every route."""

    travellers: tuple[Traveller, ...]
    key: frozenset[Profile]


class Slowness:
    """Travellers who differ only in name are priced once, however many parties they are in."""

    def __init__(self, ground: StepGrid) -> None:
        self._ground = ground
        self._profiles: dict[Traveller, Profile] = {}

    def slowest(self, travellers: Sequence[Traveller]) -> Slowest:
        by_profile = {self._profile(one): one for one in reversed(travellers)}
        kept: list[Profile] = []
        # In this order, nobody comes before one who is everywhere as slow.
        for profile in sorted(by_profile, reverse=True):
            if not any(all(map(le, profile, other)) for other in kept):
                kept.append(profile)
        return Slowest(tuple(by_profile[profile] for profile in kept), frozenset(kept))

    def _profile(self, traveller: Traveller) -> Profile:
        nameless = traveller.nameless
        if nameless not in self._profiles:
            ground = self._ground
            work.spend(pricing_work(ground, [traveller]))
            priced = (ground.rules.price([traveller], step, ground.hexmap.size) for step in self._steps_on_land)
            self._profiles[nameless] = (
                1 / (traveller.rest_every or inf),
                *(not traveller.uses(way) for way in Way),
                *(inf if isinstance(prices, Blocked) else float(prices[0].share) for prices in priced),
            )
        return self._profiles[nameless]

    @cached_property
    def _steps_on_land(self) -> list[Step]:
        """A boat or a ferry costs everyone the same."""
        steps = self._ground.steps.values()
        return list(
            dict.fromkeys(one._replace(way=None if one.way is Way.FERRY else one.way, by_boat=()) for one in steps)
        )
