"""`Knowledge` against the plainest reading of it: a dictionary from hex to sight."""

from random import Random

import pytest

from planner.core.fog.knowledge import Knowledge, Sight
from planner.core.map.hexes import SIDES, Grid, Hex, Layout
from planner.formats.packed import pack_knowledge, unpack_knowledge
from tests.seeds import seeds

EVERYWHERE = Grid(Layout.ODD_Q, Hex(-20, -20), 50, 50)


def plainly(knowledge, grid=EVERYWHERE):
    layer = knowledge.on(grid)
    return {grid.hex_at(row, column): layer[row, column] for row, column in zip(*layer.nonzero(), strict=True)}


def random_change(dice, layout):
    """Each on a grid of its own, as if the map had grown or shrunk in between."""
    grid = Grid(layout, Hex(dice.randint(-6, 6), dice.randint(-6, 6)), dice.randint(1, 12), dice.randint(1, 12))
    ends = [Hex(dice.randint(-9, 16), dice.randint(-9, 16)) for _ in range(6)]
    if dice.random() < 0.4:
        (left, right), (top, bottom) = map(sorted, zip(*ends[:2], strict=True))
        area = [Hex(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]
        return Knowledge.of_area(grid, *ends[:2]), {at: Sight.SEEN for at in area if at in grid}
    radius, at_centre = dice.randint(0, 4), dice.choice([Sight.SEEN, Sight.VISITED])
    near = centres = {at for at in ends if at in grid}
    for _ in range(radius):
        near = near | {layout.neighbour(at, side) for at in near for side in SIDES}
    expected = {at: at_centre if at in centres else Sight.SEEN for at in near if at in grid}
    return Knowledge.around(grid, ends, radius, at_centre), expected


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("seed", seeds(range(4)))
def test_any_run_of_changes_adds_up_hex_by_hex(layout, seed):
    dice, knowledge, expected = Random(seed), Knowledge(), {}
    for _ in range(20):
        change, hexes = random_change(dice, layout)
        assert plainly(change) == hexes
        if dice.random() < 0.6:
            knowledge = knowledge.plus(change)
            expected |= {at: max(sight, expected.get(at, 0)) for at, sight in hexes.items()}
        else:
            knowledge = knowledge.minus(change)
            expected = {at: sight for at, sight in expected.items() if at not in hexes}
        knowledge = unpack_knowledge(pack_knowledge(knowledge))
        assert plainly(knowledge) == expected
        assert knowledge.hex_count == len(expected)
        assert all(knowledge.has_seen(at) == (at in expected) for at in hexes)
        window = Grid(layout, Hex(dice.randint(-15, 15), dice.randint(-15, 15)), 7, 5)
        assert plainly(knowledge, window) == {at: sight for at, sight in expected.items() if at in window}


def test_facts_come_and_go_apart_from_ground():
    ground = Knowledge.around(EVERYWHERE, [Hex(0, 0)], 1)
    one, other = Knowledge(facts=frozenset("a")), Knowledge(facts=frozenset("b"))
    everything = one.plus(ground).plus(other)
    assert (everything.minus(ground).facts, everything.minus(ground).hex_count) == ({"a", "b"}, 0)
    assert (everything.minus(one).facts, everything.minus(one).hex_count) == ({"b"}, 7)
