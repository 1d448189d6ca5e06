"""The display link, and pointing on it."""

import json
import re

import pytest
from django.test import Client
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models import Membership, Role
from planner.queries.day.settings import true_hex
from planner.services.campaigns import members
from planner.services.parties.regrouping import merge_parties, split_party
from tests.cast import Cast, as_user
from tests.day.straying import lose_the_way, play_with
from tests.day_sheet import load, press, rolled_cast
from tests.feed import OpenPage
from tests.log_desk import write
from tests.making import hexmap
from tests.parties.sheet_pages import fresh, look, refusal, send
from tests.play import order, resolve
from tests.table_top import move, walk, words


def link_to(cast, party=None):
    return re.search(r'href="(/display/.*?)"', send(cast.gm, "make-display-link", party or cast.party).text)[1]


def scene(page):
    return json.loads(re.search(r'<script id="scene"[^>]*>(.*?)</script>', page.text)[1])


def works(link):
    return Client().get(link).status_code == 200


def test_it_follows_the_day_and_what_the_gm_tells(db):
    cast = rolled_cast()
    load(cast.party, 1, "check", 1)
    link = link_to(cast)
    tv = OpenPage(Client(), link)
    walk(cast.gm, cast.party, (2, 2))
    move(cast.gm, cast.party, "camp")
    assert "log" in tv.changed()
    assert "Day 2, dawn" in words(Client().get(link))
    assert "Yesterday’s weather Clear skies." in words(Client().get(link))
    assert "display-told" not in Client().get(link).text
    press(cast.gm, look(cast.gm, "table", cast.party).text, 1, "encounter", "tell", words="Eyes <b>in</b> the dark.")
    assert tv.changed() == {"log"}
    assert "Eyes &lt;b&gt;in&lt;/b&gt; the dark." in Client().get(link).text


def test_it_holds_nothing_private_even_in_a_gms_own_browser(cast):
    order(cast.party, cast.player, (3, 4), message="We mean to cheat")
    resolve(cast.party, cast.gm, narration="Rain all week")
    write(cast.gm, cast.party, "Ambush", audience="gms")
    link, gm = link_to(cast), as_user(cast.gm)
    gm.post(reverse("remove-member", args=[cast.campaign.id, cast.rival.memberships.get().id]))
    page = gm.get(link)
    assert "Rain all week" in page.text
    assert page.text == Client().get(link).text
    assert not re.search(r"cheat|Ambush|\b[0-9a-f]{16}\b", page.text)
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert gm.get(link + "drawing").content == look(cast.player, "party-drawing", cast.party).content
    assert link not in look(cast.player, "table", cast.party).text


def test_revoking_switches_it_off_for_good(cast):
    link = link_to(cast)
    assert link_to(cast) == link
    send(cast.gm, "revoke-display-link", cast.party)
    assert link_to(cast) != link
    assert [Client().get(link + rest).status_code for rest in ("", "feed", "drawing", "picture")] == [404] * 4
    assert "This display is switched off" in Client().get(link).text


@pytest.mark.parametrize("loss", ["left", "split off", "stepped down"])
def test_whoever_leaves_loses_it(cast, loss):
    if loss == "stepped down":
        Membership.objects.filter(user=cast.rival).update(role=Role.GM)
    ours, theirs = link_to(cast), link_to(cast, cast.rivals)
    if loss == "left":
        members.leave(cast.player.memberships.get())
    elif loss == "split off":
        assert (
            "The display link of The Lanterns is revoked." in split_party(cast.party, "Far", [cast.ash.id], cast.gm)[1]
        )
    else:
        address = reverse("change-role", args=[cast.campaign.id, cast.rival.memberships.get().id])
        as_user(cast.gm).post(address, {"role": "player"})
    assert (works(ours), works(theirs)) == (False, True)


def test_both_links_outlast_a_merge_and_are_revoked_together(cast):
    links = link_to(cast), link_to(cast, cast.rivals)
    merge_parties(cast.rivals, cast.party, cast.gm)
    assert all("The Lanterns, at" in Client().get(link).text for link in links)
    send(cast.gm, "revoke-display-link", cast.party)
    assert not any(map(works, links))


def test_pointing_shows_a_hex_and_nothing_of_it_until_the_party_moves(cast):
    link = link_to(cast)
    tv, phone = OpenPage(Client(), link), OpenPage(as_user(cast.player), reverse("table", args=[cast.party.id]))
    unpointed = Client().get(link)
    assert move(cast.player, cast.party, "point", at="9,4").status_code == 403
    assert "off the map" in refusal(move(cast.gm, cast.party, "point", at="99,4"))
    move(cast.gm, cast.party, "point", at="9,4")
    assert tv.changed() == phone.changed() == {"pointer"}
    assert scene(look(cast.player, "table", cast.party))["pointer"] == [9, 4]
    assert scene(Client().get(link)) == scene(unpointed) | {"pointer": [9, 4]}
    assert Client().get(link).text.partition("<header")[2] == unpointed.text.partition("<header")[2]
    for end in (lambda: move(cast.gm, cast.party, "unpoint"), lambda: walk(cast.gm, cast.party, (2, 2))):
        move(cast.gm, cast.party, "point", at="9,4")
        end()
        assert scene(Client().get(link))["pointer"] is None


def test_for_a_lost_party_the_pointer_falls_where_it_believes(db):
    places = [{"name": "Goldhall", "hex": [12, 12], "rumour": True}]
    cast = Cast(hexmap(*["f" * 13] * 13, size="6 miles", places=places), Hex(6, 6), (1, 1), "old-school")
    play_with(cast, "lost")
    lose_the_way(cast.party)
    walk(cast.gm, cast.party, (7, 6), (8, 6))
    link, really = link_to(cast), true_hex(fresh(cast.party))
    assert (really, scene(Client().get(link))["here"]) == ((7, 4), [8, 6])
    # Its own hex, unseen ground ahead, ground that it knew before, and a place that it had heard of.
    for true, believed in ((really, [8, 6]), ((8, 2), [10, 6]), ((5, 6), [5, 6]), ((12, 12), [12, 12])):
        assert scene(move(cast.gm, cast.party, "point", at="{},{}".format(*true)))["pointer"] == list(true)
        assert scene(Client().get(link))["pointer"] == believed
    assert "beyond the edge" in refusal(move(cast.gm, cast.party, "point", at="0,0"))
    assert 'aria-label="East: forest, really NE"' in look(cast.gm, "table", cast.party).text
    send(cast.gm, "tell-lost", cast.party, revision=fresh(cast.party).revision)
    assert "finds that it is lost" in words(Client().get(link))
    assert scene(Client().get(link)) | {"trail": None} == {"here": [7, 4], "pointer": None, "trail": None}
