"""Taking a map from one ruleset to another, so that it is priced and drawn as it was."""

from dataclasses import replace

import numpy as np

from planner.core.map.hexmap import HexMap, MapTerrain, Traits
from planner.core.rules.ruleset import Ruleset


def fitted(hexmap: HexMap, rules: Ruleset, game: Ruleset) -> HexMap:
    """A terrain of the built-in `game` goes by its new name in `rules`; if they lack it, it becomes the map's own."""
    names = {terrain.was: name for name, terrain in rules.terrains.items() if terrain.was}
    names |= {name: name for name in rules.terrains}
    columns = {was: name for name, was in _renamed_columns(rules).items()}

    def fit(terrain: MapTerrain) -> MapTerrain:
        if terrain.name in names:
            return MapTerrain(names[terrain.name])
        if terrain.like in names:
            return MapTerrain(terrain.name, names[terrain.like], own=terrain.own and terrain.own.renaming(columns))
        traits = game.traits(terrain).renaming(columns)
        return MapTerrain(terrain.name, _nearest(traits, rules), own=traits)

    fits = [fit(terrain) for terrain in hexmap.terrains]
    terrains = tuple(dict.fromkeys(fits))
    codes = np.array([0, *(terrains.index(terrain) + 1 for terrain in fits)], np.uint8)
    return replace(hexmap, terrains=terrains, terrain=codes[hexmap.terrain])


def portable(hexmap: HexMap, rules: Ruleset, game: Ruleset) -> HexMap:
    """Each terrain that the built-in `game` lacks carries all that `rules` say of it."""
    columns = _renamed_columns(rules)

    def carry(terrain: MapTerrain) -> MapTerrain:
        if terrain.name in game.terrains and terrain.name in rules.terrains:
            return MapTerrain(terrain.name)
        traits, model = rules.traits(terrain).renaming(columns), rules.name_for(terrain)
        like = rules.terrains[model].was or model
        return MapTerrain(terrain.name, like if like in game.terrains else _nearest(traits, game), own=traits)

    return replace(hexmap, terrains=tuple(map(carry, hexmap.terrains)))


def _renamed_columns(rules: Ruleset) -> dict[str, str]:
    """Each with its name in the built-in game."""
    if rules.fixed_columns:
        return {}
    return {name: kind.was for name, kind in rules.kinds.items() if kind.was and kind.was not in rules.columns}


def _nearest(traits: Traits, rules: Ruleset) -> str:
    """It prices the terrain for any kind that the traits say nothing of."""

    def distance(name: str) -> tuple[bool, float, bool]:
        other, costs, rank = rules.terrains[name], rules.costs.get(name, {}), rules.cost_rank
        apart = sum(abs(rank(cost) - rank(costs.get(column))) for column, cost in traits.costs)
        return other.water != traits.water, apart, other.glyph != traits.glyph

    return min(rules.terrains, key=distance)
