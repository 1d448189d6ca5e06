from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from planner import builtin
from planner.core.chase.course import MM, Stretch, Wire
from planner.core.chase.dice import ChaseRollDue, d20, seeded
from planner.core.chase.odds import MAX_RUNS, odds
from planner.core.chase.play import Play
from planner.core.chase.runner import Fate
from planner.core.chase.terms import MAX_TURNS, Entrant, Gear, Order, Side, Terms
from planner.core.errors import Refused
from planner.core.map.hexmap import MapTerrain, Way
from planner.core.map.lengths import Length
from planner.core.rules.mechanics.gait import Gait
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import TravelMode

RULES = builtin.rules("rogue-planet")
OPEN, ICE = [Stretch(100_000, "plains")], [Stretch(100_000, "ice")]
ARMOUR = (Gear("Armour", Decimal(20)),)


def person(name="Ann", load=0, rides=None, **figures):
    return Mover(name, "person", Decimal(load), rides, figures)


def pursuer(load=0, **figures):
    return Entrant(person("Hunter", load, **figures), Side.CHASING)


def terms(*entrants, course=OPEN, rules=RULES, catch=2, escape=200, **more):
    return Terms(rules, entrants, course, catch, escape, **more)


def play(*entrants, turns=MAX_TURNS, roll=1, orders=None, **more):
    return Play(terms(*entrants, **more), orders or {}, lambda _: roll).until(turns)


def strides(played, entrant=0):
    marks = [played.terms.entrants[entrant].head_start * MM, *(turn.positions[entrant].at for turn in played.turns)]
    return [Fraction(after - before, MM) for before, after in pairwise(marks)]


def checked(played):
    return [turn.number for turn in played.turns if turn.checks]


@pytest.mark.parametrize(
    ("load", "gait", "ground", "way"),
    [
        (30, Gait.JOG, "plains", None),
        (30, Gait.JOG, "ice", None),
        (30, Gait.JOG, "ice", Way.TRAIL),
        (0, Gait.JOG, "forest", None),
        (100, Gait.WALK, "ice", None),
    ],
)
def test_mean_speed_agrees_with_the_overland_formula(load, gait, ground, way):
    mover = person(load=load, stamina=8, agility=6, agility_adjustment=1)
    (traveller,) = RULES.travellers([mover], TravelMode(options={"gait": gait}))
    price = traveller.price_over_land(MapTerrain(ground), way, [], Length.parse("10 km"))
    dash = terms(Entrant(mover, gait=gait), course=[Stretch(100_000, ground, way)])
    runs = [Play(dash, {}, seeded(str(seed))).until() for seed in range(30)]
    speed = sum(run.runners[0].at for run in runs) / MM / sum(run.turns[-1].seconds for run in runs)
    assert speed == pytest.approx(10_000 / (price.share * RULES.day_seconds), rel=0.015)


@pytest.mark.parametrize(
    ("gait", "turns"), [(Gait.SPRINT, [6, 12]), (Gait.JOG, [60, 120]), (Gait.WALK, [720]), (Gait.SHUFFLE, [])]
)
def test_checks_fall_due_by_how_far_below_the_top_gait(gait, turns):
    assert checked(play(Entrant(person(), gait=gait)))[:2] == turns


@pytest.mark.parametrize(
    ("load", "presses_on", "roll", "after"),
    [
        (0, False, 10, [60] * 7),
        (0, False, 11, [0] * 6 + [60]),
        (0, True, 11, [20] * 7),
        (100, True, 11, [0] * 6 + [5]),
    ],
)
def test_a_failure_means_a_rest_or_a_lower_gait(load, presses_on, roll, after):
    assert strides(play(Entrant(person(load=load), presses_on=presses_on), turns=13, roll=roll))[6:] == after


def test_one_who_pressed_on_must_rest_to_sprint_again():
    orders = {7: {0: Order(Gait.SPRINT)}, 8: {0: Order("rest")}}
    played = play(Entrant(person(), presses_on=True), turns=14, roll=20, orders=orders)
    assert strides(played)[6:] == [20, *[0] * 6, 60]


@pytest.mark.parametrize(("pause", "due"), [(Gait.WALK, 12), ("rest", 17)])
def test_only_a_rest_starts_a_gaits_count_afresh(pause, due):
    orders = {6: {0: Order(pause)}, 12: {0: Order(Gait.SPRINT)}}
    assert checked(play(Entrant(person()), turns=17, orders=orders)) == [due]


def test_a_slip_loses_a_turn_except_on_a_way():
    walker = Entrant(person(), gait=Gait.WALK)
    assert strides(play(walker, course=ICE, turns=14, roll=20)) == ([4] * 6 + [0]) * 2
    assert strides(play(walker, course=[Stretch(999, "ice", Way.PATH)], turns=14, roll=20)) == [7] * 14


def test_a_turn_is_split_exactly_between_stretches():
    played = play(Entrant(person()), course=[Stretch(10, "forest"), Stretch(100, "plains", percent=50)])
    assert strides(played)[0] == 10 + 30 * Fraction(32, 42)
    assert played.runners[0].finished_at == Fraction(100, 42) + Fraction(100, 3)


def test_dropping_armour_raises_the_gait_once():
    runner = Entrant(person(load="25.5", strength=11, agility_adjustment=1), items=ARMOUR)
    played = play(runner, turns=3, orders={2: {0: Order(drop=0)}, 3: {0: Order(drop=0)}})
    assert (strides(played), played.runners[0].burden.load) == ([21, 62, 62], Decimal("5.5"))


def test_passengers_weigh_a_vehicle_down_and_it_makes_no_checks():
    rider = Entrant(person(load=50, rides="Bike"), items=ARMOUR)
    played = play(Entrant(Mover("Bike", "bike")), rider, course=ICE, turns=8, roll=20, orders={2: {1: Order(drop=0)}})
    assert strides(played) == [36] + [48] * 7


@pytest.mark.parametrize(
    ("barrier", "expected"),
    [(Wire(), [60, 30]), (Stretch(5, "peaks"), [60, 30]), (Wire(1), [60, 30, 30, 60])],
)
def test_wire_halts_unless_the_gm_lets_them_through(barrier, expected):
    assert strides(play(Entrant(person()), course=[Stretch(90, "plains"), barrier, *OPEN], turns=4)) == expected


@pytest.mark.parametrize(
    ("load", "its_load", "start", "fate", "turns"),
    [(30, 0, 82, Fate.CAUGHT, 2), (30, 0, 83, Fate.CAUGHT, 3), (0, 30, 120, Fate.ESCAPED, 2), (0, 0, 50, None, 1080)],
)
def test_the_gms_distances_decide(load, its_load, start, fate, turns):
    played = play(Entrant(person(load=load), head_start=start), pursuer(its_load), course=[Stretch(1, "plains")])
    assert (played.fleeing[0].fate, len(played.turns), played.is_over) == (fate, turns, True)


@pytest.mark.parametrize(("start", "fate"), [(45, Fate.ESCAPED), (32, Fate.CAUGHT)])
def test_the_first_to_a_safe_end_wins(start, fate):
    quarry = Entrant(person(load=30), head_start=start)
    assert play(quarry, pursuer(), course=[Stretch(50, "plains")], ends_in_safety=True).fleeing[0].fate is fate


def test_edited_rules_hold():
    rules = RULES.model_copy(update={"check_seconds": (20, 600, 7200), "rest_seconds": 15})
    assert strides(play(Entrant(person()), rules=rules, turns=4, roll=20)) == [60, 60, 0, 30]


def test_the_odds_find_a_known_chance_within_their_margin():
    # The untiring pursuer is shaken off in the seventh turn, unless the one check fails.
    chase = terms(Entrant(person(stamina=13, agility_adjustment=5), head_start=10), pursuer(stamina=20), escape=80)
    found = odds(chase, {}, {})
    assert (found.runs, found.margin) == (MAX_RUNS, 4)
    assert found.all_away / found.runs == pytest.approx(0.65, abs=0.04)
    assert odds(chase, {}, {ChaseRollDue(6, 0, 0): 14}).all_away == 0


def test_a_long_chase_gets_fewer_runs_and_a_wider_margin():
    found = odds(terms(Entrant(person(stamina=20), head_start=50), pursuer(stamina=20)), {}, {})
    assert found.runs < 60
    assert found.margin > 5


def test_a_d20_has_twenty_faces():
    chance = Random(1)
    assert {d20(chance) for _ in range(500)} == set(range(1, 21))


def test_a_pursuer_cannot_start_ahead():
    with pytest.raises(Refused, match="starts ahead of Ann"):
        terms(Entrant(person()), Entrant(person("Bo"), Side.CHASING, 5))
