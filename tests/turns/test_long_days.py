import re
from unittest.mock import patch

import pytest

from planner.core.travel.travel_mode import TravelMode
from planner.core.turns.timeline import whole_days
from planner.formats.maps.drawn import handout
from planner.formats.reports import FORMATS
from tests.cast import Cast
from tests.making import along, hexmap
from tests.parties.sheet_pages import look, refusal
from tests.play import order, resolve, settle
from tests.table_top import move, stories, walk, words

pytestmark = pytest.mark.django_db
TWELVE_HOURS = TravelMode(options={"hours": "12"})
ALL_FOUR = "Constitution saves for marching past 8 hours: DC 11, DC 12, DC 13, DC 14."


def setting_out(row="." * 16, **parts):
    """A hex takes two hours at a normal pace."""
    cast = Cast(hexmap(row, size="6 mi", **parts), (0, 0), (0, 0), "5e")
    settle(cast, has_fog=False)
    return cast


def go_on_for(cast, hours):
    return move(cast.gm, cast.party, "mode", hours=hours)


def saves(cast):
    days = whole_days(day for story in stories(cast.party) for day in story.days)
    return [re.findall(r"DC (\d+)", day.checks) for day in days]


def test_saves_are_shown_wherever_their_day_is():
    cast = setting_out()
    gm, party, plan = cast.gm, cast.party, {"to": "6,0", "hours": 12}
    order(party, gm, (6, 0), mode=TWELVE_HOURS)
    pages = [look(gm, "party", party, **plan), look(gm, "resolve-turn", party)]
    pages += [look(gm, "export-plan", party, format=key, **plan) for key in (*FORMATS, "print")]
    with patch.object(handout, "text", wraps=handout.text) as lettered:
        look(gm, "export-plan", party, file="handout", **plan)
    on_the_handout = [call.args[0] for call in lettered.call_args_list]
    assert (ALL_FOUR in on_the_handout, "Turn" in on_the_handout) == (True, False)
    resolve(party, gm)
    pages += [look(gm, "log", party), look(gm, "log-search", party, q="constitution")]
    pages += [look(gm, "export-log", party, format=key) for key in (*FORMATS, "print")]
    assert [page.request for page in pages if ALL_FOUR not in words(page).replace("\\", "")] == []


def test_the_table_calls_for_each_save_as_it_falls_due_and_the_log_joins_them():
    cast = setting_out()
    go_on_for(cast, 12)
    called = [re.findall(r"DC (\d+)", words(walk(cast.gm, cast.party, (column, 0)))) for column in range(1, 7)]
    assert called == [[], [], [], [], ["11", "12"], ["13", "14"]]
    assert ALL_FOUR in words(look(cast.gm, "log", cast.party))


@pytest.mark.parametrize("is_at_the_table", [False, True])
def test_hours_on_a_ferry_call_for_no_save(is_at_the_table):
    """The ferry takes three hours, which leaves nine for the land. The second day's march is short."""
    cast = setting_out(".=" + "." * 8, ways=[along("ferry", 0, 2)])
    if is_at_the_table:
        go_on_for(cast, 12)
        walk(cast.gm, cast.party, *((column, 0) for column in range(1, 10)))
    else:
        order(cast.party, cast.gm, (9, 0), mode=TWELVE_HOURS)
        resolve(cast.party, cast.gm)
    assert saves(cast) == [["11"], []]


def test_a_party_can_push_on_at_dusk_and_the_hours_spent_stay_spent():
    cast = setting_out()
    walk(cast.gm, cast.party, *((column, 0) for column in range(1, 5)))
    assert "2 h of 10 h left" in words(go_on_for(cast, 10))
    walk(cast.gm, cast.party, (5, 0))
    assert saves(cast) == [["11", "12"]]
    assert "already gone on for longer" in refusal(go_on_for(cast, 8))
    move(cast.gm, cast.party, "undo")
    assert "4 h of 10 h left" in words(move(cast.gm, cast.party, "undo"))
