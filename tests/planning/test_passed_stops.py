from urllib.parse import parse_qs

import pytest

from planner.core.map.hexes import Hex
from planner.queries.turns.judging import open_orders
from planner.services.turns import live_play, rewinding
from tests.cast import as_user
from tests.parties.sheet_pages import send
from tests.play import order, resolve

# Out to 4,5 and back: the goal is crossed on the way out.
OUT_AND_BACK = "via=4,5&to=2,5"


@pytest.fixture
def party(cast):
    cast.party.hex = Hex(1, 5)
    cast.party.save()
    return cast.party


def address(cast, query):
    cast.party.refresh_from_db()
    return as_user(cast.player).get(f"{cast.party.get_absolute_url()}?{query}").context["address"]


def stops(cast, query):
    question = parse_qs(address(cast, query))
    return question.get("via", []) + question.get("to", [])


def go(cast, steps):
    order(cast.party, cast.player, (4, 5), (2, 5))
    resolve(cast.party, cast.gm, stop_after_steps=steps)
    cast.party.refresh_from_db()


@pytest.mark.parametrize(
    ("steps", "ahead"), [(1, ["4,5", "2,5"]), (2, ["4,5", "2,5"]), (3, ["2,5"]), (4, ["2,5"]), (5, [])]
)
def test_stops_drop_out_as_they_are_passed_in_order(cast, party, steps, ahead):
    page = address(cast, OUT_AND_BACK)
    go(cast, steps)
    for query in (page, f"{page}&do=refresh", OUT_AND_BACK):
        assert stops(cast, query) == ahead


def test_a_stop_that_is_picked_again_stays_and_a_rewind_makes_it_unpassed(cast, party):
    page = address(cast, OUT_AND_BACK)
    go(cast, 4)
    assert stops(cast, address(cast, f"{page}&do=add-stop+4,5")) == ["4,5", "2,5"]
    rewinding.rewind(party, party.revision, cast.gm)
    assert stops(cast, page) == ["4,5", "2,5"]


def test_steps_at_the_table_pass_stops_too(cast, party):
    page = address(cast, "via=2,5&to=6,5")
    for column in (2, 3):
        party.refresh_from_db()
        live_play.step(party, party.revision, Hex(column, 5), cast.gm)
    assert stops(cast, page) == ["6,5"]


def test_send_orders_leaves_out_the_stops_that_were_passed(cast, party):
    page = address(cast, OUT_AND_BACK)
    go(cast, 4)
    send(cast.player, "send-orders", party, revision=party.revision, **parse_qs(page))
    assert [point.hex for point in open_orders(party).course] == [(3, 5), (2, 5)]
