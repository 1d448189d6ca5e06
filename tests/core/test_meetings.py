from planner.core.map.hexes import Hex
from planner.core.turns.meetings import Presence, Spot, meetings

HERE = Spot(turn=1, day=2, map="vale", hex=Hex(3, 3))
WEST, EAST = Hex(0, 3), Hex(6, 3)


def from_both_sides(spot, parties):
    return [Presence(party, spot, (WEST, EAST)[number % 2]) for number, party in enumerate(parties)]


def test_only_the_same_hex_map_day_and_turn_is_a_meeting():
    elsewhere = [HERE._replace(**other) for other in ({"turn": 2}, {"day": 3}, {"map": "dale"}, {"hex": Hex(3, 4)})]
    met = meetings([*from_both_sides(HERE, "ab"), *(Presence(f"c{n}", spot, EAST) for n, spot in enumerate(elsewhere))])
    assert {party: found[0].others(party, 3) for party, found in met.items()} == {"a": ["b"], "b": ["a"]}


def test_parties_meet_once_on_the_first_day_that_they_come_together():
    met = meetings(visit for day in (5, 3, 4) for visit in from_both_sides(HERE._replace(day=day), "ab"))
    assert [meeting.spot.day for meeting in met["a"]] == [3]


def test_parties_that_woke_together_have_not_met():
    assert meetings(Presence(party, HERE._replace(hex=at), WEST) for party in "ab" for at in (WEST, HERE.hex)) == {}


def test_a_crowd_is_one_meeting_that_all_share():
    crowd = list(map(str, range(20_000)))
    met = meetings(visit for day in range(1, 8) for visit in from_both_sides(HERE._replace(day=day), crowd))
    assert len(met) == 20_000
    assert len({id(meeting) for found in met.values() for meeting in found}) == 1
