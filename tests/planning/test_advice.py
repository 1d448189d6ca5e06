import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from django.db import transaction
from django.urls import reverse

from planner.queries.turns.judging import open_orders
from tests.cast import Cast, as_user
from tests.making import hexmap
from tests.parties.sheet_pages import carried, give, send
from tests.play import settle
from tests.rogue_crew import Crew

HTMX = {"HX-Request": "true"}
GOAL = "to=21,4"


@pytest.fixture
def cast(db):
    cast = Cast(hexmap(*["." * 22] * 9), start=(0, 4))
    settle(cast, has_fog=False)
    give(cast.ash, "Anvil", 1, "4.9")
    give(cast.ash, "Brick", 10, "0.5")
    return cast


def ask(client, path, query):
    return unescape(client.get(f"{path}?{query}", headers=HTMX).text)


def days(page):
    return int(re.search(r'class="summary">(\d+) day', page)[1])


def path_on(page):
    return json.loads(re.search(r'id="route"[^>]*>(.*?)</script>', page)[1])["legs"][0]


def offers(cast, user):
    """By its headline, the days that each piece of advice promises, and its button's value, if it has one."""
    page, found = ask(as_user(user), cast.party.get_absolute_url(), f"{GOAL}&do=savings"), {}
    for item in page.split("<li>")[1:]:
        offer = re.search(r'name="offer" value="(.*?)"', item)
        found[re.search("<b>(.*?) saves", item)[1]] = int(re.search(r"\((\d+) day", item)[1]), offer and offer[1]
    return found


def planned(cast, query=GOAL):
    return ask(as_user(cast.player), cast.party.get_absolute_url(), query)


@pytest.mark.parametrize("query", ["", "game=rogue-planet"])
def test_on_the_public_planner_each_click_gives_the_days_promised(client, query):
    page = ask(client, "/", f"{query}&do=savings")
    promises = re.findall(r'\((\d+) days? in all\).*?data-do="(.*?)"', page, re.DOTALL)
    assert promises
    for promised, command in promises:
        assert days(ask(client, "/", f"{query}&do={command}")) == int(promised)


@pytest.mark.parametrize("headline", ["Ash: 0.81 ENC less", "Sharing the load", "Everyone riding"])
def test_following_advice_edits_the_sheets_once_and_gives_the_days_promised(cast, headline):
    promised, offer = offers(cast, cast.gm)[headline]
    before = cast.ash.changes.count()
    assert promised < days(planned(cast))
    assert send(cast.gm, "follow-advice", cast.party, offer=offer).text == "Done."
    after = carried(cast.ash), cast.party.sheets.count()
    assert "was not applied" in send(cast.gm, "follow-advice", cast.party, offer=offer).text
    assert (carried(cast.ash), cast.party.sheets.count()) == after
    assert days(planned(cast)) == promised
    assert cast.ash.changes.count() > before


def test_in_rogue_planet_too_following_advice_gives_the_days_promised(db):
    crew = Crew()
    give(crew.okoro, "Ore", 8, "5.125")
    path, client = crew.party.get_absolute_url(), as_user(crew.gm)
    page = ask(client, path, "to=19,23&do=savings")
    promises = re.findall(r'\((\d+) days? in all\)(?:(?!</li>).)*?name="offer" value="(.*?)"', page, re.DOTALL)
    assert len(promises) >= 2
    for promised, offer in promises:
        with transaction.atomic():
            assert days(ask(client, path, "to=19,23")) > int(promised)
            assert send(crew.gm, "follow-advice", crew.party, offer=offer).text == "Done."
            assert days(ask(client, path, "to=19,23")) == int(promised)
            transaction.set_rollback(True)


@pytest.mark.parametrize(
    ("nth", "told"), [(0, "Ash hands 2 × Brick (1 ENC) to Nutmeg."), (1, "Ash leaves behind 2 × Brick (1 ENC).")]
)
def test_an_overloaded_party_is_told_what_to_hand_over_or_drop(cast, nth, told):
    give(cast.ash, "Stone", 1, "1.1")
    assert "do=savings" in planned(cast)
    assert "Ash is overloaded by 1 ENC" in planned(cast)
    item = planned(cast, f"{GOAL}&do=savings").split("<li>")[1 + nth]
    assert told in item
    send(cast.player, "follow-advice", cast.party, offer=re.search(r'name="offer" value="(.*?)"', item)[1])
    assert days(planned(cast))
    assert carried(cast.ash) == {"Anvil": 1, "Brick": 8, "Stone": 1}


def test_no_more_is_handed_over_than_is_needed(db):
    crew = Crew()
    give(crew.okoro, "Ore", 3, "40.5")
    page = ask(as_user(crew.player), crew.party.get_absolute_url(), "do=savings")
    assert "Okoro hands 1 × Carapace armour (20 kg) to Vesna." in page


def test_an_overloaded_vehicle_is_relieved_of_its_passengers_gear_but_not_of_their_bodies(client):
    party = "game=rogue-planet&name=Ilse&kind=person&load=30&rides=1&name=Scarab&kind=bike&load=&rides=&do=savings"
    page = ask(client, "/", f"{party}&body=700&body=")
    assert "Ilse: 10 kg less" in page
    assert days(ask(client, "/", f"{party}&body=700&body=&do=" + re.search(r'data-do="(.*?)"', page)[1]))
    assert "Someone must get down" in ask(client, "/", f"{party}&body=721&body=")


def test_the_items_to_drop_are_named_and_only_those_go(cast):
    assert "Ash leaves behind 2 × Brick (1 ENC)." in planned(cast, f"{GOAL}&do=savings")
    send(cast.player, "follow-advice", cast.party, offer=offers(cast, cast.player)["Ash: 0.81 ENC less"][1])
    assert carried(cast.ash) == {"Anvil": 1, "Brick": 8}


def test_an_animal_that_is_left_behind_hands_over_all_that_it_carried(db):
    cast = Cast(hexmap(*["." + "f" * 21] * 9), start=(0, 4))
    settle(cast, has_fog=False)
    send(cast.player, "change-sheet", cast.mule, field="kind", seen="mule", value="horse")
    give(cast.mule, "Letter", 1, "0")
    give(cast.mule, "Tent", 1, "1.5")
    cast.ash.delete()
    promised, offer = offers(cast, cast.teammate)["Leaving Nutmeg behind"]
    send(cast.teammate, "follow-advice", cast.party, offer=offer)
    assert (list(cast.party.sheets.all()), carried(cast.sael)) == ([cast.sael], {"Letter": 1, "Tent": 1})
    assert days(ask(as_user(cast.teammate), cast.party.get_absolute_url(), GOAL)) == promised


def test_advice_that_is_stale_mangled_or_for_anothers_sheet_changes_nothing(cast):
    offer = offers(cast, cast.player)["Sharing the load"][1]
    assert offers(cast, cast.teammate)["Sharing the load"][1] is None
    assert "only its player or a GM" in send(cast.teammate, "follow-advice", cast.party, offer=offer).text
    assert "could not be read" in send(cast.player, "follow-advice", cast.party, offer=offer[1:]).text
    give(cast.mule, "Tent")
    assert "was not applied" in send(cast.player, "follow-advice", cast.party, offer=offer).text
    assert carried(cast.ash) == {"Anvil": 1, "Brick": 10}


def test_a_chosen_route_survives_a_reload_a_saved_plan_an_export_and_orders(cast):
    page = planned(cast, f"{GOAL}&do=alternatives")
    chosen = json.loads(re.search(r'id="other-routes"[^>]*>(.*?)</script>', page)[1])[0]["hexes"]
    query = f"{GOAL}&route=" + re.search(r'data-do="route (.*?)"', page)[1]
    assert path_on(planned(cast, query)) == chosen != path_on(planned(cast))

    send(cast.player, "save-plan", cast.party, plan_name="Round", **dict(parse_qsl(query)))
    assert path_on(planned(cast, cast.party.plans.get().query)) == chosen

    export = as_user(cast.player).get(f"{reverse('export-plan', args=[cast.party.id])}?{query}&format=text").text
    assert f"{5 * (len(chosen) - 1)} miles" in export

    send(cast.player, "send-orders", cast.party, revision=cast.party.revision, **dict(parse_qsl(query)))
    assert [list(point.hex) for point in open_orders(cast.party).course] == chosen
    whole = unescape(as_user(cast.player).get(cast.party.get_absolute_url()).text)
    assert path_on(planned(cast, re.search(r'\?([^"]*)">Change', whole)[1])) == chosen


def test_a_chosen_route_gives_way_when_it_cannot_be_followed(cast):
    straight = f"route=0,4_{'0' * 21}"
    assert "route that was chosen." in planned(cast, f"{GOAL}&{straight}")
    for query in (f"{straight}&avoid=5,4", "route=nonsense"):
        page = planned(cast, f"{GOAL}&{query}")
        assert "cannot be followed" in page
        assert 'name="route"' not in page
    assert "chosen" not in planned(cast, f"to=9,1&{straight}")


def test_reverse_goes_back_by_the_chosen_route(client):
    route = re.search(r'data-do="route (.*?)"', ask(client, "/", "do=alternatives"))[1]
    back = ask(client, "/", f"route={route}&do=reverse")
    assert "This is the route that was chosen." in back
    assert path_on(back) == path_on(ask(client, "/", f"route={route}"))[::-1]


def test_advice_that_was_applied_already_says_so(client):
    command = re.search(r'data-do="(follow .*?)"', ask(client, "/", "do=savings"))[1]
    applied = client.get(f"/?do={command}").context["address"]
    again = client.get(f"/?{applied}&do={command}")
    assert "it was not applied" in again.text
    assert again.context["address"] == applied


def test_another_route_is_named_for_a_place_that_only_it_passes(client):
    assert re.findall('data-route="(.*?)"', ask(client, "/", "do=alternatives")) == ["By Southstrand"]
