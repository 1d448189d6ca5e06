import json
import re
from html import unescape

import pytest
from django.urls import reverse

from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.rules.rows import remove
from planner.models import KnowledgeChange, SavedPlan
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.fog.knowledge import reveal
from planner.services.maps.adding import add_map
from planner.services.rules.amending import amend, rename_row
from tests.cast import as_user, vale


def page(user, party, query=""):
    return unescape(as_user(user).get(f"{party.get_absolute_url()}?{query}").text)


def route(text):
    return json.loads(re.search(r'<script id="route"[^>]*>(.*?)</script>', text)[1])


def test_a_players_front_page_plans_from_where_the_party_stands(cast):
    text = as_user(cast.player).get(cast.campaign.get_absolute_url() + "?from=9,0&to=2,2&leftover=carried").text
    assert 'name="from" value="Home" readonly' in text
    assert "1 day, 1 turn, 5 miles" in text
    assert "Ash: plains 10; 40 of 50 MP left" in text
    assert "is a guess" not in text


def test_unknown_ground_is_guessed_and_the_plan_says_how_much(cast):
    text = page(cast.player, cast.party, "to=5,2")
    assert "75% of this route is a guess: 3 of its 4 hexes" in text
    assert route(text)["guessed"] == [[3, 2], [4, 2], [5, 2]]
    assert "forest" not in text
    assert "True cost" not in text


def test_the_gm_sees_the_true_cost_beside_the_same_plan_and_changes_nothing(cast):
    changes = KnowledgeChange.objects.count()
    text = page(cast.gm, cast.party, "to=6,2")
    assert route(text) == route(page(cast.player, cast.party, "to=6,2"))
    assert "1 day, 1 turn, 25 miles" in text
    assert "(only GMs see this): 2 days, 1 turn, 25 miles." in text
    assert KnowledgeChange.objects.count() == changes


def test_a_secret_road_lowers_the_true_cost_only_once_it_is_known(cast):
    road = cast.map.secrets.get(kind="road")
    reveal(cast.map, cast.party, Knowledge(facts=frozenset([Fact.REVEALED.about(road.id)])), "Told", cast.gm)
    assert "(only GMs see this): 1 day, 1 turn, 25 miles." in page(cast.gm, cast.party, "to=6,2")


def test_the_true_cost_says_where_the_plan_would_halt(cast):
    assert "halts at 8,0, and cannot go on to 9,0: the wall" in page(cast.gm, cast.party, "via=8,0&to=9,0")


@pytest.mark.parametrize("name", ["Barrow", "Farhold"])
def test_an_unknown_place_is_no_place_until_it_is_rumoured(cast, name):
    assert f"There is no place “{name}”" in page(cast.player, cast.party, f"to={name}")
    place = cast.map.places.get(name=name)
    reveal(cast.map, cast.party, Knowledge(facts=frozenset([Fact.RUMOUR.about(place.id)])), "Told", cast.gm)
    assert route(page(cast.player, cast.party, f"to={name}"))["legs"][0][-1] == list(place.hex)


def test_an_old_link_to_the_gms_front_page_tries_its_route_on_the_whole_map(cast):
    client = as_user(cast.gm)
    text = client.get(cast.campaign.get_absolute_url() + "?to=Barrow", follow=True).text
    assert "Ash: plains 10" in text
    assert [party["name"] for party in route(text)["parties"]] == ["The Lanterns", "The Crows"]
    assert re.search(r'id="trial"[^>]* open', text)
    assert not re.search(r'id="trial"[^>]* open', client.get(reverse("campaign-map", args=[cast.map.id])).text)


def save(user, party, **fields):
    return unescape(as_user(user).post(party.get_absolute_url() + "plans/", {"plan_name": "East", **fields}).text)


def test_a_saved_plan_is_seen_by_the_party_and_deleted_by_its_author(cast):
    save(cast.player, cast.party, to="5,2", via="2,3", via_nights="2", avoid="3,2")
    plan = SavedPlan.objects.get()
    assert "?to=5,2&via=2,3&via_nights=2&avoid=3,2" in page(cast.teammate, cast.party)
    delete = f"{cast.party.get_absolute_url()}plans/{plan.id}/delete"
    assert as_user(cast.teammate).post(delete).status_code == 403
    assert "None yet" in as_user(cast.player).post(delete).text


def test_saving_never_overwrites_and_keeps_the_name_that_was_typed(cast):
    for _ in range(2):
        save(cast.player, cast.party, to="5,2")
    refused = save(cast.teammate, cast.party, to="6,2")
    assert "another plan of that name" in refused
    assert 'value="East"' in refused
    assert SavedPlan.objects.get().query == "to=5,2&boat=none"
    assert "Pick a goal first" in save(cast.player, cast.party)


def test_other_parties_are_shown_only_if_the_gm_allows_and_then_without_their_names_for_places(cast):
    save(cast.player, cast.party, to="Home", via="2,2")
    assert "Lanterns" not in page(cast.rival, cast.rivals)
    cast.campaign.parties_see_each_other = True
    cast.campaign.save()
    text = page(cast.rival, cast.rivals)
    assert route(text)["parties"] == [{"hex": [1, 2], "name": "The Lanterns"}]
    assert ">East<" in text
    assert "Home" not in text
    assert as_user(cast.rival).get(cast.party.get_absolute_url() + "drawing").status_code == 403


def test_a_gm_with_no_party_gets_the_sample_one_under_the_campaigns_names(cast):
    campaign = create_campaign("Bare", "arcadia", cast.gm)
    add_map(campaign, vale())
    for old, new in (("human", "man"), ("pony", "nag")):
        rename_row(campaign, "kinds", old, new, cast.gm)
    amend(campaign, cast.gm, lambda rules: remove(rules, "kinds", "elf", "dwarf"))
    shown = as_user(cast.gm).get(campaign.get_absolute_url() + "?from=1,2&to=3,2", follow=True).context
    assert [member["typed"].kind for member in shown["members"]] == ["man", "man", "dwarf", "nag"]
    assert shown["itinerary"]
