from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import hypot, sqrt
from random import Random

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Layout
from planner.core.rules.parts import Leftover
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.course import legs_of
from planner.core.travel.itinerary import DayKind, Momentum, TurnClock
from planner.core.travel.planning import plan
from planner.core.travel.routing import route, whole_days
from planner.core.travel.routing.reach import reach
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip
from tests.core.slow_search import SlowSearch
from tests.making import RULES, along, hexmap, journey, mover
from tests.random_worlds import random_map, random_trip, random_voyage
from tests.seeds import seeds


@pytest.mark.parametrize("seed", seeds(range(64)))
def test_the_route_is_as_early_as_a_slow_search_finds(seed, monkeypatch):
    dice = Random(seed)
    the_map = random_map(dice)
    trip = random_trip(dice, the_map)
    if seed % 2:
        # On maps this small the usual first window holds everything, and its rim would go untested.
        monkeypatch.setattr(route, "_first_margin", lambda distance: 1)
    check_against_the_slow_search(the_map, RULES, trip)


@pytest.mark.parametrize("game", builtin.GAMES)
@pytest.mark.parametrize("seed", seeds(range(20)))
def test_so_it_is_by_water_and_in_every_game(seed, game):
    dice, rules = Random(seed), builtin.rules(game)
    the_map = random_map(dice, watery=seed % 4 > 0)
    check_against_the_slow_search(the_map, rules, random_voyage(dice, the_map, rules))


@pytest.mark.parametrize("seed", seeds(range(16)))
def test_so_it_is_with_the_bound_that_long_legs_have(seed, monkeypatch):
    dice = Random(seed)
    the_map = random_map(dice)
    trip = random_trip(dice, the_map)
    monkeypatch.setattr(whole_days, "_LONG_LEG", 0)
    if seed % 2:
        monkeypatch.setattr(route, "_first_margin", lambda distance: 1)
    races = dice.sample(["human", "dwarf", "elf", "halfling"], 1 + seed % 3)
    party = tuple(mover(race, dice.choice([0, 3, 5.1, 6])) for race in races)
    check_against_the_slow_search(the_map, RULES, replace(trip, party=party, leftover=Leftover.LOST))


def check_against_the_slow_search(the_map, rules, trip):
    slow = SlowSearch(the_map, rules, trip)
    expected = slow.earliest()
    if expected is None:
        with pytest.raises(Refused, match=r"There is no route .+: \w+"):
            plan(StepGrid(the_map, rules), trip)
    else:
        itinerary = plan(StepGrid(the_map, rules), trip)
        assert slow.walk(legs_of(itinerary.course)) == expected
        assert itinerary.clock == expected[1]


@pytest.mark.parametrize("game", builtin.GAMES)
@pytest.mark.parametrize("seed", seeds(range(4)))
def test_a_hexs_day_in_the_reach_is_the_day_of_a_plan_to_it(seed, game):
    dice, rules = Random(seed), builtin.rules(game)
    the_map = random_map(dice, 9, watery=seed % 2)
    ground, trip, days = StepGrid(the_map, rules), random_voyage(dice, the_map, rules), dice.randint(0, 5)
    start, grid = trip.stops[0].hex, the_map.grid
    momentum = Momentum(0, grid.layout.neighbour(start, dice.randrange(6)), Fraction(3, 4)) if seed % 3 else Momentum()
    trip = replace(trip, rest_every=None, leftover=Leftover.CARRIED if seed % 3 else trip.leftover)
    planned = {}
    for goal in (grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns)):
        with suppress(Refused):
            way = plan(ground, replace(trip, stops=(Stop(start), Stop(goal))), TurnClock(7, 1, momentum))
            planned[goal] = sum(day.kind is DayKind.TRAVEL for day in way.days)
    found = reach(cost_table_of(ground, trip.party, trip.mode, trip.leftover), start, days, trip.avoid, momentum)
    assert found == {goal: day for goal, day in planned.items() if day <= days}


def test_the_route_counts_what_is_already_paid_toward_a_step():
    the_map, trip = (
        hexmap(".m.", "..."),
        Trip((mover(),), (Stop(Hex(0, 0)), Stop(Hex(2, 0))), leftover=Leftover.CARRIED),
    )
    begun = TurnClock(7, 1, Momentum(0, Hex(1, 0), Fraction(2, 3)))
    assert Hex(1, 0) not in plan(StepGrid(the_map, RULES), trip).path
    assert plan(StepGrid(the_map, RULES), trip, begun).clock == Fraction(2, 5)


def test_a_dearer_route_wins_if_it_wastes_less_of_each_day():
    # By the swamps, 30 + 30 + 10 MP: the second swamp must wait for day 2. Round by the south, 75 MP, with less lost.
    itinerary = journey(hexmap(".ss.", "ddF~"), stops=[(0, 0), (3, 0)])
    assert itinerary.path == [(0, 0), (0, 1), (1, 1), (2, 1), (3, 0)]
    assert itinerary.clock == Fraction(17, 10)


def test_a_way_round_that_lies_far_outside_the_first_window_is_found():
    the_map = hexmap(*[".~."] * 60, "...")
    assert len(journey(the_map).path) > 120


def centre(layout, at):
    q, r = layout.axial(*at)
    return q + r / 2, r * sqrt(3) / 2


@pytest.mark.parametrize("layout", list(Layout))
@pytest.mark.parametrize("party", [[mover()], [mover(load=5.1)], [mover("elf", 7), mover("dwarf", 7)]])
def test_across_a_plain_the_route_keeps_within_a_hex_of_the_straight_line(layout, party, monkeypatch):
    monkeypatch.setattr(whole_days, "_LONG_LEG", 25)
    far_ferry = {"kind": "ferry", "hexes": [[0, 0], [1, 0]]}
    the_map = hexmap(*["." * 70] * 69, "." * 68 + "fm", layout=layout, ways=[far_ferry])
    dice = Random(1)
    for _ in range(12):
        ends = [(dice.randint(8, 60), dice.randint(8, 60)) for _ in range(2)]
        path = [centre(layout, at) for at in journey(the_map, *party, stops=ends).path]
        (x1, y1), (x2, y2) = path[0], path[-1]
        assert max(abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) for x, y in path) <= hypot(x2 - x1, y2 - y1)


@pytest.mark.parametrize(
    ("the_map", "party", "options", "cause"),
    [
        (hexmap(".~."), [], {}, "cut off by sea"),
        (hexmap("~.."), [], {}, "cut off by sea"),
        (hexmap(". ."), [], {}, "void hexes lie between"),
        (hexmap(".f."), [mover(), mover("cart")], {}, "Cart cannot enter forest"),
        (hexmap(".f.", ways=[along("trail", 0, 2)]), [mover(), mover("cart")], {}, "cannot use the trail"),
        (hexmap("..", barriers=[{"kind": "cliff", "between": [[0, 0], [1, 0]]}]), [], {}, "cliff cannot be passed"),
        (hexmap("..."), [], {"avoid": frozenset([Hex(1, 0)])}, "through a hex to avoid"),
    ],
)
def test_no_route_says_what_is_in_the_way(the_map, party, options, cause):
    with pytest.raises(Refused, match=cause):
        journey(the_map, *party, **options)


def test_no_route_names_the_leg():
    the_map = hexmap("..~.", places=[{"name": "Isle", "hex": [3, 0]}])
    with pytest.raises(Refused, match=r"from 1,0 to Isle \(3,0\) \(leg 2\)"):
        journey(the_map, stops=[(0, 0), (1, 0), (3, 0)])
