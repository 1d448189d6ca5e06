"""Parties whose walkers are slowest on different ground, where many steps fill a day."""

from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random

import pytest

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.rules.parts import Leftover
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.course import legs_of
from planner.core.travel.planning import plan
from planner.core.travel.routing import allowances, budget, day_reach, route
from planner.core.travel.routing.reach import reach
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip
from planner.core.work import spent
from tests.core.slow_search import SlowSearch, clock
from tests.making import RULES, hexmap, mover
from tests.random_worlds import land
from tests.seeds import seeds

RACES = {"human": 3.7, "dwarf": 8.7, "elf": 5.5, "halfling": 2.6}


def rough_country(dice, side, size):
    return hexmap(*("".join(dice.choices(".ffFhhmmms", k=side)) for _ in range(side)), size=size)


def tour(dice, the_map, stops):
    """The loads are such that no walker is the slowest everywhere."""
    party = tuple(replace(mover(race, round(load - dice.random(), 1)), name=race) for race, load in RACES.items())
    return Trip(party, tuple(Stop(at) for at in dice.sample(land(the_map), stops)), leftover=Leftover.LOST)


@pytest.fixture
def any_step_is_short(monkeypatch):
    monkeypatch.setattr(allowances, "_FEWEST_STEPS_A_DAY", 0)


# With the first two a stop is reached a day sooner than is first guessed, and with the others the end is.
@pytest.mark.parametrize("seed", seeds([13, 44, 18, 39]))
def test_a_tour_is_as_early_as_a_slow_search_finds(seed, monkeypatch, any_step_is_short):
    dice = Random(seed)
    the_map = rough_country(dice, 5, dice.choice(["500 m", "1 km", "2 km", "4 km", "12 km"]))
    trip = tour(dice, the_map, 8)
    if seed % 2:
        monkeypatch.setattr(route, "_first_margin", lambda distance: 1)
    slow = SlowSearch(the_map, RULES, trip)
    assert slow.walk(legs_of(plan(StepGrid(the_map, RULES), trip).course)) == slow.earliest()


@pytest.mark.parametrize("seed", seeds(range(4)))
def test_a_reach_is_what_a_slow_search_finds(seed, monkeypatch, any_step_is_short):
    dice = Random(seed)
    the_map = rough_country(dice, 11, dice.choice(["2 km", "3 km", "4 km", "12 km"]))
    trip = tour(dice, the_map, 1)
    if seed % 2:
        # More is then left in doubt.
        monkeypatch.setattr(day_reach, "_MOST_SWEEPS", 1)
    slow, start = SlowSearch(the_map, RULES, trip), trip.stops[0].hex
    days = {at: ceil(min(map(clock, states))) for at, states in slow.flood(start, [(0, slow.dawn)]).items()}
    found = reach(cost_table_of(StepGrid(the_map, RULES), trip.party, trip.mode), start, 3)
    assert found == {at: day for at, day in days.items() if day <= 3}


def test_passing_through_stops_is_little_more_work_than_the_legs_alone():
    dice = Random(1)
    the_map = rough_country(dice, 40, "100 m")
    ground, trip, before = StepGrid(the_map, RULES), tour(dice, the_map, 4), spent()
    for ends in pairwise(trip.stops):
        plan(ground, replace(trip, stops=ends))
    alone = spent() - before
    plan(ground, trip)
    assert spent() - before - alone < 10 * alone


def test_one_budget_of_work_covers_all_the_legs_or_all_the_days(monkeypatch):
    monkeypatch.setattr(budget, "MAX_WORK", 2000)
    ground, ends = StepGrid(hexmap("." * 400, size="1 km"), RULES), (Stop(Hex(0, 0)), Stop(Hex(40, 0)))
    trip = Trip((mover(),), ends)
    costs = cost_table_of(ground, trip.party, trip.mode)
    assert len(plan(ground, trip).days) == 1
    assert Hex(40, 0) in reach(costs, Hex(0, 0), 1)
    with pytest.raises(Refused, match="shorter parts"):
        plan(ground, replace(trip, stops=ends * 20))
    with pytest.raises(Refused, match="fewer days"):
        reach(costs, Hex(0, 0), 20)
