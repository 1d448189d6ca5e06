import pytest

from planner.core.turns.calendar import Calendar, Month
from planner.formats.packed import to_json
from planner.models import Campaign, Entry
from tests.parties.sheet_pages import carried, fresh, give, look, refusal
from tests.play import order, resolve, settle
from tests.table_top import correct, days_left, move, rations, stories, wait, walk, words


@pytest.mark.parametrize("name", ["put-party", "correct-date", "correct-supply", "grant-days"])
def test_each_is_logged_once_with_its_reason_and_is_for_a_gm(cast, name):
    typed = {"map": cast.map.id, "at": "3,3", "day": 9, "item": rations(cast.ash, 1).id, "count": 4, "days": 2}
    typed |= {"reason": "A fairy ring.", "revision": 0}
    assert correct(cast.player, name, cast.party, **typed).status_code == 403
    for _ in range(2):
        correct(cast.gm, name, cast.party, **typed)
    assert [story.narration for story in stories(cast.party)] == ["A fairy ring."]


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("correct-date", {"day": 0}),
        ("correct-date", {"day": 10**12}),
        ("correct-date", {"day": 3, "reason": "\0"}),
        ("grant-days", {"days": -1}),
        ("correct-supply", {"item": "\0", "count": 1}),
    ],
)
def test_bad_input_is_refused(cast, name, typed):
    assert refusal(correct(cast.gm, name, cast.party, **typed))
    assert not Entry.objects.exists()


def test_only_the_partys_own_supplies_can_be_set(cast):
    for item in (rations(cast.corvin, 1), give(cast.ash, "Rope")):
        assert refusal(correct(cast.gm, "correct-supply", cast.party, item=item.id, count=9))
    correct(cast.gm, "correct-supply", cast.party, item=rations(cast.sael, 1).id, count=9)
    assert carried(cast.sael) == {"Rations": 9}


def test_a_date_ends_the_day_and_shows_in_the_calendar(cast):
    Campaign.objects.update(calendar=to_json(Calendar((Month("<Thaw>", 30),))))
    walk(cast.gm, cast.party, (2, 2))
    correct(cast.gm, "correct-date", cast.party, day=2)
    assert days_left(cast.party) == 6
    for name, row in (("manage-party", cast.party), ("parties", cast.campaign)):
        assert "Day 2 (2 <Thaw> 1)" in words(look(cast.gm, name, row))
    assert "dawn of day 2 <Thaw> 1 Reason" in words(look(cast.gm, "manage-party", cast.party))
    assert look(cast.gm, "name-date", cast.party, day="35").text == "5 &lt;Thaw&gt; 2"


def test_a_grant_lengthens_a_turn(cast):
    correct(cast.gm, "grant-days", cast.party, days=3)
    order(cast.party, cast.player, nights=20)
    assert resolve(cast.party, cast.gm).day_count == 10


def test_by_post_a_grant_reopens_a_spent_turn(cast):
    settle(cast, is_by_post=True)
    assert "used all its days" in refusal(wait(cast.gm, cast.party, 8))
    correct(cast.gm, "grant-days", cast.party, days=1)
    assert not refusal(move(cast.gm, cast.party, "wait"))
    assert (fresh(cast.party).turn, fresh(cast.party).day) == (1, 8)
