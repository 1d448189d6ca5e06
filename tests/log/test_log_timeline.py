import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from planner.core.map.hexes import Hex
from planner.services.parties import regrouping
from planner.services.turns import rewinding
from planner.services.turns.corrections import put_party
from tests.cast import as_user
from tests.log_desk import read, rewind, route_in, step, travel, url, write
from tests.play import settle


def test_a_new_party_has_an_empty_log(cast):
    page = read(cast.player, cast.party)
    assert "Nothing has happened yet" in page
    assert "It is now day 1" in page


@pytest.mark.parametrize("name", ["log", "log-timeline", "log-search"])
def test_only_members_and_gms_read_it(cast, name):
    def status(user):
        return as_user(user).get(url(name, cast.party)).status_code

    assert [status(user) for user in (cast.player, cast.gm, cast.rival, cast.stranger)] == [200, 200, 404, 404]
    settle(cast, parties_see_each_other=True)
    assert status(cast.rival) == 403


def test_a_turn_shows_its_days_and_all_that_was_said(cast):
    entry = travel(cast, (13, 1), message="East, <quickly>", delay=1, narration="It **rains**.")
    page = read(cast.player, cast.party)
    for part in (
        "Turn 1",
        "Day 1",
        "Delayed",
        "East, <quickly>",
        "It rains.",
        "delayed the party by 1 day",
        "planned:",
    ):
        assert part in page
    assert f"{entry.day_count} days 1 turn {entry.hex_count * 5} miles {entry.hex_count} hexes" in page
    assert "Rewind…" not in page
    assert "Rewind…" in read(cast.gm, cast.party)


def test_steps_at_the_table_read_as_one_day_and_an_undone_one_leaves_a_trace(cast):
    step(cast, 1, 3)
    step(cast, 0, 3)
    rewinding.undo_step(cast.party, cast.party.revision, cast.gm)
    step(cast, 1, 4)
    page = read(cast.player, cast.party)
    assert page.count("Day 1") == 1
    assert "10 miles plains ×2 · 1,3 1,4" in page
    assert "Undone: the step to 0,3." in page
    assert "2 hexes" in page
    rewind(cast)
    assert "Undone: 3 steps, by 1,3 0,3 1,4." in read(cast.player, cast.party)


def test_a_rewound_turn_leaves_only_what_people_wrote(cast):
    travel(cast, (3, 4), message="South!", narration="Wolves howl.")
    write(cast.player, cast.party, "Cold night", day=1)
    rewind(cast)
    answer = as_user(cast.player).get(url("log", cast.party))
    page = read(cast.player, cast.party)
    for part in ("South!", "Wolves howl.", "on Day 1 Rewound", "Cold night", "0 days 0 turns 0 miles"):
        assert part in page
    assert "plains" not in page
    assert route_in(answer)["trail"] == []


def test_after_a_merge_the_other_partys_days_carry_its_name_and_count_once(cast):
    travel(cast, nights=3)
    travel(cast, nights=2, party=cast.rivals)
    regrouping.merge_parties(cast.rivals, cast.party, cast.gm)
    page = read(cast.player, cast.party)
    assert "The Crows. Planned" in page
    assert "3 days 1 turn" in page


def test_the_trail_breaks_where_the_gm_moved_the_party(cast):
    step(cast, 1, 3)
    put_party(cast.party, cast.map, Hex(7, 4), cast.gm)
    step(cast, 7, 5)
    assert route_in(as_user(cast.player).get(url("log", cast.party)))["trail"] == [[[1, 2], [1, 3]], [[7, 4], [7, 5]]]


def test_paging_reaches_every_day_once_at_a_flat_cost(cast):
    def open_page(query=""):
        with CaptureQueriesContext(connection) as queries:
            return client.get(url("log", cast.party) + query).text, len(queries)

    client = as_user(cast.player)
    for _ in range(7):
        travel(cast, nights=7)
    _, few = open_page()
    for turn in range(7):
        travel(cast, nights=7)
        write(cast.teammate, cast.party, f"Week {turn}")
    page, many = open_page()
    assert many == few
    assert 'id="turn-1"' in open_page(re.search(r'href="([^"]*)">The start', page)[1])[0]
    pages = [page]
    while earlier := re.search(r'href="([^"]*)">Earlier turns', pages[-1]):
        pages.append(open_page(earlier[1])[0])
    assert len(pages) == 3
    weeks = re.findall(r'"number">Days (\d+)–(\d+)', "".join(pages))
    assert sorted(day for first, last in weeks for day in range(int(first), int(last) + 1)) == list(range(1, 99))


@pytest.mark.parametrize("to", ["x", "-1", "9" * 30, "\0", "0"])
def test_a_mangled_address_still_opens(cast, to):
    travel(cast, nights=1)
    assert "1 day" in read(cast.player, cast.party, "log-timeline", to=to, since="0001-01-01T00:00+23:00")
