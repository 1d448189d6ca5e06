from fractions import Fraction
from math import ceil

from planner.core.map.hexmap import MapTerrain, Way
from planner.core.rules.parts import Leftover
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.travel.steps import Blocked, Step


def daily_reach(rules: Ruleset, traveller: Traveller, terrain: str, way: Way | None) -> Fraction | None:
    """How far a day of travel goes through nothing but that terrain, in the game's unit."""
    prices = rules.price([traveller], Step(MapTerrain(terrain), way, None, False, False), rules.usual_size)
    if isinstance(prices, Blocked):
        return None
    share = prices[0].share
    hexes = 1 / share if rules.leftover is Leftover.CARRIED else 1 // share or Fraction(1, ceil(share))
    return hexes * rules.distance_across(rules.usual_size)
