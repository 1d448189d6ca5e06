from dataclasses import replace

from planner import builtin
from planner.core.map.hexmap import HexMap, MapTerrain, Traits
from planner.core.rules.fitting import portable
from planner.core.rules.ruleset import Ruleset

_UNEXPLORED = Traits(colour="#e3ddcf")


def for_elsewhere(hexmap: HexMap, rules: Ruleset) -> HexMap:
    """Its terrains carry what the campaign's rules say of them, and unexplored hexes still look unexplored."""
    carried = portable(hexmap, rules, builtin.rules(rules.system))
    terrains = (
        MapTerrain(new.name, new.like, own=_UNEXPLORED) if old.is_guess else new
        for old, new in zip(hexmap.terrains, carried.terrains, strict=True)
    )
    return replace(carried, terrains=tuple(terrains))
