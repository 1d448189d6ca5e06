from decimal import Decimal

import pytest

from planner.core.errors import Refused
from planner.core.rules.mechanics.gait import Gait
from planner.core.travel.travel_mode import TravelMode
from tests.making import ROGUE, along, hexmap, journey, mover


def person(load=0, **more):
    return mover("person", load, **more)


def seconds(the_map, *party, gait=None):
    return journey(the_map, *party, rules=ROGUE, mode=TravelMode(options={"gait": gait} if gait else {})).clock * 28_800


@pytest.mark.parametrize(
    ("load", "category"),
    [
        (5.5, "unencumbered"),
        (22, "unencumbered"),
        (25.5, "lightly encumbered"),
        (66, "encumbered"),
        (132, "heavily encumbered"),
    ],
)
def test_a_load_sets_the_category(load, category):
    assert ROGUE.burden(person(load, strength=11), []).category == category


def test_the_books_example_walks_a_hex_in_8369_seconds():
    assert seconds(hexmap(".."), person(25.5, strength=11, stamina=12)) == 8369


def test_each_keeps_the_lower_of_the_partys_gait_and_their_own():
    tireless = {"stamina": 20, "agility_adjustment": 2}
    assert seconds(hexmap("..", size="22 m"), person(**tireless), gait=Gait.JOG) == 10
    assert seconds(hexmap("..", size="22 m"), person(70, **tireless), gait=Gait.JOG) == 44


def test_ice_costs_slips_but_not_on_a_way():
    one = person(stamina=20, agility=8)
    assert seconds(hexmap(".i", size="400 m"), one) == 1100
    assert seconds(hexmap(".i", size="400 m", ways=[along("road", 0, 1)]), one) == 400


def test_a_passenger_weighs_a_vehicle_down_with_body_and_load():
    ride = hexmap("..", size="480 m", ways=[along("road", 0, 1)])
    assert seconds(ride, person(45, rides="Bike"), mover("bike")) == 30
    assert seconds(ride, person(45, rides="Bike", body=Decimal("75.5")), mover("bike")) == 40


@pytest.mark.parametrize(
    ("party", "gait", "message"),
    [
        ([person(120.001)], None, "overloaded by 0.001 kg"),
        ([person(strength=0)], None, "strength is 0"),
        ([person(body=Decimal(0))], None, "body weight is 0"),
        ([person(agility_adjustment=-10)], None, "-9 or more"),
        ([person()], Gait.SPRINT, "“gait” cannot be “sprint”"),
        ([mover("rover")], None, "no character"),
    ],
)
def test_what_the_game_does_not_allow_is_refused(party, gait, message):
    with pytest.raises(Refused, match=message):
        seconds(hexmap(".."), *party, gait=gait)
