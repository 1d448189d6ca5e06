import re

import pytest
from django.urls import reverse

from planner.core.map.stranded import check_reach
from planner.core.map.walkers import one_of_each_race
from tests.cast import as_user
from tests.log_desk import words
from tests.making import RULES, along, hexmap
from tests.maps.editing.hands import Editor


def key(cast, name="hex-key", user=None, **query):
    return as_user(user or cast.gm).get(reverse(name, args=[cast.map.id]), query)


def stranded(row, columns, **parts):
    the_map = hexmap(row, places=[{"name": str(column), "hex": [column, 0]} for column in columns], **parts)
    found = check_reach(the_map, RULES, one_of_each_race(RULES))
    return [{int(place.name): reason for place, reason in part} for part in (found.cut_off, found.by_secret_way)]


def test_the_key_lists_searches_and_links(cast):
    Editor(cast.gm, cast.map)("describe", numbering="L7")
    for page in (key(cast), key(cast, print=1)):
        assert re.search(
            "Home A2 .*Village Warm beds. GM’s notes The reeve is a spy.*Barrow B2 .*Ruin secret", words(page)
        )
    assert "<textarea" in key(cast).text
    assert "<textarea" not in key(cast, print=1).text
    assert f"{reverse('edit-map', args=[cast.map.id])}?at=13,1" in key(cast).text
    assert "Write about this hex" in words(key(cast, q="C3"))
    for typed, name in [("RÉEVE spy", "Home"), ("m1", "Farhold"), ("secret", "Barrow"), ("\0zz", None)]:
        shown = words(key(cast, q=typed))
        assert [one for one in ("Home", "Barrow", "Farhold") if one in shown] == [name] * bool(name)


def test_the_check_follows_an_edit(cast):
    assert "Every place can be reached" in words(key(cast, "check-reach"))
    Editor(cast.gm, cast.map).paint("sea", *([row, 9, 9] for row in range(6)))
    assert "Farhold 13,1 Hemmed in by sea" in words(key(cast, "check-reach"))


@pytest.mark.parametrize("name", ["hex-key", "check-reach"])
def test_a_player_has_no_key(cast, name):
    assert key(cast, name, cast.player).status_code == 404


def test_the_check_says_what_is_in_the_way():
    wall = {"kind": "wall", "between": [[3, 0], [4, 0]], "secret": True}
    assert stranded("..~.. . ", [0, 1, 2, 3, 4, 6, 7], barriers=[wall]) == [
        {
            2: "It lies in sea, which nobody can enter on foot.",
            3: "Hemmed in by sea and wall.",
            4: "Hemmed in by wall.",
            6: "Hemmed in by void hexes.",
            7: "Its hex is void.",
        },
        {},
    ]


def test_ferries_count_and_secret_ways_are_told_apart():
    ways = [along("ferry", 1, 3), along("road", 3, 5, secret=True)]
    assert stranded("..~.~.", [0, 3, 5], ways=ways) == [{}, {5: "Hemmed in by sea."}]


def test_one_race_is_enough():
    costs = {**RULES.costs, "swamp": {"elf": 9}}
    rules = RULES.model_copy(update={"costs": costs})
    the_map = hexmap(".s.", places=[{"name": "A", "hex": [0, 0]}, {"name": "B", "hex": [2, 0]}])
    walkers = one_of_each_race(rules)
    assert not check_reach(the_map, rules, walkers).cut_off
    assert check_reach(the_map, rules, [one for one in walkers if one.name != "elf"]).cut_off
