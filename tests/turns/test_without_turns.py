import re
from decimal import Decimal

import pytest

from planner.formats.reports import FORMATS
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import open_orders
from planner.services.log.notes import note_day
from planner.services.turns.rewinding import rewind
from tests.cast import Cast
from tests.making import hexmap
from tests.parties.sheet_pages import carried, fresh, look, refusal, send
from tests.play import order, resolve, settle
from tests.table_top import correct, rations, state_of, wait, walk, words

pytestmark = pytest.mark.django_db
# The button has one name in every game.
OF_TURNS = re.compile(r"(?<!Resolve )\bturns?\b(?!\")|days? left", re.I)


def on_the_plain(game="5e"):
    """Four hexes take a day."""
    cast = Cast(hexmap("." * 60, "." * 60, size="6 mi"), (0, 0), (0, 1), game)
    settle(cast, has_fog=False, has_supplies=True)
    return cast


def save(cast, **typed):
    send(cast.gm, "campaign-settings", cast.campaign, part="turns", **typed)
    cast.party.refresh_from_db()
    return rules_of(fresh(cast.campaign)).has_turns


def is_offered(cast):
    return "Play in weekly turns" in words(look(cast.gm, "campaign-settings", cast.campaign))


@pytest.mark.parametrize(
    ("game", "at_first"), [("rogue-planet", True), ("5e", False), ("old-school", False), ("custom", False)]
)
def test_a_gm_switches_turns_where_the_week_is_a_house_value(game, at_first):
    cast = on_the_plain(game)
    assert (rules_of(cast.campaign).has_turns, is_offered(cast)) == (at_first, True)
    assert [save(cast, has_turns="on"), save(cast)] == [True, False]


def test_the_books_week_cannot_be_switched_off(cast):
    settle(cast, has_turns=False)
    assert (is_offered(cast), save(cast)) == (False, True)


def test_play_by_post_brings_turns_and_leaves_them_on():
    cast = on_the_plain()
    assert (save(cast, is_by_post="on"), is_offered(cast)) == (True, False)
    assert (save(cast), is_offered(cast)) == (True, True)


def test_no_page_or_export_speaks_of_turns():
    cast = on_the_plain()
    party, gm = cast.party, cast.gm
    for _ in range(7):
        order(party, gm, nights=7)
        resolve(party, gm)
    order(party, gm, (40, 0))

    def pages():
        plan = {"to": "40,0"}
        yield look(gm, "party", party, reach="2t", **plan)
        yield look(gm, "party", party, reach="2t", do="reach")
        yield look(gm, "campaign", cast.campaign)
        yield look(gm, "log-search", party, q="stay")
        yield from (look(gm, name, party) for name in ("resolve-turn", "table", "manage-party", "log"))
        for key in (*FORMATS, "print"):
            yield look(gm, "export-log", party, format=key)
            yield look(gm, "export-log", party, format=key, turn=2)
            yield look(gm, "export-plan", party, format=key, **plan)

    for page in pages():
        assert not OF_TURNS.findall(words(page)), page.request
        assert '"endsTurn": true' not in page.text
    assert "Days 43–49" in words(look(gm, "log", party))
    assert "Days 1–7" in words(look(gm, "log", party, to=1))
    assert "in 14 days" in words(look(gm, "party", party, reach="2t", do="reach"))
    assert "without weekly turns" in refusal(correct(gm, "grant-days", party, days=2))
    save(cast, has_turns="on")
    assert [page.request for page in pages() if not OF_TURNS.search(words(page))] == []


def test_orders_run_to_their_end_and_are_rewound_whole():
    cast = on_the_plain()
    rations(cast.ash, 30)
    note_day(cast.party, 1, "We set out.", "party", cast.player)
    order(cast.party, cast.gm, (40, 0))
    start = state_of(cast.party)
    resolve(cast.party, cast.gm, delay=9)
    assert (cast.party.hex, cast.party.day, open_orders(cast.party)) == ((40, 0), 19, None)
    assert re.search("Days 1–19 .*Day 1 .*We set out.* Day 2 ", words(look(cast.gm, "log", cast.party)))
    assert "Travel up to day 19" in words(look(cast.gm, "fog-history", cast.map, party=cast.party.id))
    rewind(cast.party, cast.party.revision, cast.gm)
    assert state_of(cast.party) == start


def test_switching_back_and_forth_loses_no_day():
    cast = on_the_plain()
    days = []
    for typed in ({}, {"has_turns": "on"}, {}):
        save(cast, **typed)
        order(cast.party, cast.gm, nights=10)
        days.append(resolve(cast.party, cast.gm).day_count)
    assert days == [10, 7, 10]
    stays = re.findall(r"\bDays (\S+) At", words(look(cast.gm, "log", cast.party)))
    assert stays == ["18–27", "11–17", "1–10"]


def test_meals_at_the_table_weigh_until_a_week_is_over():
    cast = on_the_plain()
    rations(cast.ash, 30)
    walk(cast.gm, cast.party, (1, 0))
    assert (carried(cast.ash), fresh(cast.ash).eaten_load) == ({"Rations": 28}, Decimal("0.02"))
    page = words(look(cast.player, "sheets", cast.party))
    assert "Loads are settled every 7 days" in page
    assert not OF_TURNS.search(page)
    wait(cast.gm, cast.party, 8)
    assert (carried(cast.ash), fresh(cast.ash).eaten_load) == ({"Rations": 12}, Decimal("0.04"))
