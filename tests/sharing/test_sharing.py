"""Sharing a map, and what the campaign log, a card and a replay then show."""

import json
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models import Entry, Share, Visit
from planner.queries.fog.knowledge import knowledge_of, party_view
from planner.queries.sharing import campaign_log
from planner.services.day.lost import tell_it_is_lost
from planner.services.log.log_readers import make_link
from planner.services.log.notes import edit_note
from planner.services.log.visits import fill_in_visits
from planner.services.parties.expeditions import come_home, make_home, set_out
from planner.services.parties.management import create_party
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.sharing.shares import share_map
from tests.cast import Cast, as_user
from tests.day.straying import lose_the_way, play_with
from tests.feed import OpenPage
from tests.log_desk import read, rewind, step, travel, url, words, write
from tests.making import hexmap
from tests.parties.sheet_pages import fresh


def share(user, party, **typed):
    return as_user(user).post(url("share-map", party), {"with_log": "on", **typed}, follow=True)


def undo(cast, which):
    as_user(cast.gm).post(url("undo-share", which))


def knows(party, *at):
    return party_view(fresh(party)).map.is_known(Hex(*at))


def log(user, cast, **query):
    return read(user, cast.campaign, "campaign-log", **query)


def card(user, party, at):
    return read(user, party, "party-hex", at=at)


def trails(user, cast):
    page = as_user(user).get(url("campaign-log", cast.campaign)).text
    return {one["name"]: one["ways"] for one in json.loads(re.search(r'id="ways"[^>]*>(.*?)</script>', page)[1])}


def replay(user, party):
    return as_user(user).get(url("log-replay", party)).json()["days"]


def test_everyone_gets_the_ground_the_days_and_the_picked_notes_until_a_gm_undoes_it(cast):
    travel(cast, (3, 2), message="Our plan", narration="It rains.")
    picked, _ = (write(cast.teammate, cast.party, text, hex="1,2") for text in ("Good ale", "Unpicked"))
    private = write(cast.teammate, cast.party, "Whisper", audience="writer")
    page = OpenPage(as_user(cast.rival), url("campaign-log", cast.campaign))
    assert "Whisper" not in read(cast.gm, cast.party, "share-map")
    assert "can no longer be chosen" in words(share(cast.gm, cast.party, notes=[private.id]))
    assert "Nothing has been shared yet" in log(cast.rival, cast)

    assert "shared its map with everyone" in words(share(cast.player, cast.party, notes=[picked.id]))
    assert "shared already" in words(share(cast.player, cast.party, notes=[picked.id]))
    assert page.changed() == {"shared", "ground"}
    seen = log(cast.rival, cast)
    assert [text for text in ("Good ale", "It rains.", "Our plan", "Unpicked", "Whisper") if text in seen] == [
        "Good ale",
        "It rains.",
    ]
    assert trails(cast.rival, cast) == {"The Lanterns": [[[1, 2], [2, 2], [3, 2]]]}
    assert all(text in card(cast.rival, cast.rivals, "1,2") for text in ("Home", "Warm beds", "Good ale"))
    assert "Visited by The Lanterns on day 1." in card(cast.rival, cast.rivals, "3,2")
    assert not knowledge_of(cast.map, cast.rivals).has_visited(Hex(3, 2))
    make_link(cast.rivals)
    by_link = Client().get(reverse("shared-log-hex", args=[cast.rivals.log_link.token]) + "?at=1,2&at=3,2").text
    assert not re.search("Good ale|Lanterns", by_link)

    edit_note(cast.party, picked, picked.version, "Bad ale", "writer")
    assert page.changed() == {"shared"}
    assert " ale" not in log(cast.rival, cast) + card(cast.rival, cast.rivals, "1,2")
    undo(cast, Share.objects.get())
    assert (knows(cast.rivals, 3, 2), knows(cast.party, 3, 2)) == (False, True)
    assert "Lanterns" not in log(cast.rival, cast)


def test_a_share_with_one_party_goes_with_its_people_and_to_nobody_else(cast):
    third = create_party(cast.map, "The Owls", Hex(14, 0), cast.gm)
    travel(cast, (3, 2))
    assert "The Crows" not in read(cast.player, cast.party, "share-map")
    assert "can no longer be chosen" in words(share(cast.player, cast.party, to=cast.rivals.id))
    share(cast.gm, cast.party, to=third.id)
    assert (knows(third, 3, 2), knows(cast.rivals, 3, 2), "Lanterns" in log(cast.rival, cast)) == (True, False, False)
    merge_parties(third, cast.rivals, cast.gm)
    later, _ = split_party(cast.rivals, "The Rooks", [cast.corvin.id], cast.gm)
    assert "Visited by The Lanterns" in card(cast.rival, later, "3,2")
    assert "The Lanterns" in read(cast.rival, later, "share-map")
    undo(cast, Share.objects.get())
    assert not knows(later, 3, 2)


def test_a_rewind_takes_back_what_was_passed_on_and_later_travel_is_not_shared(cast):
    travel(cast, (3, 2))
    travel(cast, (7, 2), narration="Undone days")
    share(cast.player, cast.party)
    share(cast.gm, cast.rivals, to=cast.party.id)
    assert knows(cast.rivals, 7, 2)
    rewind(cast)
    travel(cast, (3, 5))
    assert [knows(cast.rivals, *at) for at in ((3, 2), (7, 2), (3, 5))] == [True, False, False]
    assert not knows(cast.party, 7, 2)
    assert not knowledge_of(cast.map, cast.rivals).has_visited(Hex(3, 2))
    assert "Undone days" not in log(cast.rival, cast)
    assert trails(cast.rival, cast) == {"The Lanterns": [[[1, 2], [2, 2], [3, 2]]]}


def test_what_a_party_shared_outlasts_it(cast):
    travel(cast, (3, 2))
    share(cast.player, cast.party)
    merge_parties(cast.party, create_party(cast.map, "The Owls", Hex(3, 2), cast.gm), cast.gm)
    assert "Visited by The Lanterns on day 1." in card(cast.rival, cast.rivals, "3,2")
    assert list(trails(cast.rival, cast)) == ["The Lanterns"]


def test_what_is_shared_with_home_goes_out_with_the_next_expedition(cast):
    home = make_home(cast.map, "The Inn", Hex(1, 2), cast.gm)
    travel(cast, (4, 2), (1, 2))
    come_home(cast.party, cast.party.revision, cast.gm)
    assert "shared its map with The Inn" in words(share(cast.player, cast.party, to=home.id))
    later = set_out(home, "The Owls", [cast.ash.id], cast.gm)
    assert "Visited by The Lanterns" in card(cast.player, later, "4,2")
    assert "Lanterns" not in log(cast.rival, cast)


def test_secret_ground_is_shared_only_where_it_was_entered(db):
    cast = Cast(hexmap(*["." * 16] * 6, secret_ground=[[2, 2], [3, 2]]))
    step(cast, 2, 2)
    share(cast.player, cast.party)
    assert (knows(cast.rivals, 2, 2), knows(cast.rivals, 3, 2)) == (True, False)


def test_a_lost_party_sees_its_share_as_usual_and_others_get_none_of_its_mistake(db):
    cast = Cast(hexmap(*["." * 14] * 12, size="6 miles"), (2, 6), (12, 10), "old-school")
    play_with(cast, "lost")
    lose_the_way(cast.party)
    step(cast, 3, 6)
    step(cast, 4, 6)
    believed, true = [[[2, 6], [3, 6], [4, 6]]], [[[2, 6], [2, 5], [3, 4]]]
    share(cast.player, cast.party, notes=[write(cast.player, cast.party, "A cairn", hex="4,6").id])
    own, theirs = log(cast.player, cast), log(cast.rival, cast)
    assert ("A cairn" in own, "To 4,6" in own, "lost" in own) == (True, True, False)
    assert not re.search("A cairn|4,6|lost", theirs)
    assert [trails(user, cast).get("The Lanterns") for user in (cast.player, cast.rival, cast.gm)] == [
        believed,
        None,
        true,
    ]
    assert [day["ways"] for day in replay(cast.player, cast.party)] == [believed]
    assert (knows(cast.rivals, 4, 6), knows(cast.rivals, 3, 4)) == (False, False)

    kept = list(Visit.objects.order_by("id").values_list("entry", "column", "row", "believed_column", "straying"))
    Visit.objects.all().delete()
    fill_in_visits(cast.campaign)
    assert (
        list(Visit.objects.order_by("id").values_list("entry", "column", "row", "believed_column", "straying")) == kept
    )

    tell_it_is_lost(cast.party, cast.party.revision, cast.gm)
    assert [day["ways"] for day in replay(cast.player, cast.party)] == [true]
    assert "The party was lost" in log(cast.rival, cast)
    assert trails(cast.rival, cast) == {"The Lanterns": [true[0][:2]]}
    share(cast.player, cast.party)
    assert trails(cast.rival, cast) == {"The Lanterns": true}
    assert "A cairn" not in card(cast.rival, cast.rivals, "4,6")


def test_the_log_is_paged_and_a_player_with_no_party_has_the_common_map(cast, monkeypatch):
    monkeypatch.setattr(campaign_log, "ITEMS_A_PAGE", 2)
    for number in range(3):
        travel(cast, (2 + number, 2), narration=f"Tale {number}")
    share_map(cast.party, None, cast.gm)
    cast.corvin.delete()
    assert [re.findall(r"Tale \d", log(cast.rival, cast, page=page)) for page in (1, 2)] == [
        ["Tale 0"],
        ["Tale 1", "Tale 2"],
    ]
    drawing = as_user(cast.rival).get(url("campaign-log-drawing", cast.campaign)).content
    assert (b"Home" in drawing, b"Farhold" in drawing, b"Barrow" in drawing) == (True, False, False)


def test_a_gms_card_names_everyone_and_a_replay_goes_day_by_day(cast):
    travel(cast, (2, 2), nights=2)
    travel(cast, nights=1, party=cast.rivals)
    assert "Visited by The Crows on day 1." in words(as_user(cast.gm).get(url("map-hex", cast.map), {"at": "12,5"}))
    make_link(cast.party)
    days = Client().get(reverse("shared-log-replay", args=[cast.party.log_link.token])).json()["days"]
    assert days == replay(cast.player, cast.party)
    assert [(day["text"].split(":")[0].split(",")[0], day["ways"]) for day in days][:2] == [
        ("Days 1–2", [[[1, 2]]]),
        ("Day 3", [[[1, 2], [2, 2]]]),
    ]


@pytest.mark.one_database_is_enough
def test_a_card_costs_the_same_after_years_elsewhere(cast):
    def work():
        """In steps of SQLite's machine."""
        client, steps = as_user(cast.player), []
        with CaptureQueriesContext(connection) as queries:
            connection.connection.set_progress_handler(lambda: steps.append(1), 10)
            assert "Visited by" in client.get(url("party-hex", cast.party), {"at": "2,2"}).text
            connection.connection.set_progress_handler(None, 0)
        return len(queries), len(steps)

    entry = travel(cast, (2, 2))
    work()
    young = work()
    copies = Entry.objects.bulk_create(
        Entry(campaign=cast.campaign, party=cast.party, map=cast.map, revision=0, turn=1, day=1, story=entry.story)
        for _ in range(500)
    )
    cast.party.entries.add(*copies)
    far = {"column": 9, "row": 3, "believed_column": 9, "believed_row": 3}
    Visit.objects.bulk_create(Visit(entry=one, map=cast.map, first_day=1, last_day=1, **far) for one in copies)
    old = work()
    assert old[0] == young[0]
    assert old[1] < young[1] * 1.1 + 5
