from planner.core.hexes import Hex
from planner.core.meetings import Spot, meetings

HERE = Spot(turn=1, day=2, map="vale", hex=Hex(3, 3))


def test_only_the_same_hex_map_day_and_turn_is_a_meeting():
    elsewhere = [HERE._replace(**other) for other in ({"turn": 2}, {"day": 3}, {"map": "dale"}, {"hex": Hex(3, 4)})]
    met = meetings([("a", HERE), ("b", HERE), *((f"c{n}", spot) for n, spot in enumerate(elsewhere) for _ in "12")])
    assert {party: found[0].others(party, 3) for party, found in met.items()} == {"a": ["b"], "b": ["a"]}


def test_companions_meet_once_on_their_first_day_together():
    met = meetings((party, HERE._replace(day=day)) for party in "ab" for day in (5, 3, 4))
    assert [meeting.spot.day for meeting in met["a"]] == [3]


def test_a_crowd_is_one_meeting_that_all_share():
    met = meetings((str(party), HERE._replace(day=day)) for party in range(20_000) for day in range(1, 8))
    assert len(met) == 20_000
    assert len({id(meeting) for found in met.values() for meeting in found}) == 1
