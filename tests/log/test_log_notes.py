import json
import re

import pytest
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.formats.prose import to_html
from planner.models import Note
from planner.services.maps.adding import add_map
from planner.services.turns.corrections import put_party
from tests.cast import as_user, vale
from tests.log_desk import HTMX, post_note, read, route_in, travel, url, words, write
from tests.play import settle
from tests.post_desk import hidden


def edit(user, party, note, text, version=1):
    typed = {"text": text, "audience": "party", "version": version}
    return as_user(user).post(url("edit-note", party, note), typed, headers=HTMX)


def test_a_note_stands_under_its_day(cast):
    travel(cast, nights=3)
    write(cast.player, cast.party, "Fished", day=2)
    assert write(cast.player, cast.party, "Slept").day == 3
    page = read(cast.teammate, cast.party)
    assert page.index("Day 2") < page.index("Fished") < page.index("Day 3") < page.index("Slept")


def test_a_note_on_the_coming_day_joins_it_in_the_next_turn(cast):
    travel(cast, nights=7)
    write(cast.player, cast.party, "Tomorrow", day=8)
    assert "on Day 8" in read(cast.player, cast.party)
    travel(cast, nights=2)
    page = read(cast.player, cast.party)
    assert page.index("Days 8–9") < page.index("on Day 8") < page.index("Tomorrow") < page.index("Turn 1")


def test_a_hex_note_shows_on_its_own_map_only(cast):
    def on_the_map():
        return route_in(as_user(cast.teammate).get(url("log", cast.party)))["notes"]

    write(cast.player, cast.party, "Good ale", hex="home")
    write(cast.player, cast.party, "I stole a mug", hex="1,2", audience="writer")
    assert on_the_map() == [{"hex": [1, 2], "text": "Good ale"}]
    put_party(cast.party, add_map(cast.campaign, vale()), Hex(1, 2), cast.gm)
    assert on_the_map() == []
    assert "on Home (1,2), of another map" in read(cast.teammate, cast.party)


def test_private_notes_reach_only_their_readers(cast):
    write(cast.player, cast.party, "Whisper", audience="writer")
    write(cast.gm, cast.party, "Ambush", audience="gms")
    pages = [read(user, cast.party) for user in (cast.gm, cast.player, cast.teammate)]
    assert [("Whisper" in page, "Ambush" in page) for page in pages] == [(True, True), (True, False), (False, False)]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"text": " \0"}, "Write something"),
        ({"text": "x" * 10_001}, "at most 10000"),
        ({"day": 5}, "no day 5"),
        ({"day": "9" * 30}, "less than"),
        ({"hex": ""}, "Pick it on the map"),
        ({"hex": "99,99"}, "off the map"),
        ({"hex": "Barrow"}, "There is no place"),
        ({"audience": "gms"}, "valid choice"),
    ],
)
def test_a_bad_note_is_refused(cast, fields, why):
    assert why in words(post_note(cast.player, cast.party, **{"text": "Hello", **fields}))
    assert not Note.objects.exists()


def test_outsiders_and_archived_campaigns_take_no_notes(cast):
    assert post_note(cast.rival, cast.party, "Boo").status_code == 404
    settle(cast, is_archived=True)
    assert post_note(cast.player, cast.party, "Late").status_code == 403


def test_a_double_click_posts_once(cast):
    once = hidden(as_user(cast.player).get(url("log", cast.party)).text)["once"]
    assert write(cast.player, cast.party, "Once", once=once) == write(cast.player, cast.party, "Once", once=once)


def test_the_same_words_written_again_are_another_note(cast):
    once = "first"
    for text in ("Yes.", "No?", "Yes.", "Yes."):
        once = json.loads(post_note(cast.player, cast.party, text, once=once)["HX-Trigger"])["log:written"]["once"]
    assert read(cast.teammate, cast.party).count("Yes.") == 3


def test_only_the_writer_edits(cast):
    note = write(cast.player, cast.party, "Frist")
    assert [edit(user, cast.party, note, "Mine").status_code for user in (cast.teammate, cast.gm)] == [403, 403]
    assert edit(cast.rival, cast.rivals, note, "Mine").status_code == 404
    assert [edit(cast.player, cast.party, note, "First").status_code for _ in range(2)] == [204, 204]
    assert "edited New First" in read(cast.teammate, cast.party)


def test_an_edit_from_a_stale_tab_shows_both_wordings_first(cast):
    note = write(cast.player, cast.party, "One")
    edit(cast.player, cast.party, note, "From the phone")
    answer = edit(cast.player, cast.party, note, "From the laptop")
    assert "From the phone" in answer.text
    assert "From the laptop" in answer.text
    assert 'name="version" value="2"' in answer.text
    assert Note.objects.get().text == "From the phone"


def test_the_writer_or_a_gm_deletes(cast):
    def delete(user, note):
        return as_user(user).post(url("delete-note", cast.party, note), headers=HTMX).status_code

    shared, private = write(cast.player, cast.party, "A"), write(cast.player, cast.party, "B", audience="writer")
    assert (delete(cast.teammate, shared), delete(cast.teammate, private)) == (403, 404)
    assert (delete(cast.player, shared), delete(cast.gm, private), delete(cast.gm, private)) == (204, 204, 404)
    assert not Note.objects.exists()


@pytest.mark.parametrize(
    "text", ["<b>x</b>", "![x](https://example.org/x.png)", "[x](javascript:alert(1))", "[x](/logout)", "# Title"]
)
def test_markdown_brings_no_markup_of_its_own(text):
    assert not any(tag in to_html(text) for tag in ("<b>", "<img", 'href="java', 'href="/', "<h1"))


def test_a_note_links_only_to_what_its_reader_knows(cast):
    def linked(user, name):
        page = as_user(user).get(reverse(name, args=[cast.party.id])).text
        note = re.search("<p>Seek .*</p>", page)[0]
        assert "[[" not in note
        return re.findall(r'data-at="([^"]*)"', note)

    travel(cast, nights=1)
    write(cast.player, cast.party, "Seek [[Home]], [[2,2]], [[Barrow]], [[Farhold|a town]], [[13,1]] or [[Nowhere]].")
    for name in ("log", "log-timeline"):
        assert linked(cast.teammate, name) == ["1,2", "2,2"]
    assert (
        "Seek Home, 2,2, Barrow, a town, 13,1 or Nowhere."
        in as_user(cast.player).get(url("export-log", cast.party)).text
    )
    put_party(cast.party, cast.map, Hex(13, 2), cast.gm)
    assert linked(cast.teammate, "log") == ["1,2", "2,2", "13,1", "13,1"]


def test_markdown_links_send_no_referrer():
    assert '<a href="https://example.org" rel="nofollow noreferrer"><em>x' in to_html("[*x*](https://example.org)")
