import re

from django.test import Client

from planner.models import LogLink
from planner.services.turns import orders
from tests.cast import as_user
from tests.log_desk import read, travel, url, words, write
from tests.play import order, resolve


def make(cast):
    as_user(cast.player).post(url("make-log-link", cast.party))
    return LogLink.objects.get().get_absolute_url()


def test_it_shows_the_log_and_known_map_and_nothing_more(cast):
    travel(cast, (3, 4))
    write(cast.player, cast.party, "For all")
    write(cast.player, cast.party, "Whisper", audience="writer", hex="1,2")
    write(cast.gm, cast.party, "Ambush", audience="gms")
    link = make(cast)
    for answer in (Client().get(link), Client().get(link + "timeline"), as_user(cast.gm).get(link)):
        assert "Day 1" in words(answer)
        assert "For all" in answer.text
        assert not re.search(r"Whisper|Ambush|<form|[Ee]xport|\b[0-9a-f]{16}\b", answer.text)
        assert "noindex" in answer.headers["X-Robots-Tag"]
        assert answer.headers["Referrer-Policy"] == "no-referrer"
    assert Client().get(link + "drawing").content == as_user(cast.player).get(url("party-drawing", cast.party)).content


def test_it_leaves_out_what_the_party_and_its_gm_said_to_each_other(cast):
    order(cast.party, cast.player, (3, 4), message="We mean to cheat")
    orders.answer(cast.party, cast.party.revision, "So do they", returns=False)
    resolve(cast.party, cast.gm, narration="Rain all week")
    link, said = make(cast), ("We mean to cheat", "So do they", "Rain all week")
    assert all(text in read(cast.teammate, cast.party) for text in said)
    for page in (Client().get(link), Client().get(link + "timeline"), as_user(cast.gm).get(link)):
        assert [text in page.text for text in said] == [False, False, True]


def test_every_member_sees_the_one_link(cast):
    link = make(cast)
    assert make(cast) == link
    assert link in as_user(cast.teammate).get(url("log", cast.party)).text


def test_revoking_closes_it_for_good(cast):
    old = make(cast)
    assert as_user(cast.rival).post(url("revoke-log-link", cast.party)).status_code == 404
    as_user(cast.teammate).post(url("revoke-log-link", cast.party))
    assert as_user(cast.rival).post(url("make-log-link", cast.party)).status_code == 404
    assert make(cast) != old
    assert [Client().get(old + rest).status_code for rest in ("", "feed", "timeline", "drawing")] == [404] * 4
