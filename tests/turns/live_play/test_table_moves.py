import re

import pytest

from planner.core.map.hexes import Hex
from planner.models import Entry
from planner.services.maps.adding import add_map
from planner.services.turns.corrections import put_party
from tests.fog.fog_page import FogPage, hexes_known_to
from tests.making import hexmap
from tests.parties.sheet_pages import carried, change, fresh, give, look, queries, refusal
from tests.play import settle
from tests.table_top import days_left, move, rations, stories, wait, walk, words


def put(cast, column, row, stored=None):
    put_party(cast.party, stored or cast.map, Hex(column, row), cast.gm)


def test_players_always_watch_and_step_only_where_the_campaign_lets_them(cast):
    for name in ("table", "table-panel"):
        watching = look(cast.player, name, cast.party)
        assert ("You are watching" in words(watching), "data-do" in watching.text) == (True, False)
    assert walk(cast.player, cast.party, (2, 2)).status_code == 403
    settle(cast, players_step=True)
    assert walk(cast.rival, cast.party, (2, 2)).status_code == 404
    walk(cast.player, cast.party, (2, 2))
    assert fresh(cast.party).hex == (2, 2)


def test_a_step_shows_its_sum_and_what_each_has_left(cast):
    change(cast.gm, cast.sael, "rides", "", cast.mule.id)
    shown = words(walk(cast.gm, cast.party, (2, 2), (3, 2)))
    assert "Day 1 Turn 1: 6 days left after today" in shown
    assert "Ash 30 of 50 MP left Sael Riding Nutmeg" in shown
    assert "Ash: plains 10; 30 of 50 MP left" in shown
    assert "Today's trail: Home (1,2) → 2,2 → 3,2" in shown


def test_a_retry_makes_one_move(cast):
    for _ in range(2):
        answer = move(cast.gm, cast.party, "wait", revision=cast.party.revision)
    assert "just happened" in refusal(answer)
    assert fresh(cast.party).day == 1


@pytest.mark.parametrize(
    "typed",
    [{"do": "step", "to": to} for to in ("9,4", "1,2", "\0", "9" * 5000, "-1,2")]
    + [{"do": "camp"}, {"do": "undo"}, {"do": "fly"}, {"do": "wait", "revision": "x"}]
    + [{"do": "rest", "rest_every": days} for days in ("0", "9" * 30, "\0")],
)
def test_a_bad_move_is_refused(cast, typed):
    assert refusal(move(cast.gm, cast.party, **typed))
    assert not Entry.objects.exists()


def test_camp_and_undo(cast):
    walk(cast.gm, cast.party, (2, 2))
    assert "Day 2, dawn" in words(move(cast.gm, cast.party, "camp"))
    assert "Ash 40 of 50 MP left" in words(move(cast.gm, cast.party, "undo"))
    move(cast.gm, cast.party, "undo")
    assert (fresh(cast.party).hex, days_left(cast.party), len(hexes_known_to(cast.party))) == ((1, 2), 7, 7)


def test_the_rest_rule_holds(cast):
    move(cast.gm, cast.party, "rest", rest_every="1")
    walk(cast.gm, cast.party, (2, 2))
    move(cast.gm, cast.party, "camp")
    assert "Day 2: A rest day is due" in words(walk(cast.gm, cast.party, (3, 2)))
    assert fresh(cast.party).day == 3


def test_a_secret_barrier_halts_a_step_and_is_revealed_and_logged_once(cast):
    put(cast, 8, 0)
    assert "wall" not in look(cast.gm, "table", cast.party).text.partition('id="moves"')[2]
    first, again = (walk(cast.gm, cast.party, (9, 0)) for _ in range(2))
    assert "the wall cannot be passed" in words(first)
    assert 'aria-label="East: wall, plains"' in first.text
    assert "the wall cannot be passed" in refusal(again)
    assert (fresh(cast.party).hex, Entry.objects.filter(kind="table").count()) == ((8, 0), 1)


def test_a_secret_way_gives_no_benefit_until_it_is_known(cast):
    put(cast, 3, 2)
    walk(cast.gm, cast.party, (4, 2))
    assert "road" not in str(stories(cast.party)[-1])
    FogPage(cast, cast.party).tell(cast.map.secrets.get(kind="road"), "revealed")
    assert "by road" in words(walk(cast.gm, cast.party, (5, 2)))


def test_only_a_gm_has_the_key_to_this_hex_and_its_neighbours(cast):
    settle(cast, players_step=True)
    assert "Barrow" not in walk(cast.player, cast.party, (2, 2)).text
    page = look(cast.gm, "table", cast.party).text
    assert re.findall(r'class="hex-card[^>]*data-hex="(.*?)"', page) == [
        "2,2",
        "1,1",
        "2,1",
        "1,2",
        "3,2",
        "1,3",
        "2,3",
    ]
    assert "A wight." in page


def test_a_gm_counts_the_food_at_the_table(cast):
    settle(cast, has_supplies=True, players_step=True)
    stack, theirs = rations(cast.ash, 20), rations(cast.corvin, 5)
    assert move(cast.player, cast.party, "supply", item=stack.id, count="99").status_code == 403
    assert "whole number" in refusal(move(cast.gm, cast.party, "supply", item=stack.id, count="lots"))
    assert "no longer" in refusal(move(cast.gm, cast.party, "supply", item=theirs.id, count="1"))
    assert "Food for 4 more days" in words(move(cast.gm, cast.party, "supply", item=stack.id, count="8"))


def test_with_no_sight_a_player_learns_nothing_of_hexes_not_entered(cast):
    settle(cast, players_step=True, sight_radius=0)
    seen = []
    for rows in (("......", "......"), ("...~Mf", "s~Mhd~")):
        put(cast, 0, 0, add_map(cast.campaign, hexmap(*rows)))
        panel = walk(cast.player, cast.party, (1, 0), (2, 0))
        seen.append((words(panel), look(cast.player, "party-drawing", cast.party).content))
        move(cast.player, cast.party, "undo")
        move(cast.player, cast.party, "undo")
    assert seen[0] == seen[1]
    assert "E Unexplored" in seen[0][0]


def test_a_day_s_meals_are_eaten_as_it_begins(cast):
    settle(cast, has_supplies=True)
    rations(cast.ash, 20)
    wait(cast.gm, cast.party, 6)
    assert "Food for 3 more days" in words(walk(cast.gm, cast.party, (2, 2)))
    assert carried(cast.ash) == {"Rations": 6}
    assert "of food, and" not in words(move(cast.gm, cast.party, "camp"))
    assert carried(cast.ash) == {"Rations": 6}


def test_by_post_a_turn_ends_part_of_the_way_into_a_step(cast):
    settle(cast, is_by_post=True)
    put(cast, 0, 0, add_map(cast.campaign, hexmap("...", size="50 mi")))
    wait(cast.gm, cast.party, 6)
    assert "% of the way to 1,0" in words(walk(cast.gm, cast.party, (1, 0)))
    assert "used all its days" in refusal(walk(cast.gm, cast.party, (1, 0)))


def test_an_overloaded_party_is_told_so_and_can_still_wait(cast):
    give(cast.ash, "Anvil", load="500")
    assert "overloaded" in refusal(walk(cast.gm, cast.party, (2, 2)))
    assert "Day 2, dawn" in words(wait(cast.gm, cast.party, 1))


def test_a_long_log_costs_no_more_queries(cast):
    wait(cast.gm, cast.party, 1)
    few = [queries(cast.gm, name, cast.party) for name in ("table", "manage-party")]
    wait(cast.gm, cast.party, 12)
    assert [queries(cast.gm, name, cast.party) for name in ("table", "manage-party")] == few
