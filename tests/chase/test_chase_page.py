import json
import re
from decimal import Decimal
from html import unescape

import pytest
from django.http import QueryDict
from django.test import Client
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models import Membership, Role
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from tests.cast import as_user, vale

pytestmark = pytest.mark.django_db


def press(page, command, **typed):
    query = QueryDict(page.context["address"]).copy()
    for key, value in {"do": command, **typed}.items():
        query.setlist(key.replace("_", "-"), value if isinstance(value, list) else [value])
    return page.client.get(f"{page.request['PATH_INFO']}?{query.urlencode()}", follow=True)


def words(page):
    return unescape(page.content.decode())


@pytest.fixture
def example():
    return Client().get(reverse("chase"))


@pytest.fixture
def party(cast):
    campaign = create_campaign("Rogue", "rogue-planet", cast.gm)
    Membership.objects.create(campaign=campaign, user=cast.player, role=Role.PLAYER)
    party = create_party(add_map(campaign, vale()), "Survey", Hex(1, 2), cast.gm)
    sheet = add_sheet(party, "<i>*Ann*", "person", cast.player, cast.player)
    sheet.items.create(name="Power cell", count=2, load=Decimal("12.125"))
    return party


def test_a_seed_replays_whether_played_by_turns_or_at_once(example):
    page = press(example, "start", seed="fox")
    at_once = press(page, "finish")
    while not page.context["play"].is_over:
        page = press(page, "next")
    assert page.context["rows"] == at_once.context["rows"]
    assert press(press(example, "start", seed="owl"), "finish").context["rows"] != page.context["rows"]


def test_the_players_type_their_rolls_and_can_take_them_back(example):
    page = press(press(example, "start", dice="hand"), "finish")
    assert "Vesna: stamina 13" in words(page)
    assert "Raider's roll must be from 1 to 20" in words(press(page, "roll", roll_0_0="3", roll_1_0="21"))
    half_done = press(page, "roll", roll_0_0="0", roll_1_0="4")
    assert [check.name for check in half_done.context["play"].awaited] == ["Vesna"]
    page = press(page, "roll", roll_0_0="13", roll_1_0="13", turn="6")
    assert "Vesna rolls 13 against stamina 13: passes." in words(page)
    assert "Raider rolls 13 against stamina 12: fails, and presses on at a walk." in words(page)
    assert "Vesna: stamina 13" in words(press(press(page, "undo"), "next"))


def test_a_passenger_keeps_their_seat_as_others_come_and_go(example):
    page = press(press(example, "add chasing vehicle"), "add fleeing character", rides=["", "2", ""])
    page = press(page, "remove 0")
    assert [(one.mover.name, one.mover.rides) for one in page.context["play"].terms.entrants] == [
        ("Runner 1", None),
        ("Raider", "Vehicle 1"),
        ("Vehicle 1", None),
    ]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"load": ["1", "1"]}, "more than the load of 1 kg"),
        ({"items": ["Rope", ""]}, "needs its weight"),
        ({"stamina": ["x", "1"]}, "The stamina of Vesna"),
        ({"kind": ["yak", "person"]}, "no kind “yak”"),
        ({"ground": ["ice", "ice", ""]}, "must end in a stretch of ground"),
        ({"side": ["chasing", "chasing"]}, "Nobody is fleeing"),
        ({"rides": ["0", ""]}, "Vesna has 0 seats"),
        ({"escape": "1"}, "must be greater"),
        ({"start": ["1"]}, "link is damaged"),
    ],
)
def test_what_cannot_be_run_is_refused_and_stays_to_be_mended(example, typed, message):
    page = press(example, "start", **typed)
    assert message in page.context["refusal"]
    assert 'value="Raider"' in words(page)


def at_turn_three(example, **typed):
    page = press(example, "start", seed="fox", escape="500", **typed)
    return press(press(press(page, "next"), "next", drop_0="1"), "next")


def places(page):
    return {one["mover"].name: one["at"] for one in page.context["standings"]}


@pytest.mark.parametrize(
    "changed",
    [
        {"load": ["60", "0"]},
        {"start": ["5", "0"]},
        {"catch": "99"},
        {"ground": ["ice", "ice", "plains"]},
        {"seed": "owl", "dice": "hand"},
    ],
)
def test_a_change_of_set_up_leaves_the_turns_that_were_played(example, changed):
    before = at_turn_three(example)
    after = press(press(before, "edit"), "start", **changed)
    assert (after.context["rows"], places(after)) == (before.context["rows"], places(before))
    assert press(after, "next").context["rows"][1:] == before.context["rows"]


def test_a_change_counts_from_now_on_and_what_was_dropped_stays_dropped(example):
    before = at_turn_three(example)
    items = ["Rope 1\nCarapace armour 20\nLaser carbine 2.5", ""]
    page = press(press(press(before, "edit"), "start", load=["25.5", "0"], items=items), "next")
    unchanged = press(before, "next")
    assert places(page)["Vesna"] == places(unchanged)["Vesna"]
    assert places(page)["Raider"] != places(unchanged)["Raider"]
    assert [item.name for item in page.context["standings"][0]["items"].values()] == ["Rope", "Carapace armour"]
    assert places(press(press(press(page, "undo"), "undo"), "next"))["Raider"] != places(before)["Raider"]


def test_runners_join_and_leave_a_chase_that_is_under_way(example):
    before = at_turn_three(example)
    page = press(press(press(before, "edit"), "add fleeing character"), "start")
    assert page.context["headline"] == before.context["headline"]
    assert places(page) == places(before) | {"Runner 1": places(before)["Vesna"]}
    alone, joined = before, page
    for _ in range(3):
        alone, joined = press(alone, "next"), press(joined, "next")
    assert places(alone).items() <= places(joined).items()
    assert set(alone.context["rows"][0]["events"]) <= set(joined.context["rows"][0]["events"])

    page = press(press(press(press(joined, "edit"), "remove 0"), "start"), "next")
    assert list(places(page)) == ["Runner 1", "Raider"]
    assert "Vesna leaves the chase." in words(page)
    assert page.context["rows"][1:] == joined.context["rows"]
    assert "Runner 1" in words(press(page, "odds"))
    assert places(press(page, "again")) == {"Runner 1": "100 m", "Raider": "0 m"}


def test_a_link_with_no_keys_and_no_past_goes_on_from_its_turn(example):
    before = at_turn_three(example)
    old = re.sub("&(key|joins|past)=[^&]*", "", before.context["address"])
    assert example.client.get(f"/chase/?{old}").context["rows"] == before.context["rows"]
    opened = example.client.get(f"/chase/?{old.replace('show=play', 'show=setup')}")
    assert places(press(opened, "start", load=["60", "0"])) == places(before)


def test_numbers_are_read_as_people_type_them(example):
    page = press(press(example, "start", dice="hand", load=["25,5", "26"], body=["", "0,125"], escape="0900"), "finish")
    assert page.context["play"].terms.entrants[1].mover.figures.get("body") == Decimal("0.125")
    assert "Vesna rolls 5 against" in words(press(page, "roll", roll_0_0="05", roll_1_0="05", turn="6"))
    assert "Write 1200, or else 1.200" in press(example, "start", load=["1,200", "0"]).context["refusal"]


def test_a_campaigns_chase_has_its_sheets_and_its_rules(cast, party):
    rules = json.loads(party.campaign.rules)
    rules["categories"]["jog"]["metres"] = 33
    party.campaign.rules = json.dumps(rules)
    party.campaign.save()
    client, address = as_user(cast.player), reverse("party-chase", args=[party.id])
    assert address in words(client.get(party.get_absolute_url()))
    assert "/chase/" not in words(client.get(cast.party.get_absolute_url()))
    page = press(press(client.get(address), "start"), "next")
    assert "at 133 m" in words(page)
    assert "drops Power cell (x2) (24.25 kg)" in words(press(page, "next", drop_0="0"))


def test_a_finished_chase_is_posted_once(cast, party):
    def post(user, page):
        return as_user(user).post(reverse("post-chase", args=[party.id]), dict(QueryDict(page.context["address"])))

    page = press(as_user(cast.player).get(reverse("party-chase", args=[party.id])), "start")
    post(cast.player, page)
    assert not party.notes.exists()
    page = press(page, "finish")
    for user in (cast.player, cast.player, cast.gm):
        posted = post(user, page)
    assert party.notes.count() == 1
    assert "Posted: see the log" in words(page.client.get(posted.url))
    assert "&lt;i&gt;*Ann* reaches the end" in page.client.get(reverse("log", args=[party.id])).content.decode()
