"""The land as a road builder prices it."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from planner.core.generator.country import Country
from planner.core.generator.cover import Cover
from planner.core.map.builder import MapBuilder
from planner.core.map.hexmap import MapTerrain
from planner.core.rules.mechanics.points import Points
from planner.core.rules.parts import Leftover
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.cost_table import CostTable
from planner.core.travel.party import Mover
from planner.core.travel.step_grid import StepGrid

_WALKER = "human"
_COST_OF_PEAKS = 100
_GRADES = np.array([12, 16, 21, 28, 38, 52, 72, 110, 200])


class Survey:
    """Each hex is graded by its cost to a walker, made uneven so that a road over a plain still winds.

    New ground costs more than a way that is there. A pass can be cut through the peaks if there is no other.
    """

    def __init__(self, country: Country, rules: Ruleset, dice: Generator) -> None:
        assert isinstance(rules, Points), "Roads are surveyed in MP, whichever game a map is for."
        costs = np.array([rules.costs[kind.word].get(_WALKER, _COST_OF_PEAKS) for kind in Cover])[country.cover]
        uneven = 2 * costs * np.exp(0.45 * country.lattice.noise(dice, 1.6))
        grades = np.minimum(np.searchsorted(_GRADES, uneven), len(_GRADES) - 1)
        # Water is left void, so no road enters it.
        self._terrain = ((grades + 1) * country.land).astype(np.uint8).reshape(country.lattice.grid.shape)
        table = {str(cost): {_WALKER: cost} for cost in _GRADES.tolist()}
        self._terrains = tuple(map(MapTerrain, table))
        road = rules.ways.road.model_copy(update={"percent": 60, "at_most": 9})
        self._rules = rules.model_copy(
            update={
                "costs": table,
                "terrains": dict.fromkeys(table, rules.terrains[Cover.PLAINS.word]),
                "ways": rules.ways.model_copy(update={"road": road}),
            }
        )

    def costs(self, draft: MapBuilder) -> CostTable:
        """With the rivers and ways that the draft has so far."""
        graded = replace(draft.finish(""), terrain=self._terrain, terrains=self._terrains)
        return CostTable(
            StepGrid(graded, self._rules), self._rules.travellers([Mover("Surveyor", _WALKER)]), Leftover.CARRIED
        )
