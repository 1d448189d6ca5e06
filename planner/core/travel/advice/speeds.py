"""How a mover's speed goes by its load."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from planner.core.map.hexmap import MapTerrain, Way
from planner.core.map.lengths import Length
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.travel.itinerary import Itinerary
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode
from planner.core.work import spend

# So long that no rounding hides a difference in speed.
_YARDSTICK = Length(Decimal(1000), "km")
# What a step that a mover cannot take is reckoned at, in steps by road: there may be a way round.
_WAY_ROUND = 6
_LEVEL_WORK = 10


class Level(NamedTuple):
    """With a load up to `limit`, riders included, a length of road takes this `time`."""

    limit: Decimal
    time: Fraction


def levels(rules: Ruleset, mover: Mover, mode: TravelMode) -> list[Level]:
    """From the lightest up."""
    found = _levels(rules, replace(mover, name="", load=Decimal(0), rides=None), mode)
    spend(_LEVEL_WORK * len(found))
    return found


@lru_cache(maxsize=64)
def _levels(rules: Ruleset, mover: Mover, mode: TravelMode) -> list[Level]:
    return [Level(limit, road_time(rules, replace(mover, load=limit), mode)) for limit in rules.load_limits(mover)]


def road_time(rules: Ruleset, mover: Mover, mode: TravelMode) -> Fraction:
    return _by_road(rules.alone(mover, mode), MapTerrain(rules.unexplored_like))


def roughness(itinerary: Itinerary, mover: Mover) -> Fraction:
    """The mover's time for this route, in units of its `road_time`. Only for guessing what is worth a trial."""
    ground = itinerary.costs.ground
    traveller = ground.rules.alone(mover)
    road = _by_road(traveller, MapTerrain(ground.rules.unexplored_like))
    total = Fraction(0)
    spend(500 + len(itinerary.path) // 4)
    for kind, times in Counter(stride.kind for day in itinerary.days for stride in day.strides).items():
        step = ground.steps[kind]
        if not itinerary.costs.passage(kind):
            way = step.way if step.way and traveller.uses(step.way) else None
            price = traveller.price_over_land(step.terrain, way, (), _YARDSTICK)
            total += times * (price.share / road if price else _WAY_ROUND)
    return total


def _by_road(traveller: Traveller, terrain: MapTerrain) -> Fraction:
    price = traveller.price_over_land(terrain, Way.ROAD, (), _YARDSTICK)
    return price.share if price else Fraction(1)
