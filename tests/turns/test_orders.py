import re
from html import unescape

import pytest
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.core.turns.calendar import Calendar, Month
from planner.formats.packed import to_json
from planner.queries.turns.judging import open_orders
from planner.services.rules.amending import set_value
from planner.services.turns.corrections import put_party
from tests.cast import as_user
from tests.log_desk import read
from tests.play import order, resolve, settle


def post(user, name, party, **fields):
    party.refresh_from_db()
    return unescape(as_user(user).post(reverse(name, args=[party.id]), {"revision": party.revision, **fields}).text)


def planner(user, party, query=""):
    return unescape(as_user(user).get(f"{party.get_absolute_url()}?{query}").text)


def front_page(cast):
    return unescape(as_user(cast.gm).get(cast.campaign.get_absolute_url()).text)


def test_orders_reach_the_front_page_with_their_true_cost(cast):
    assert post(cast.player, "send-orders", cast.party, from_nights=1, to="6,2", to_nights=2, message="Quietly.") == ""
    assert "Stay 1 day, then to 6,2 for 2 nights" in planner(cast.teammate, cast.party)
    for expected in ("Planned: 3 days", "True cost:</b> 4 days", "Quietly.", "Resolve turn"):
        assert expected in front_page(cast)
    assert "Orders from 1 party" in as_user(cast.gm).get(reverse("home")).text


def test_a_gms_orders_are_routed_on_what_the_party_knows(cast):
    post(cast.player, "send-orders", cast.party, to="7,2")
    theirs = open_orders(cast.party).course
    post(cast.gm, "send-orders", cast.party, to="7,2")
    assert (open_orders(cast.party).course, open_orders(cast.party).author) == (theirs, cast.gm)
    assert "no place “Barrow”" in post(cast.gm, "send-orders", cast.party, to="Barrow")


@pytest.mark.parametrize(("is_by_post", "stay"), [(False, "Stay 1 day."), (True, "Stay 7 days.")])
def test_a_message_alone_is_a_stay_but_leaves_waiting_orders_their_route(cast, is_by_post, stay):
    settle(cast, is_by_post=is_by_post)
    assert "no plan to send" in post(cast.player, "send-orders", cast.party, via="2,2", via_nights="", message="Hm.")
    assert post(cast.player, "send-orders", cast.party, message="We listen.") == ""
    assert stay in planner(cast.teammate, cast.party)
    post(cast.player, "send-orders", cast.party, to="3,2", keeps_message="on")
    post(cast.teammate, "send-orders", cast.party, message="And hurry.", keeps_message="on")
    orders = open_orders(cast.party)
    assert (orders.course[-1].hex, orders.message) == ((3, 2), "We listen.\n\nAnd hurry.")


def test_a_players_page_leads_with_the_last_turn_until_they_have_seen_it(cast):
    assert "What happened" not in planner(cast.player, cast.party)
    for nights, narration in ((7, "Crows."), (1, "*Wolves.*")):
        order(cast.party, cast.player, nights=nights)
        resolve(cast.party, cast.gm, narration=narration)
    lead = planner(cast.player, cast.party).partition('id="standing"')[0]
    for expected in ("What happened", "<em>Wolves.</em>", "Day 8", "The log has more"):
        assert expected in lead
    assert "Crows." not in lead
    assert "Planned, in all" not in lead
    assert "What happened" not in planner(cast.gm, cast.party) + planner(cast.rival, cast.rivals)

    post(cast.player, "log-read", cast.party, since=re.search('name="since" value="(.*?)"', lead)[1])
    assert "What happened" not in planner(cast.player, cast.party)
    assert "Wolves." in planner(cast.teammate, cast.party)


def test_orders_can_be_a_stay_alone_but_not_nothing(cast):
    assert "no plan to send" in post(cast.player, "send-orders", cast.party)
    assert "go nowhere" in post(cast.player, "send-orders", cast.party, to="Home")
    post(cast.player, "send-orders", cast.party, from_nights=9)
    assert resolve(cast.party, cast.gm).day_count == 7
    assert "Stay 2 days" in planner(cast.player, cast.party)


def test_an_earlier_message_goes_with_new_orders_only_where_it_is_shown_and_ticked(cast):
    post(cast.player, "send-orders", cast.party, to="3,2", message="Quietly.")
    assert "Keep the earlier message: “Quietly.”" in planner(cast.teammate, cast.party)
    post(cast.teammate, "send-orders", cast.party, to="4,4", message="And fast.", keeps_message="on")
    assert open_orders(cast.party).message == "Quietly.\n\nAnd fast."
    put_party(cast.party, cast.map, Hex(1, 3), cast.gm)
    assert "Keep the earlier message" not in planner(cast.player, cast.party)
    post(cast.player, "send-orders", cast.party, to="5,5")
    assert open_orders(cast.party).message == ""
    assert "These orders were replaced. The orders Quietly." in read(cast.player, cast.party)


def test_changing_keeps_the_message_and_withdrawing_clears_the_front_page(cast):
    post(cast.player, "send-orders", cast.party, to="3,2", message="Quietly.")
    post(cast.teammate, "send-orders", cast.party, to="2,3", keeps_message="on")
    assert (open_orders(cast.party).course[-1].hex, open_orders(cast.party).message) == ((2, 3), "Quietly.")
    post(cast.player, "withdraw-orders", cast.party)
    assert "Resolve turn" not in front_page(cast)


def test_nobody_replaces_orders_that_they_have_not_seen(cast):
    post(cast.player, "send-orders", cast.party, to="3,2")
    assert "just happened" in post(cast.teammate, "send-orders", cast.party, to="2,3", revision=0)
    assert open_orders(cast.party).author == cast.player


def test_the_gm_replies_or_returns_them(cast):
    order(cast.party, cast.player, (3, 2))
    post(cast.gm, "answer-orders", cast.party, reply="Are you sure?")
    assert "Are you sure?" in planner(cast.player, cast.party)
    post(cast.gm, "answer-orders", cast.party, reply="Not that way.", returns=1)
    assert "The GM returned the orders" in planner(cast.player, cast.party)
    assert "Resolve turn" not in front_page(cast)
    post(cast.player, "send-orders-again", cast.party)
    assert "Resolve turn" in front_page(cast)


def test_the_gms_reply_outlasts_a_change_and_reaches_the_log(cast):
    order(cast.party, cast.player, (3, 2))
    post(cast.gm, "answer-orders", cast.party, reply="The ford is high.")
    post(cast.player, "send-orders", cast.party, to="2,3")
    assert "The ford is high." in planner(cast.teammate, cast.party)
    assert resolve(cast.party, cast.gm).story["reply"] == "The ford is high."


def test_the_empty_choice_of_rests_says_what_the_rules_ask(cast):
    assert "No rests" in planner(cast.player, cast.party)
    set_value(cast.campaign, ("rest_every",), "", "3", cast.gm)
    assert 'placeholder="3, by the rules"' in planner(cast.player, cast.party)
    table = as_user(cast.gm).get(reverse("table", args=[cast.party.id])).text
    assert re.findall(r"<option[^>]*>After (.*?)<", table) == [
        "3 days, by the rules",
        "1 day of travel",
        "2 days of travel",
    ]


def test_a_plan_has_its_date_and_warns_when_supplies_run_out(cast):
    cast.ash.items.create(name="Bread", count=5, load="0.1", supply="food")
    cast.mule.items.create(name="Oats", count=9, load="0.1", supply="fodder")
    assert "runs out" not in planner(cast.player, cast.party, "to=3,2&to_nights=4")
    settle(cast, has_supplies=True, calendar=to_json(Calendar((Month("Thaw", 30),), first_year=1204)))
    text = planner(cast.player, cast.party, "from_nights=1&to=3,2&to_nights=4")
    assert "Arrives on day 2 (2 Thaw 1204)." in text
    assert "The food lasts for only 2 days, and runs out on day 3 (3 Thaw 1204)." in text
    assert "fodder runs out" not in text


def test_the_part_that_shows_orders_can_be_fetched_alone(cast):
    address = reverse("standing", args=[cast.party.id])
    order(cast.party, cast.teammate, (3, 2))
    assert "To 3,2" in as_user(cast.player).get(address).text
