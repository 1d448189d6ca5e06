"""Hexes that stay unexplored in plain sight, until a party enters them, is halted by them, or is told of them."""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from planner.core.fog.knowledge import Fact, Knowledge, Sight, clearer
from planner.core.map.hexes import Grid, Hex, Numbering
from planner.core.map.hexmap import HexMap, Layer, Patch, Secret
from planner.core.text.figures import counted


def patches(truth: HexMap) -> list[Secret]:
    return [secret for secret in truth.secrets if secret.kind is Patch.GROUND]


def covered_by(secrets: Iterable[Secret], grid: Grid) -> Layer:
    """1 in each of their hexes."""
    numbers = np.fromiter(chain.from_iterable(chain.from_iterable(secret.hexes for secret in secrets)), int)
    spots = numbers.reshape(-1, 2) - grid.origin
    columns, rows = spots[((spots >= 0) & (spots < (grid.columns, grid.rows))).all(axis=1)].T
    layer = np.zeros(grid.shape, np.uint8)
    layer[rows, columns] = 1
    return layer


def in_view(truth: HexMap, knowledge: Knowledge) -> Knowledge:
    """What is stored has all that was within sight. This has only what could be made out, and what was revealed."""
    if not (ground := patches(truth)):
        return knowledge
    grid, sight = truth.grid, knowledge.on(truth.grid)
    is_hidden = (covered_by(ground, grid) != 0) & (sight != Sight.VISITED)
    for at in _met(knowledge):
        if at in grid:
            is_hidden[grid.index(at)] = False
    revealed = covered_by((patch for patch in ground if Fact.REVEALED.about(patch.id) in knowledge.facts), grid)
    return Knowledge.of_layer(grid.origin, clearer(sight * ~is_hidden, revealed), knowledge.facts)


def at_second_hand(truth: HexMap, knowledge: Knowledge) -> Knowledge:
    """For those who are shown a party's map: they see where it has been, secret ground too, but have not been there."""
    entered = (at for patch in patches(truth) for at in patch.hexes if knowledge.has_visited(at))
    sight = np.where(knowledge.sight == Sight.VISITED, np.uint8(Sight.SEEN), knowledge.sight)
    return Knowledge.of_layer(knowledge.corner, sight, knowledge.facts.union(facts_of_meeting(truth, entered)))


def facts_of_meeting(truth: HexMap, hexes: Iterable[Hex]) -> Iterator[str]:
    """That a party has come up against these hexes, without entering them."""
    return (f"met {at.column} {at.row}:{patch.id}" for at in hexes for patch in patches(truth) if at in patch.hexes)


def _met(knowledge: Knowledge) -> Iterator[Hex]:
    for fact in knowledge.facts:
        word, *numbers = fact.partition(":")[0].split()
        if word == "met":
            yield Hex(*map(int, numbers))


def extent(patch: Secret, numbering: Numbering) -> str:
    first, more = numbering.label(patch.hexes[0]), len(patch.hexes) - 1
    return f"{first} and {counted(more, 'more hex', 'more hexes')}" if more else first
