"""Walking a course in pieces gives the days of walking it whole."""

from fractions import Fraction
from random import Random

import pytest

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.rules.parts import Leftover
from planner.core.travel.cost_table import CostTable
from planner.core.travel.course import Waypoint, has_more
from planner.core.travel.itinerary import TurnClock
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.walking import walk
from tests.making import RULES, hexmap, journey, mover
from tests.random_worlds import random_map, random_trip
from tests.seeds import seeds


def outline(days):
    return [(day.kind, day.entered, day.camp) for day in days]


def planned(seed):
    dice = Random(seed)
    while True:
        the_map = random_map(dice)
        trip = random_trip(dice, the_map)
        try:
            return dice, trip, plan(StepGrid(the_map, RULES), trip)
        except Refused:
            continue


@pytest.mark.parametrize("seed", seeds(range(30)))
def test_a_course_walked_a_few_days_at_a_time(seed):
    dice, trip, whole = planned(seed)
    days, ahead, turn_clock = [], whole.course, TurnClock(7)
    while has_more(ahead):
        piece = walk(whole.costs, ahead, trip.rest_every, turn_clock, most_days=dice.randint(1, 7))
        days, ahead, turn_clock = days + piece.days, piece.ahead, piece.onward.at_dawn()
    assert outline(days) == outline(whole.days)


def test_a_part_paid_step_counts_only_toward_the_same_hex():
    whole = journey(hexmap(".s", "s."), mover("halfling", 6), stops=[(0, 0), (1, 0)])
    first = walk(whole.costs, whole.course, None, TurnClock(7), most_days=2)
    assert (first.onward.momentum.heading_for, first.onward.momentum.paid) == ((1, 0), Fraction(40, 45))
    assert len(walk(whole.costs, first.ahead, None, first.onward).days) == 1
    elsewhere = (whole.course[0], Waypoint(Hex(0, 1)))
    assert len(walk(whole.costs, elsewhere, None, first.onward).days) == 3


def test_a_turn_that_is_partly_spent_ends_sooner():
    whole = journey(hexmap("." * 51))
    days = walk(whole.costs, whole.course, None, TurnClock(turn=4, days_left=2)).days
    assert [day.turn for day in days] == [4, 4, 5, 5, 5, 5, 5, 5, 5, 6]
    assert [day.number for day in days if day.ends_turn] == [2, 9]


def test_walking_halts_before_what_cannot_be_passed():
    course = journey(hexmap("....")).course
    costs = CostTable(StepGrid(hexmap("..M."), RULES), RULES.travellers([mover()]), Leftover.LOST)
    walked = walk(costs, course, None, TurnClock(7))
    assert (walked.path, walked.blocked.reason) == ([(0, 0), (1, 0)], "Human cannot enter peaks")
    assert [point.hex for point in walked.ahead] == [(1, 0), (2, 0), (3, 0)]
