from itertools import pairwise

import pytest
from django.urls import reverse

from planner.core.map.hexes import Hex, Layout
from planner.services.maps.adding import add_map
from tests.cast import as_user
from tests.making import hexmap


def ask(cast, the_map, kind, start, end, user=None):
    address = reverse("suggest-line", args=[add_map(cast.campaign, the_map).id])
    return as_user(user or cast.gm).get(address, {"kind": kind, "from": start, "to": end})


def test_a_road_goes_round_a_lake_and_a_river_goes_straight(cast):
    lake = hexmap(".==.", "....")
    assert ask(cast, lake, "road", "0,0", "3,0").json() == {"hexes": [[0, 0], [0, 1], [1, 1], [2, 1], [3, 0]]}
    assert ask(cast, lake, "river", "0,0", "3,0").json() == {"hexes": [[0, 0], [1, 0], [2, 0], [3, 0]]}


def test_a_ferry_keeps_to_water(cast):
    hexes = ask(cast, hexmap("....", "~~~~"), "ferry", "0,0", "3,0").json()["hexes"]
    assert hexes == [[0, 0], [0, 1], [1, 1], [2, 1], [3, 0]]


@pytest.mark.parametrize("layout", Layout)
def test_with_no_route_the_line_is_straight_and_on_the_map(cast, layout):
    split = hexmap(*[".. .."] * 2, "     ", *[".. .."] * 2, layout=layout, origin=[-3, -1])
    for kind, end in [("trail", Hex(-3, 3)), ("ferry", Hex(1, -1)), ("road", Hex(-1, 1))]:
        line = [Hex(*at) for at in ask(cast, split, kind, "-3,-1", f"{end.column},{end.row}").json()["hexes"]]
        assert (line[0], line[-1], len(line) - 1) == ((-3, -1), end, layout.distance(Hex(-3, -1), end))
        assert all(layout.distance(*link) == 1 and link[1] in split.grid for link in pairwise(line))


def test_what_makes_no_line_is_refused(cast):
    for kind, end, words in [
        ("rod", "1,0", "road"),
        ("road", "9,9", "off the map"),
        ("road", "\0", "each end"),
        ("road", "0,0", "two different"),
    ]:
        answer = ask(cast, hexmap("..."), kind, "0,0", end)
        assert answer.status_code == 422
        assert words in answer.json()["refusal"]


def test_a_player_gets_no_line(cast):
    assert ask(cast, hexmap("..."), "road", "0,0", "2,0", cast.player).status_code == 404
