"""Many days give the stated chances, in real turns and in the odds alike."""

from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from planner import builtin
from planner.core.day.odds import Conditions, odds_of
from planner.core.day.rolls import Purpose
from planner.core.day.settings import DaySettings, Part
from planner.core.day.tables import Effect, Table, TableRow, Tables, Use
from planner.core.map.hexes import Hex
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.travel_mode import TravelMode
from planner.core.travel.trip import Stop, Trip
from planner.core.turns import resolving
from planner.core.turns.situation import Ruling
from tests.day.situations import OLD_SCHOOL, situation
from tests.making import along, hexmap, mover

FIFTH = builtin.rules("5e")


def country(letter=".", rules=OLD_SCHOOL, columns=17, rows=1, **parts):
    return replace(hexmap(*[letter * columns] * rows, **parts), size=rules.usual_size)


def weather(*effects):
    rows = tuple(TableRow(n, n, "Sky", effect) for n, effect in enumerate(effects, 1))
    return Tables((Table("Sky", f"1d{len(rows)}", rows, Use.WEATHER),))


def odds(land, *parts, rules=OLD_SCHOOL, runs=600, stops=None, tables=None, members=1, **more):
    party = tuple(mover(rules.races[0], name=f"Member {n}") for n in range(members))
    trip = Trip(party, stops or (Stop(Hex(0, 0)), Stop(Hex(land.grid.columns - 1, 0))), **more)
    conditions = Conditions(DaySettings(tuple(map(Part, parts))), tables or Tables())
    return odds_of(trip, plan(StepGrid(land, rules), trip), conditions, runs)


def test_many_real_days_give_the_stated_chances_and_the_odds_agree():
    land, stops = country("f", columns=12, rows=9), (Stop(Hex(3, 4)), Stop(Hex(7, 4)))
    parts, lengths, seen = ("lost", "encounters", "foraging"), [], Counter()
    for secret in range(150):
        start = situation(land, stops[0].hex, *parts, secret=str(secret))
        start = replace(
            start, knowledge=start.knowledge.without_fog(land.grid), turn_clock=start.turn_clock.lengthened(50)
        )
        course = plan(start.underfoot, Trip(start.party, stops)).course
        outcome = resolving.resolve(start, course, None, Ruling(), fills_the_turn=False)
        lengths.append(outcome.new_days)
        seen.update(roll.due.purpose for roll in outcome.rolls)
        seen["failed"] += sum(roll.is_mishap for roll in outcome.rolls)
    assert seen[Purpose.CHECK] == sum(lengths)
    assert seen[Purpose.ENCOUNTER] / seen[Purpose.CHECK] == pytest.approx(2 / 6, abs=0.06)
    assert seen["failed"] / seen[Purpose.WAY] == pytest.approx(2 / 6, abs=0.06)
    assert seen[Purpose.FINDS] / seen[Purpose.FORAGING] == pytest.approx(1 / 6, abs=0.05)
    tried = odds(land, *parts, stops=stops)
    assert mean(Counter(tried.days).elements()) == pytest.approx(mean(lengths), abs=0.25)


def test_with_nothing_rolled_every_run_is_the_plan():
    tried = odds(country(), runs=3, rest_every=2, stops=(Stop(Hex(0, 0), 1), Stop(Hex(2, 0), 2), Stop(Hex(16, 0))))
    assert (tried.days, tried.encounters, tried.lost_days) == ({tried.planned: 3}, 0, 0)


def test_every_day_has_a_check_but_none_falls_in_a_settlement():
    stops = Stop(Hex(0, 0), 6), Stop(Hex(4, 0))
    wild, town = (
        odds(country(columns=5, places=[{"name": "Home", "kind": kind, "hex": [0, 0]}]), "encounters", stops=stops)
        for kind in ("ruin", "town")
    )
    assert (wild.risk, wild.encounters) == (pytest.approx(7 / 6), pytest.approx(7 / 6, abs=0.12))
    # The first hex is left after 2 hours of the 24.
    assert town.risk == pytest.approx(22 / 24 / 6, abs=0.006)


@pytest.mark.parametrize(("speed", "hours", "days"), [(50, 0, 9), (70, 0, 6), (100, 1, 5), (100, 3, 8), (200, 0, 2)])
def test_weather_scales_each_day_and_rounds_nothing(speed, hours, days):
    """Four days as planned. The seventh is a rest."""
    assert odds(country(), "weather", runs=2, tables=weather(Effect(speed, hours))).days == {days: 2}


def test_nobody_is_lost_on_a_road():
    tried = odds(country("s", ways=[along("road", 0, 16)]), "lost", runs=50)
    assert (tried.days, tried.lost_days) == ({tried.planned: 50}, 0)


@pytest.mark.parametrize(("pace", "power"), [("slow", 2), ("normal", 1)])
def test_the_way_is_checked_against_the_dc_at_the_pace_that_is_kept(pace, power):
    land = country("f", FIFTH, columns=2)
    fails = (FIFTH.chances_on(land.terrains[0]).navigation_dc - 1) / 20
    tried = odds(land, "lost", rules=FIFTH, runs=1500, mode=TravelMode(None, {"pace": pace}))
    assert tried.lost_days == pytest.approx(fails**power, abs=0.04)


def test_food_counts_everyone_and_what_is_found():
    carried, foraged = (odds(country(columns=41), part, members=3, runs=200) for part in ("lost", "foraging"))
    assert carried.usual_food == 3 * carried.usual_days
    # Ten days find 1d6 one time in six, and what is found at the very end is of less use.
    assert 3 * foraged.planned - mean(Counter(foraged.food).elements()) == pytest.approx(10 * 3.5 / 6, abs=1)


def test_a_party_that_never_arrives_is_given_up():
    tried = odds(country(), "weather", runs=2, tables=weather(Effect(speed=0)))
    assert (tried.days, tried.unfinished, tried.usual_days) == ({}, 2, None)
