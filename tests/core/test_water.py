from fractions import Fraction

import pytest

from planner.core.errors import Refused
from planner.core.travel.travel_mode import Boat, TravelMode
from tests.making import along, hexmap, journey, mover

SHIP, CANOE = TravelMode(Boat.SHIP), TravelMode(Boat.CANOE)
RIVER = {"hexes": [[0, 0], [1, 0], [2, 0]]}


def ports(*columns):
    return [{"name": f"Port {column}", "kind": "port", "hex": [column, 0]} for column in columns]


def test_a_ship_boards_and_lands_only_at_ports():
    assert journey(hexmap(".~=.", places=ports(0, 3)), mode=SHIP).clock == Fraction(3, 12)
    with pytest.raises(Refused, match="no route"):
        journey(hexmap(".~=.", places=ports(0)), mode=SHIP)


def test_a_canoe_crosses_a_lake_from_anywhere_but_not_the_sea():
    assert journey(hexmap("s=s"), mode=CANOE).clock == Fraction(1, 2)
    with pytest.raises(Refused, match="cut off by sea"):
        journey(hexmap(".~."), mode=CANOE)


def test_a_canoe_is_quicker_downstream_and_is_left_where_walking_is_quicker():
    swamp, plain = hexmap("sss", rivers=[RIVER]), hexmap("...", rivers=[RIVER])
    upstream = [(2, 0), (0, 0)]
    assert journey(swamp, mode=CANOE).clock == Fraction(2, 6)
    assert journey(swamp, mode=CANOE, stops=upstream).clock == 1
    assert journey(plain, mode=CANOE, stops=upstream).clock == Fraction(2, 5)


def test_a_waterfall_stops_a_canoe_unless_a_way_crosses_it():
    fall = {"rivers": [RIVER], "barriers": [{"kind": "cliff", "between": [[1, 0], [2, 0]]}]}
    with pytest.raises(Refused, match="cliff"):
        journey(hexmap("sss", **fall), mode=CANOE)
    assert journey(hexmap("sss", ways=[along("path", 1, 2)], **fall), mode=CANOE).clock == Fraction(2, 6)


def test_a_canoe_takes_no_animal():
    with pytest.raises(Refused, match="cannot take Mule"):
        journey(hexmap(".=."), mover(), mover("mule"), mode=CANOE)
