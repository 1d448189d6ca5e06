from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from math import inf
from random import Random

import pytest

from planner import builtin
from planner.core import work
from planner.core.cache import COST_TABLES
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.advice.alternatives import LEAST_APART, alternatives, apart, corridor_of
from planner.core.travel.advice.changes import Stack
from planner.core.travel.advice.dropping import items_making_up
from planner.core.travel.advice.pace_setters import pace_setters
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.savings import Remedy, best_first, least_drops, other_savings
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import stops_of
from planner.core.travel.planning import plan, plan_with
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.track import Track
from planner.core.travel.trip import Stop, Trip
from tests.making import ROGUE, RULES, along, hexmap, journey, mover
from tests.random_worlds import random_map, random_voyage

CRUMB = Decimal("0.01")


def random_trials(rules, count):
    dice = Random(7)
    while count:
        the_map = random_map(dice, 9)
        ground, trip = StepGrid(the_map, rules), random_voyage(dice, the_map, rules)
        with suppress(Refused):
            if (present := plan(ground, trip)).clock > 4:
                yield Replanner(ground, trip, present)
                count -= 1


def across(the_map, *party, rules=RULES, row=0, **more):
    ground = StepGrid(the_map, rules)
    trip = Trip(party, (Stop(Hex(0, row)), Stop(Hex(the_map.grid.columns - 1, row))))
    return Replanner(ground, trip, plan(ground, trip), **more)


def days_without(replanner, name, drop):
    party = tuple(replace(one, load=one.load - drop) if one.name == name else one for one in replanner.trip.party)
    return len(plan(replanner.ground, replace(replanner.trip, party=party)).days)


@pytest.mark.parametrize("rules", [RULES, ROGUE], ids=["arcadia", "rogue-planet"])
def test_the_least_drop_gives_its_days_and_a_crumb_less_does_not(rules):
    advised = 0
    for replanner in random_trials(rules, 20):
        days, drops = (
            len(replanner.present.days),
            {one.change.moves[0].stack.owner: one for one in least_drops(replanner)},
        )
        for one in replanner.trip.party:
            if saving := drops.get(one.name):
                advised += 1
                assert 0 < saving.drop <= one.load
                assert days_without(replanner, one.name, saving.drop) == saving.days < days
            assert days_without(replanner, one.name, saving.drop - CRUMB if saving else one.load) == days
    assert advised >= 5


@pytest.mark.parametrize("rules", [RULES, ROGUE], ids=["arcadia", "rogue-planet"])
def test_every_other_change_gives_its_days_and_loses_no_item(rules):
    remedies = set()
    for replanner in random_trials(rules, 12):
        party = replanner.trip.party
        stacks = [Stack(one.name, "Gear", one.load / 4, 4) for one in party if not one.load % (4 * CRUMB)]
        stacks += [Stack(one.name, "Chest", one.load, 1) for one in party if one.load % (4 * CRUMB)]
        for saving in other_savings(replanner, stacks):
            changed = saving.change.made_to(replanner.trip)
            assert len(plan(replanner.ground, changed).days) == saving.days < len(replanner.present.days)
            assert sum(one.load for one in changed.party) == sum(one.load for one in party)
            assert all(one.load >= 0 for one in changed.party)
            remedies.add(saving.remedy)
    assert len(remedies) >= 3


def test_a_riders_drop_lightens_the_mount():
    replanner = across(hexmap("." * 17), mover(load=10, rides="Horse"), mover("horse", "0.3"))
    assert [(one.drop, one.days) for one in least_drops(replanner)] == [(Decimal("0.11"), 2)] * 2


def test_a_cart_that_must_go_round_is_better_left_behind():
    the_map = hexmap(".m.", *[".m."] * 12, "...")
    savings = {one.remedy: one for one in other_savings(across(the_map, mover(), mover("cart", 2)))}
    assert (savings[Remedy.LEAVE].days, savings[Remedy.LEAVE].change.left) == (1, ("Cart",))


def test_the_items_dropped_come_to_little_more_than_is_needed():
    stacks = [
        Stack("Ash", *item) for item in [("Mail", Decimal(3), 1), ("Axe", Decimal("0.7"), 1), ("Arrow", CRUMB, 9)]
    ]
    for drop, expected in [("0.75", {"Axe": 1, "Arrow": 5}), ("0.1", {"Axe": 1}), ("0.8", {"Mail": 1})]:
        assert {move.stack.name: move.count for move in items_making_up(Decimal(drop), stacks).moves} == expected


def test_each_sets_the_pace_on_the_ground_that_slows_them():
    assert pace_setters(journey(hexmap(".ffffm"), mover("elf"), mover("dwarf"))) == [("Dwarf", 2), ("Elf", 1)]


def test_advice_that_runs_out_of_work_says_so():
    replanner = across(hexmap("." * 17), mover(load=9), most_work=0)
    assert ([*least_drops(replanner), *other_savings(replanner)], replanner.was_cut_short) == ([], True)


@pytest.mark.parametrize("rules", [RULES, ROGUE], ids=["arcadia", "rogue-planet"])
def test_alternatives_differ_visit_every_stop_and_are_planned_the_same_again(rules):
    found = 0
    for replanner in random_trials(rules, 15):
        for trip, other in alternatives(replanner):
            found += 1
            assert stops_of(other.course) == stops_of(replanner.present.course)
            assert not trip.avoid & set(other.path)
            assert len(other.days) >= len(replanner.present.days)
            assert (
                apart(other.path, corridor_of(replanner.present.path, replanner.ground.hexmap.grid.layout))
                >= LEAST_APART
            )
            assert plan(replanner.ground, replace(trip, track=Track.parse(str(trip.track)))).path == other.path
    assert found


def test_a_lane_beside_a_long_route_is_no_alternative():
    def offered(rows):
        return alternatives(across(hexmap(*["." * 40] * rows), mover()))

    assert not offered(4)
    assert max(at.row for at in offered(5)[0][1].path) == 4


def test_advice_is_cut_short_at_the_same_point_whatever_is_cached():
    def advice(most_work):
        party = mover(load=9), mover("dwarf", 9), mover("elf", 6)
        replanner, began = across(hexmap(*[".f.h" * 12] * 5), *party, most_work=most_work), work.spent()
        return best_first(replanner), replanner.was_cut_short, work.spent() - began

    whole, was_cut_short, needed = advice(inf)
    assert not was_cut_short
    assert [one.days for one in whole] == sorted(one.days for one in whole)
    some = advice(needed * 2 // 3)
    COST_TABLES.clear()
    assert some == advice(needed * 2 // 3)
    assert some[1]
    assert some[0][0] == whole[0]
    assert some[2] < needed


@pytest.mark.parametrize("game", builtin.GAMES)
def test_a_trial_with_only_the_slowest_takes_the_days_of_the_whole_party(game):
    for replanner in random_trials(builtin.rules(game), 8):
        trip, costs = replanner.trip, replanner.present.costs
        fewer = plan_with(CostTable(costs.ground, replanner.slowest.travellers, costs.leftover), trip)
        assert (len(fewer.days), fewer.clock) == (len(replanner.present.days), replanner.present.clock)


def test_keeping_to_roads_goes_the_long_way_in_its_true_days():
    road = [along("road", 0, 9, row=4), *({"kind": "road", "hexes": [[c, r] for r in range(5)]} for c in (0, 9))]
    the_map = hexmap(*["." * 10] * 5, ways=road)
    direct, by_road = journey(the_map), journey(the_map, keeps_to_roads=True)
    assert (len(direct.path), len(direct.days)) == (10, 2)
    assert (len(by_road.path), len(by_road.days), by_road.clock * 50) == (18, 3, 121)
