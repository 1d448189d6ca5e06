"""The planner in games that count miles a day."""

import re
from html import unescape

import pytest
from django.urls import reverse

from planner import builtin
from planner.core.travel.travel_mode import TravelMode
from planner.models import Orders
from planner.services.parties.regrouping import split_party
from tests.cast import Cast, as_user
from tests.parties.sheet_pages import fresh, give, look, send
from tests.play import order, resolve
from tests.table_top import correct, move, words

pytestmark = pytest.mark.django_db

TRIP = "from=Eastgate&to=Saltmere"


def advice(client, query):
    return words(client.get(f"/?{TRIP}&{query}&do=savings"))


def chosen(response, key):
    return re.search(rf'<select id="{key}".*?<option value="([^"]*)"[^>]* selected', response.text, re.DOTALL)[1]


def test_every_game_is_offered_and_the_last_one_chosen_is_remembered(client):
    assert all(f'href="?game={game}"' in client.get("/").text for game in builtin.GAMES)
    client.get("/?game=old-school")
    assert client.get("/").url == client.get("/?utm_source=forum").url == "/?game=old-school"
    for old_link in (TRIP, "name=Bryn&kind=dwarf"):
        assert "MP a day" in client.get(f"/?{old_link}").text
    assert client.get("/").url == "/?game=old-school"
    client.get("/?game=arcadia")
    assert "MP a day" in client.get("/").text


def test_a_remembered_game_that_is_gone_is_passed_over(client):
    client.cookies["game"] = "gone"
    assert "MP a day" in client.get("/").text


def test_a_game_is_credited(client):
    assert "System Reference Document 5.2" in client.get("/?game=5e").text
    assert 'class="credit"' not in client.get("/?game=old-school").text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("game=5e&name=A&kind=character&strength=8&load=41", "41 of 120 lb"),
        ("game=5e&name=A&kind=character&exhaustion=3", "a speed of 15, so the party goes at a slow pace at most"),
        ("game=5e&name=A&kind=character&speed=25&exhaustion=5", "so A cannot walk"),
        ("game=5e", "It carries, and is no quicker"),
        ("game=5e&pace=fast", "Canoe Pace Slow Normal Fast The party goes at a fast pace, at disadvantage on Perc"),
        ("game=old-school&name=A&kind=character&load=650", "12 miles a day Drop 50 coins to go 18 miles a day."),
        ("game=old-school&name=A&kind=character&load=500&own_speed=12", "9 miles a day Drop 100 coins to go 12"),
        ("game=custom&name=A&kind=character&own_speed=20", "20 miles a day"),
    ],
)
def test_the_panel_says_what_follows_from_the_figures(client, query, said):
    assert said in words(client.get(f"/?{query}"))


def test_seldom_needed_figures_are_folded_until_one_is_set(client):
    assert '"seldom" open' not in client.get("/?game=5e").text
    assert '"seldom" open' in client.get("/?game=5e&name=A&kind=character&body=90").text


def test_advice_offers_a_pace_and_no_mounts_to_a_party_that_they_would_not_speed(client):
    said = advice(client, "game=5e")
    assert "Nobody is slower than the rest" in said
    assert re.search(r"A fast pace saves \d+ days?, at disadvantage on Perception", said)
    assert "riding" not in said
    assert "no quicker than going on foot" in said


def test_a_plan_comes_with_its_advice(client):
    assert "do=savings" in client.get("/?game=5e").text


def test_only_the_exhausted_are_advised_to_ride(client):
    said = advice(client, "game=5e&name=A&kind=character&exhaustion=3&name=B&kind=character&exhaustion=0")
    assert "A riding saves" in said
    assert "B rides" not in said


def test_a_seat_that_would_not_bear_its_rider_is_passed_over(client):
    party = "name=A&kind=character&exhaustion=3&load=100&name=M&kind=mule&exhaustion=&load=400"
    assert "A rides Mule 1" in advice(client, f"game=5e&{party}")


def test_advice_counts_whole_coins(client):
    assert "A: 50 coins less saves" in advice(client, "game=old-school&name=A&kind=character&load=650")


def test_with_loads_off_what_an_animal_carried_is_handed_over_unweighed():
    cast = Cast(game="custom")
    cart = send(cast.gm, "add-sheet", cast.party, name="Dray", kind="cart") and cast.party.sheets.get(name="Dray")
    give(cart, "Tent", load="20")
    said = words(look(cast.player, "party", cast.party, to="15,0", do="savings"))
    assert "Dray hands 1 × Tent to Ash." in said


@pytest.mark.parametrize(
    ("game", "key", "value"), [("5e", "pace", "fast"), ("5e", "hours", "10"), ("old-school", "forced_march", "yes")]
)
def test_a_choice_lasts_through_orders_plans_a_rewind_and_a_split(game, key, value):
    cast = Cast(game=game)
    party, client = cast.party, as_user(cast.player)
    planner, question = reverse("party", args=[party.id]), {"to": "7,4", key: value}
    assert chosen(client.get(planner, {"to": "7,4", "do": f"option {key} {value}"}), key) == value

    send(cast.player, "save-plan", party, plan_name="East", **question)
    assert chosen(client.get(f"{planner}?{party.plans.get().query}"), key) == value
    assert f"{key}={value}" in unescape(look(cast.player, "export-plan", party, **question).text)

    send(cast.player, "send-orders", party, revision=fresh(party).revision, **question)
    assert f"{key}={value}" in client.get(planner).context["question"]
    resolve(party, cast.gm)
    assert chosen(look(cast.gm, "table", party), key) == value
    correct(cast.gm, "rewind", party)
    assert Orders.objects.get().options == {key: value}

    resolve(party, cast.gm)
    scouts, _ = split_party(fresh(party), "Scouts", [cast.sael.id], cast.gm)
    assert chosen(look(cast.teammate, "party", scouts), key) == value


def test_orders_that_outlast_a_turn_carry_on_at_their_pace():
    cast = Cast(game="5e")
    order(cast.party, cast.player, (7, 4), mode=TravelMode(options={"pace": "slow"}))
    resolve(cast.party, cast.gm, stop_after_days=1)
    send(cast.player, "send-orders-again", cast.party, revision=fresh(cast.party).revision)
    assert Orders.objects.get().options == {"pace": "slow"}


def test_the_table_shows_the_effect_of_a_pace():
    cast = Cast(game="5e")
    assert "at a slow pace, at advantage on Perception" in words(move(cast.gm, cast.party, "mode", pace="slow"))
