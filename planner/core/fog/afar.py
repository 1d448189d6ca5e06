"""What a party makes out beyond the campaign's radius: terrain and landmarks only."""

from collections.abc import Collection

from planner.core.fog.knowledge import Knowledge
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset

# The most that terrain can add to the radius, for the viewpoint and for what is seen together.
FURTHEST = 8


def seen_from_afar(truth: HexMap, rules: Ruleset, viewpoints: Collection[Hex], radius: int) -> Knowledge:
    return Knowledge()
