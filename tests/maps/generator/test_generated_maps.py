import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.random import default_rng

from planner import builtin
from planner.core.generator.choices import MOST_SEA, Choices, Climate, Mountains
from planner.core.generator.country import Country
from planner.core.generator.cover import Cover
from planner.core.generator.names import Namer
from planner.core.generator.sites import SETTLEMENTS
from planner.core.generator.world import generate
from planner.core.map.hexes import SIDES, Layout
from planner.core.map.hexmap import Way
from planner.core.map.lines import river_lines, way_lines
from planner.core.travel.cost_table import CostTable
from planner.core.travel.party import Mover
from planner.core.travel.routing.route import best_route
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop

RULES = builtin.rules()
any_choices = st.builds(
    Choices,
    seed=st.integers(0, 2**64 - 1),
    columns=st.integers(10, 70),
    rows=st.integers(10, 50),
    sea=st.integers(0, MOST_SEA),
    mountains=st.sampled_from(Mountains),
    climate=st.sampled_from(Climate),
    layout=st.sampled_from(Layout),
)


def share(hexmap, *names):
    return np.isin(hexmap.terrain, [n for n, terrain in enumerate(hexmap.terrains, 1) if terrain.name in names]).mean()


def is_water(hexmap, at):
    return RULES.is_water(hexmap.terrain_at(at))


def check_rivers(hexmap, country):
    level = country.waters.level.reshape(hexmap.grid.shape)
    links = [(line[n], line[n + 1]) for line in river_lines(hexmap) for n in range(len(line) - 1)]
    below = dict(links)
    assert len(below) == len(links), "a river forks"
    for at, to in links:
        assert to not in hexmap.grid or level[hexmap.grid.index(to)] <= level[hexmap.grid.index(at)]
        passed = set()
        while at in below:
            assert at not in passed, "a river loops"
            passed.add(at)
            at = below[at]
        assert at not in hexmap.grid or is_water(hexmap, at)


def check_places(hexmap):
    names = [place.name for place in hexmap.places] + [label.text for label in hexmap.labels]
    assert len({name.casefold() for name in names}) == len(names)
    assert len({place.hex for place in hexmap.places}) == len(hexmap.places)
    for place in hexmap.places:
        assert not is_water(hexmap, place.hex)
        if place.kind == "port":
            around = (hexmap.terrain_at(hexmap.grid.layout.neighbour(place.hex, side)) for side in SIDES)
            assert {"sea", "ocean"} & {terrain.name for terrain in around if terrain}


def check_ways(hexmap):
    assert not any(is_water(hexmap, at) for way, line in way_lines(hexmap) if way is not Way.FERRY for at in line)
    costs = CostTable(StepGrid(hexmap, RULES), RULES.travellers([Mover("Ash", "human")]), RULES.leftover)
    first, *others = (place.hex for place in hexmap.places if place.kind in SETTLEMENTS)
    for other in others:
        assert best_route(costs, [Stop(first), Stop(other)])[0][-1] == other


@settings(max_examples=40, deadline=None)
@given(any_choices)
def test_any_choices_make_a_sound_map(choices):
    hexmap = generate(choices, RULES)
    assert share(hexmap, "sea", "ocean") == pytest.approx(choices.sea / 100, abs=0.01)
    check_rivers(hexmap, Country(choices, default_rng(choices.seed)))
    check_places(hexmap)
    check_ways(hexmap)


def test_an_ordinary_map_has_all_that_a_country_needs():
    hexmap = generate(Choices(1, 120, 80, sea=55), RULES)
    assert {*SETTLEMENTS, "ruin", "tower", "inn", "mine"} <= {place.kind for place in hexmap.places}
    assert {way for way, _ in way_lines(hexmap)} == set(Way)
    assert all(share(hexmap, name) for name in ("ocean", "beach", "peaks", "dense-forest", "marsh", "farmland", "lake"))
    assert len(river_lines(hexmap)) > 10
    assert len(hexmap.labels) > 5
    lone = np.all([hexmap.grid.across(hexmap.terrain, side) != hexmap.terrain for side in SIDES], axis=0)
    assert lone.mean() < 0.01


def test_mountains_follow_the_choice():
    shares = [share(generate(Choices(2, mountains=each), RULES), "mountains", "peaks") for each in Mountains]
    assert 0 == shares[0] < shares[1] < shares[2] < shares[3]


@pytest.mark.parametrize(("climate", "terrain"), [("cold", "tundra"), ("dry", "desert"), ("tropical", "jungle")])
def test_terrain_follows_the_climate(climate, terrain):
    assert share(generate(Choices(3, climate=Climate(climate)), RULES), terrain) > 0.05
    assert share(generate(Choices(3), RULES), terrain) < 0.01


def test_every_cover_is_a_terrain_of_the_rules():
    assert {cover.word for cover in Cover} <= RULES.terrains.keys()


def test_names_do_not_run_out():
    namer = Namer(default_rng(1))
    assert len({namer.name("jungle") for _ in range(2000)}) == 2000
