from fractions import Fraction
from random import Random

import pytest

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.rules.parts import Leftover
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from tests.making import RULES, hexmap, journey, mover
from tests.random_worlds import random_map, random_trip

PLAIN = hexmap("." * 37)


def outline(itinerary):
    """A travel day as the number of hexes that it enters, a rest as r, a stay as s."""
    return "".join(str(len(day.entered)) if day.kind == "travel" else day.kind[0] for day in itinerary.days)


def test_thirty_six_plains_take_eight_days_and_two_turns():
    itinerary = journey(PLAIN)
    assert (outline(itinerary), itinerary.turns, itinerary.clock) == ("55555551", 2, Fraction(36, 5))
    assert [day.turn for day in itinerary.days] == [1] * 7 + [2]


def test_each_member_spends_their_own_day():
    party = mover("elf"), mover("dwarf")
    assert journey(hexmap(".fm"), *party).clock == Fraction(38, 45)
    assert outline(journey(hexmap(".fm."), *party)) == "21"


def test_carried_leftover_takes_each_steps_largest_share():
    itinerary = journey(hexmap(".fm"), mover("elf"), mover("dwarf"), leftover=Leftover.CARRIED)
    assert (itinerary.clock, outline(itinerary)) == (Fraction(20, 45) + Fraction(35, 60), "11")


def test_a_step_longer_than_a_day_starts_at_dawn_and_leaves_the_rest_of_its_last_day():
    itinerary = journey(hexmap("..s."), mover("halfling", 6))
    assert (outline(itinerary), itinerary.clock) == ("1002", Fraction(15, 4))
    assert [day.camp for day in itinerary.days] == [(1, 0), (1, 0), (1, 0), (3, 0)]


@pytest.mark.parametrize(
    ("stops", "rest_every", "expected"),
    [
        ([(0, 0)], None, ""),
        ([(0, 0, 2), (3, 0)], None, "ss3"),
        ([(0, 0), (3, 0, 1), (6, 0)], None, "33"),
        ([(0, 0), (5, 0, 1), (6, 0)], None, "51"),
        ([(0, 0), (3, 0, 1), (3, 0, 2), (6, 0, 2)], None, "3ss3s"),
        ([(0, 0), (20, 0)], 2, "55r55"),
        ([(0, 0), (8, 0, 1), (18, 0)], 2, "53r55"),
        ([(0, 0), (8, 0, 2), (18, 0)], 2, "53s55"),
    ],
)
def test_nights_and_rests(stops, rest_every, expected):
    assert outline(journey(PLAIN, stops=stops, rest_every=rest_every)) == expected


def test_a_rest_can_fall_inside_a_long_step():
    assert outline(journey(hexmap(".s"), mover("halfling", 6), rest_every=2)) == "00r1"


@pytest.mark.parametrize(
    ("the_map", "stops", "options", "message"),
    [
        (PLAIN, [(0, 0), (37, 0)], {}, "37,0 is off the map"),
        (hexmap(". ."), [(0, 0), (1, 0)], {}, "1,0 is void"),
        (PLAIN, [(0, 0), (1, 0)], {"avoid": frozenset([Hex(0, 0)])}, "0,0 is both a stop and a hex to avoid"),
        (PLAIN, [(0, 0)] * 51, {}, "the most is 50"),
        (PLAIN, [(0, 0, 10_001)], {}, "10,000 days"),
        (PLAIN, [(0, 0, 10_000), (1, 0)], {}, "10,000 days"),
        (hexmap("..", size="999999 mi"), None, {}, "10,000 days"),
    ],
)
def test_a_trip_that_cannot_be_made_is_refused(the_map, stops, options, message):
    with pytest.raises(Refused, match=message):
        journey(the_map, stops=stops, **options)


def test_ten_thousand_days_are_allowed():
    assert len(journey(hexmap("..", size="250000 mi")).days) == 10_000


def test_every_day_of_any_trip_has_its_account():
    told = 0
    for seed in range(80):
        dice = Random(seed)
        the_map = random_map(dice)
        try:
            itinerary = plan(StepGrid(the_map, RULES), random_trip(dice, the_map))
        except Refused:
            continue
        wording = ItineraryText(itinerary)
        assert [at for day in itinerary.days for at in day.entered] == itinerary.path[1:]
        for day in itinerary.days:
            assert wording.ending(day).endswith(".")
            assert all(len(step.sums) >= len(itinerary.costs.travellers) for step in wording.steps(day))
            told += 1
    assert told > 300
