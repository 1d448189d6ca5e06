import re

import pytest
from django.urls import reverse
from django.utils import timezone

from planner.models import Entry, Note, Orders
from planner.services.log.log_readers import mark_read
from planner.services.maps.map_setup import duplicate
from tests.cast import as_user
from tests.feed import OpenPage
from tests.leaks.test_roles import LISTED, addresses  # noqa: F401
from tests.log_desk import travel, write
from tests.play import order, settle

# Some pages that have no link of their own.
TABS = {"import-over-map": "Map", "generate-map": "Map", "edit-table": "Settings", "export-log": "Log"}


def tabs(html):
    """The attributes of each, by its text."""
    row = re.search(r'<nav class="tabs".*?</nav>', html, re.DOTALL)
    found = re.findall(r"<a ([^>]*)><span>(.*?)</span>", row[0]) if row else []
    return {text: dict(re.findall(r'([\w-]+)="([^"]*)"', attributes)) for attributes, text in found}


def told(page):
    return {kind for kind, words in page.ask().json()["news"].items() if words}


def opened(user, cast):
    return OpenPage(as_user(user), reverse("rules", args=[cast.campaign.id]))


@pytest.mark.one_database_is_enough
def test_every_page_of_a_campaign_marks_one_tab(cast, addresses):  # noqa: F811
    settle(cast, players_step=True)
    for user, role in ((cast.gm, "gm"), (cast.player, "player")):
        client, marked = as_user(user), {}
        for name in (name for name, (method, roles) in LISTED.items() if method == "GET" and role in roles):
            response = client.get(addresses[name])
            if response["Content-Type"].startswith("text/html") and (row := tabs(response.text)):
                marked[name] = [text for text, tab in row.items() if "aria-current" in tab]
        assert {name for name, texts in marked.items() if len(texts) != 1} <= {"leave-campaign"}
        assert marked["campaign"] == ["Play" if role == "gm" else "Map"]
        assert role != "gm" or all(marked[name] == [text] for name, text in TABS.items())


def test_the_tabs_lead_to_what_was_last_chosen_if_the_user_may_have_it(cast):
    copy, address = duplicate(cast.map, "Below"), reverse("rules", args=[cast.campaign.id])
    gm, player = as_user(cast.gm), as_user(cast.player)
    assert cast.map.id in tabs(gm.get(address).text)["Map"]["href"]
    gm.cookies["chosen"] = player.cookies["chosen"] = f"gone.{cast.rivals.id}.{copy.id}.{cast.party.id}"
    row = tabs(gm.get(address).text)
    assert cast.rivals.id in row["Log"]["href"]
    assert copy.id in row["Map"]["href"]
    assert cast.party.id in tabs(gm.get(reverse("sheets", args=[cast.party.id])).text)["Log"]["href"]
    seen = player.get(address).text
    assert cast.party.id in tabs(seen)["Log"]["href"]
    assert cast.rivals.id not in seen
    assert copy.id not in seen


def test_the_log_has_news_until_it_is_read_and_only_of_what_may_be_read(cast):
    page = opened(cast.player, cast)
    write(cast.teammate, cast.party, "Whisper", audience=Note.Audience.WRITER_AND_GMS)
    write(cast.rival, cast.rivals, "Ours")
    assert told(page) == set()
    settle(cast, parties_see_each_other=True)
    prying = opened(cast.player, cast)
    prying.url = prying.url.replace(cast.party.id, cast.rivals.id)
    assert told(prying) == set()
    write(cast.teammate, cast.party, "Hello")
    assert told(page) == {"log"}
    assert "title" in tabs(page.client.get(reverse("sheets", args=[cast.party.id])).text)["Log"]
    mark_read(cast.party, cast.player, timezone.now())
    assert told(opened(cast.player, cast)) == set()


def test_orders_and_encounters_are_a_gms_news_and_returned_orders_a_players(cast):
    travel(cast, nights=1)
    Entry.objects.update(awaits_gm=True)
    gm, player, rival = (opened(user, cast) for user in (cast.gm, cast.player, cast.rival))
    order(cast.party, cast.player, (3, 2))
    assert gm.ask().json()["news"]["play"] == "You have orders from 1 party. You have an encounter to tell."
    assert "play" not in told(player)
    Orders.objects.update(status=Orders.Status.RETURNED)
    Entry.objects.update(awaits_gm=False)
    settle(cast, has_supplies=True)
    assert ["play" in told(page) for page in (gm, player, rival)] == [False, True, False]
