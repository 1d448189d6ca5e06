from fractions import Fraction

import pytest

from planner.core.errors import Refused
from planner.core.means import Boat, Means
from tests.making import along, hexmap, journey, mover

SHIP, CANOE = Means(Boat.SHIP), Means(Boat.CANOE)
RIVER = {"hexes": [[0, 0], [1, 0], [2, 0]]}


def ports(*columns):
    return [{"name": f"Port {column}", "kind": "port", "hex": [column, 0]} for column in columns]


def test_a_ship_boards_and_lands_only_at_ports():
    assert journey(hexmap(".~=.", places=ports(0, 3)), means=SHIP).clock == Fraction(3, 12)
    with pytest.raises(Refused, match="no route"):
        journey(hexmap(".~=.", places=ports(0)), means=SHIP)


def test_a_canoe_crosses_a_lake_from_anywhere_but_not_the_sea():
    assert journey(hexmap("s=s"), means=CANOE).clock == Fraction(1, 2)
    with pytest.raises(Refused, match="cut off by sea"):
        journey(hexmap(".~."), means=CANOE)


def test_a_canoe_is_quicker_downstream_and_is_left_where_walking_is_quicker():
    swamp, plain = hexmap("sss", rivers=[RIVER]), hexmap("...", rivers=[RIVER])
    upstream = [(2, 0), (0, 0)]
    assert journey(swamp, means=CANOE).clock == Fraction(2, 6)
    assert journey(swamp, means=CANOE, stops=upstream).clock == 1
    assert journey(plain, means=CANOE, stops=upstream).clock == Fraction(2, 5)


def test_a_waterfall_stops_a_canoe_unless_a_way_crosses_it():
    fall = {"rivers": [RIVER], "barriers": [{"kind": "cliff", "between": [[1, 0], [2, 0]]}]}
    with pytest.raises(Refused, match="cliff"):
        journey(hexmap("sss", **fall), means=CANOE)
    assert journey(hexmap("sss", ways=[along("path", 1, 2)], **fall), means=CANOE).clock == Fraction(2, 6)


def test_a_canoe_takes_no_animal():
    with pytest.raises(Refused, match="cannot take Mule"):
        journey(hexmap(".=."), mover(), mover("mule"), means=CANOE)
