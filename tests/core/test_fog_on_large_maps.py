"""Only the explored part of a known map is worked on. The answer must be that of working on all of it."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from planner import builtin
from planner.core.fog import known_map
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.generator.choices import Choices
from planner.core.generator.world import generate
from planner.core.map.hexes import Hex, Layout
from planner.core.map.hexmap import Secret, Way
from planner.core.travel.step_grid import StepGrid


@pytest.mark.parametrize("layout", Layout)
def test_the_explored_part_alone_gives_the_same_map_and_steps(layout, monkeypatch):
    rules, dice = builtin.rules(), Random(1)
    tunnel = Secret(Way.ROAD, (Hex(20, 20), Hex(21, 20)), "tunnel")
    truth = replace(generate(Choices(1, 37, 30, sea=20, layout=layout), rules), secrets=(tunnel,))
    for number in range(25):
        centres = [Hex(dice.randrange(37), dice.randrange(30))] if number else []
        knowledge = Knowledge.around(truth.grid, centres, dice.randrange(5))
        if number % 3 == 1:
            knowledge = replace(knowledge, facts=frozenset([Fact.REVEALED.about("tunnel")]))
        known = known_map.known_map(truth, knowledge, rules.unexplored_like)
        with monkeypatch.context() as patch:
            patch.setattr(known_map, "_MARGIN", 100)
            whole = known_map.known_map(truth, knowledge, rules.unexplored_like)
        assert known.explored != whole.explored == truth.grid
        assert known.terrains == whole.terrains
        for layer in ("terrain", "ways", "barriers", "rivers"):
            assert np.array_equal(getattr(known, layer), getattr(whole, layer))
        ours, theirs = StepGrid(known, rules), StepGrid(whole, rules)
        assert ours.steps == theirs.steps
        assert np.array_equal(ours.entering, theirs.entering)
