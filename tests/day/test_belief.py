"""Until it notices, a lost party's days are those of a party that is not lost, in the world that it believes in."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from planner.core.day.belief import believed_knowledge, believed_world
from planner.core.errors import Refused
from planner.core.fog.afar import seen_from_afar
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.known_map import known_map, underfoot
from planner.core.travel.step_grid import StepGrid
from planner.core.turns import resolving
from planner.formats.maps import drawing
from tests.day.situations import OLD_SCHOOL, after, situation
from tests.random_worlds import random_map
from tests.seeds import seeds

PARTS, DAYS = ("lost", "foraging", "sight"), range(1, 60)


def drawn(now):
    world, known = now.truth, now.knowledge
    if astray := now.state.astray:
        world = believed_world(world, known, astray)
        known = believed_knowledge(world, now.rules, known, astray)
    shown = known_map(world, known, now.rules.unexplored_like)
    return drawing.write(shown, now.rules, shown.sight)


def wander(seed):
    """A party with a patchy map, up to its last step before it notices. None of them is refused."""
    dice = Random(seed)
    truth = replace(random_map(dice, 14, watery=False), size=OLD_SCHOOL.usual_size)
    grid = truth.grid
    hexes = [grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns)]
    start = situation(truth, dice.choice(hexes), *PARTS, chosen={(day, "way"): 1 for day in DAYS}, secret=str(seed))
    old_map = Knowledge.around(grid, dice.sample(hexes, len(hexes) // dice.choice([3, 10, 100])), 0)
    now = start = replace(start, knowledge=start.knowledge.plus(old_map))
    steps = []
    for _ in range(12 if truth.terrain_at(start.here) else 0):
        there = grid.layout.neighbour(now.here, dice.randrange(6))
        try:
            outcome = resolving.step(now, there, None)
        except Refused:
            continue
        if outcome.story.trails:
            break
        before, now = now, after(now, outcome)
        steps.append((before, there, outcome, now))
    return steps


def twins_world(now):
    """The believed one, less any mountain that is yet unseen, and is turned to where the pivot had none in sight."""
    astray, grid = now.state.astray, now.truth.grid
    world = believed_world(now.truth, now.knowledge, astray)
    from_the_pivot = seen_from_afar(world, now.rules, [astray.pivot], now.sight_radius)
    ruled_out = from_the_pivot.minus(believed_knowledge(world, now.rules, now.knowledge, astray)).on(grid)
    return replace(world, terrain=np.where(ruled_out, now.truth.terrain, world.terrain))


@pytest.mark.parametrize("seed", seeds([518, *range(15), 265, 593]))
def test_each_step_is_told_and_drawn_as_in_the_believed_world(seed):
    for before, there, outcome, now in wander(seed):
        if not now.state.astray:
            continue
        world = twins_world(now)
        known = before.knowledge
        if before.state.astray:
            known = believed_knowledge(world, before.rules, known, before.state.astray)
        twin = replace(
            before,
            truth=world,
            underfoot=StepGrid(underfoot(world, known), before.rules),
            knowledge=known,
            state=replace(before.state, astray=None),
            roller=replace(
                before.roller, choices={due: replace(one, total=6) for due, one in before.roller.choices.items()}
            ),
        )
        assert drawn(twin) == drawn(before)
        twins = resolving.step(twin, there, None)
        assert (outcome.story, outcome.onward) == (twins.story, twins.onward)
        assert drawn(now) == drawn(after(twin, twins))
