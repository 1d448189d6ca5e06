import json

import pytest
from django.urls import reverse

from planner.core.travel.travel_mode import Boat, TravelMode
from planner.formats.planning.itinerary_file import as_json, as_text
from planner.queries.turns.judging import open_orders
from planner.services.parties.regrouping import split_party
from tests.cast import Cast, as_user
from tests.making import along, hexmap, journey
from tests.parties.sheet_pages import fresh, look
from tests.play import resolve, settle
from tests.table_top import move, walk, words
from tests.turns.test_orders import front_page, planner, post

pytestmark = pytest.mark.django_db


def strait(width=14, **far_port):
    ports = [
        {"name": "Quay", "kind": "port", "hex": [1, 0]},
        {"name": "Haven", "kind": "port", "hex": [width + 2, 0], **far_port},
    ]
    return hexmap(".." + "~" * width + "..", places=ports)


def cast_on(the_map, game="arcadia"):
    cast = Cast(the_map, (0, 0), (0, 0), game)
    cast.mule.delete()
    settle(cast, has_fog=False)
    return cast


def test_an_itinerary_says_where_the_party_boards_and_lands():
    planned = journey(strait(), mode=TravelMode(Boat.SHIP))
    text, data = as_text(planned, with_sums=False), json.loads(as_json(planned))
    assert "plains, boards the ship at Quay (1,0), sea by ship ×9, 50 miles. Night afloat: 10,0" in text
    assert "lands at Haven (16,0), plains, 35 miles. Camp: 17,0" in text
    assert [(one["kind"], one["hex"]) for one in data["transfers"]] == [("board", [1, 0]), ("land", [16, 0])]
    assert [day["afloat"] for day in data["itinerary"]] == [True, False]


def test_a_step_that_is_quicker_on_foot_is_not_by_ferry():
    rules = journey(hexmap("..")).costs.ground.rules
    slow = rules.model_copy(update={"ferry_range": rules.upstream_range})
    the_map = hexmap("..", ways=[along("ferry", 0, 1)])
    assert "plains by ferry" in as_text(journey(the_map), with_sums=True)
    assert "ferry" not in as_text(journey(the_map, rules=slow), with_sums=True)


def test_a_party_afloat_keeps_its_ship_in_its_planner_its_orders_and_a_split():
    cast = cast_on(strait())
    assert "A ship would open a way" in planner(cast.player, cast.party, "to=Haven")
    assert post(cast.player, "send-orders", cast.party, to="Haven", boat="ship") == ""
    assert "To Haven (16,0), with a ship" in front_page(cast)
    assert "True cost:</b> 2 days" in front_page(cast)
    resolve(cast.party, cast.gm, stop_after_days=1)
    assert open_orders(cast.party).mode.boat is Boat.SHIP
    assert "lands at Haven" in planner(cast.player, cast.party, "to=Haven")
    assert "no route" in planner(cast.player, cast.party, "to=Haven&boat=none")
    assert ", afloat" in words(look(cast.player, "log", cast.party))
    assert split_party(cast.party, "Gulls", [cast.sael.id], cast.gm)[0].mode.boat is Boat.SHIP


def test_a_secret_port_is_no_help():
    cast = cast_on(strait(1, secret=True))
    assert "needs a port on each shore" in planner(cast.player, cast.party, "to=3,0&boat=ship")
    move(cast.gm, cast.party, "mode", boat="ship")
    assert "only at a port" in words(walk(cast.gm, cast.party, (1, 0), (2, 0), (3, 0)))
    assert fresh(cast.party).hex == (2, 0)


@pytest.mark.parametrize(("boat", "is_found"), [("", True), ("canoe", False)])
def test_a_secret_stream_is_found_only_by_wading(boat, is_found):
    stream = {"kind": "stream", "between": [[0, 0], [1, 0]], "secret": True}
    cast = cast_on(hexmap("ss", rivers=[{"hexes": [[0, 0], [1, 0]]}], barriers=[stream]))
    move(cast.gm, cast.party, "mode", boat=boat)
    assert ("A hidden stream" in words(walk(cast.gm, cast.party, (1, 0)))) == is_found


def test_undoing_a_landing_gives_the_boat_back():
    cast = cast_on(strait(1))
    move(cast.gm, cast.party, "mode", boat="ship")
    walk(cast.gm, cast.party, (1, 0), (2, 0), (3, 0))
    move(cast.gm, cast.party, "mode", boat="")
    assert "afloat at 2,0" in words(move(cast.gm, cast.party, "undo"))
    assert fresh(cast.party).mode.boat is Boat.SHIP


def test_the_table_counts_rogue_planet_in_hours_at_the_chosen_gait():
    cast = cast_on(hexmap("...", size="5 km"), "rogue-planet")
    move(cast.gm, cast.party, "mode", gait="jog")
    said = words(walk(cast.gm, cast.party, (1, 0)))
    # 5,000 m at 2 m a second, with a rest of a minute at half of the checks, which fall every 10 minutes.
    assert "Ash: jog, 20 m a combat turn, plains 100%: 2500 s, rests +5% = 2625 s (44 min)" in said
    assert "7 h 16 min of 8 h left" in said
    assert fresh(cast.party).options == {"gait": "jog"}


@pytest.mark.parametrize(("typed", "why"), [({"boat": "raft"}, "raft"), ({"gait": "jog"}, "no use for")])
def test_means_that_the_game_lacks_are_refused(cast, typed, why):
    assert why in words(move(cast.gm, cast.party, "mode", **typed))
    assert fresh(cast.party).mode == TravelMode()


def test_a_saved_plan_keeps_its_boat():
    cast = cast_on(strait())
    as_user(cast.player).post(
        reverse("save-plan", args=[cast.party.id]), {"to": "Haven", "boat": "ship", "plan_name": "Over"}
    )
    assert "lands at Haven" in planner(cast.teammate, cast.party, cast.party.plans.get().query)
