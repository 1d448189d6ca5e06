"""`known_map` against the rules of fog, read one hex and one side at a time."""

from dataclasses import replace
from itertools import count, pairwise, product
from random import Random

import numpy as np
import pytest

from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.known_map import known_map, underfoot
from planner.core.map.hexes import SIDES, Layout, opposite
from planner.core.map.hexmap import HAS_RIVER, Barrier, Label, MapTerrain, Place, Way
from tests.random_worlds import random_map

FOG = MapTerrain("unexplored", like="plains", is_guess=True)


class World:
    def __init__(self, layout, seed):
        dice = Random(seed)
        truth = next(drawn for _ in count() if (drawn := random_map(dice, secrets=True)).grid.layout is layout)
        self.grid = grid = truth.grid
        self.hexes = [grid.hex_at(row, column) for row, column in np.ndindex(grid.shape)]
        self.truth = replace(
            truth,
            secrets=tuple(replace(secret, id=f"s{n}") for n, secret in enumerate(truth.secrets)),
            labels=tuple(Label("Wastes", at) for at in dice.choices(self.hexes, k=5)),
            places=tuple(
                Place(f"Place {n}", at, "town", "Notes", "GM's notes", dice.random() < 0.5, f"p{n}")
                for n, at in enumerate(dice.choices(self.hexes, k=12))
            ),
        )
        share = dice.choice([0, 0.1, 0.3, 0.6, 1])
        self.sight = {at: dice.choice([1, 2]) for at in self.hexes if dice.random() < share}
        records = product(Fact, self.truth.secrets + self.truth.places)
        self.told = {(fact, record.id) for fact, record in records if dice.random() < 0.3}
        layer = np.array([self.sight.get(at, 0) for at in self.hexes], np.uint8).reshape(grid.shape)
        self.knowledge = Knowledge.of_layer(grid.origin, layer, (fact.about(id) for fact, id in self.told))
        self.known = known_map(self.truth, self.knowledge, "plains")

    def sides(self):
        for at, side in product(self.hexes, SIDES):
            beyond = self.grid.layout.neighbour(at, side)
            yield at, side, beyond, at in self.sight or beyond in self.sight

    def secrets_between(self, at, beyond, kinds):
        return [
            secret
            for secret in self.truth.secrets
            if isinstance(secret.kind, kinds) and {at, beyond} in map(set, pairwise(secret.hexes))
        ]


@pytest.fixture(params=product(Layout, range(12)), ids=lambda param: f"{param[0]}-{param[1]}")
def world(request):
    return World(*request.param)


def test_an_unknown_hex_looks_the_same_whatever_is_there(world):
    expected = {at: world.truth.terrain_at(at) if at in world.sight else FOG for at in world.hexes}
    assert {at: world.known.terrain_at(at) for at in world.hexes} == expected
    assert list(world.known.terrains) == sorted(set(expected.values()) - {None}, key=lambda t: (t.is_guess, t.name))
    assert all(world.known.sight[world.grid.index(at)] == world.sight.get(at, 0) for at in world.hexes)


@pytest.mark.parametrize(("layer", "kinds"), [("ways", Way), ("barriers", Barrier)])
def test_a_side_is_known_from_either_hex_and_a_secret_only_when_revealed(world, layer, kinds):
    walked = underfoot(world.truth, world.knowledge)
    for at, side, beyond, is_seen in world.sides():
        slot = (*world.grid.index(at), side)
        plain = [kind] if (kind := getattr(world.truth, layer)[slot]) else []
        secrets = world.secrets_between(at, beyond, kinds)
        revealed = [secret.kind for secret in secrets if (Fact.REVEALED, secret.id) in world.told]
        assert getattr(world.known, layer)[slot] == min(revealed + plain * is_seen, default=0)
        in_effect = revealed if kinds is Way else [secret.kind for secret in secrets]
        assert getattr(walked, layer)[slot] == min(in_effect + plain, default=0)
    assert world.known.secrets == ()


def test_a_river_is_known_link_by_link(world):
    def bits(at):
        return int(world.truth.rivers[world.grid.index(at)]) if at in world.grid else 0

    expected = {at: bits(at) & HAS_RIVER if at in world.sight else 0 for at in world.hexes}
    for at, side, beyond, is_seen in world.sides():
        if is_seen and bits(at) >> side & 1:
            expected[at] |= HAS_RIVER | 1 << side
        if is_seen and bits(beyond) >> opposite(side) & 1:
            expected[at] |= HAS_RIVER
    assert {at: world.known.rivers[world.grid.index(at)] for at in world.hexes} == expected


def test_places_are_seen_revealed_or_rumoured(world):
    expected = set()
    for place in world.truth.places:
        if (Fact.REVEALED, place.id) in world.told or (place.hex in world.sight and not place.secret):
            gm_notes = place.gm_notes if (Fact.GM_NOTES, place.id) in world.told else ""
            expected.add(Place(place.name, place.hex, place.kind, place.notes, gm_notes))
        elif (Fact.RUMOUR, place.id) in world.told:
            expected.add(Place(place.name, place.hex, "rumour"))
    assert set(world.known.places) == expected
    assert list(world.known.labels) == [label for label in world.truth.labels if label.hex in world.sight]
    reordered = replace(world.truth, places=world.truth.places[::-1])
    assert known_map(reordered, world.knowledge, "plains").places == world.known.places
