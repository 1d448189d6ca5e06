import gzip
import re
from html import unescape
from random import Random

from django.test import Client
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.formats.maps import map_file
from planner.formats.maps.spreadsheets import writer
from planner.queries.day.settings import true_hex
from planner.queries.fog.knowledge import party_view
from planner.services.day.lost import tell_it_is_lost
from planner.services.maps.adding import add_map
from tests.cast import as_user
from tests.day.straying import lose_the_way, play_with
from tests.feed import OpenPage
from tests.log_desk import rewind, step, travel, words, write
from tests.making import hexmap
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review


def players(cast, at, user=None):
    return as_user(user or cast.player).get(reverse("party-hex", args=[cast.party.id]), {"at": at})


def gms(cast, at, party=None):
    query = {"at": at, "party": cast.party.id if party is None else party}
    return as_user(cast.gm).get(reverse("map-hex", args=[cast.map.id]), query)


def press(cast, card, label):
    button = re.search(rf'data-post="([^"]*)" data-fields="([^"]*)">{label}<', card.text)
    return as_user(cast.gm).post(*map(unescape, button.groups()), content_type="application/x-www-form-urlencoded")


class Form:
    """The first on a card, as a browser would send it."""

    def __init__(self, user, card):
        address, inside = re.search(r'<form hx-post="([^"]*)"(.*?)</form>', card.text, re.DOTALL).groups()
        self.client, self.address, self.fields = as_user(user), unescape(address), {}
        self._read(inside)

    def _read(self, html):
        pairs = re.findall(r'name="(\w+)" value="([^"]*)"', html) + re.findall(
            r'<textarea name="(\w+)".*?>([^<]*)', html
        )
        self.fields |= {name: unescape(text).replace("\n", "\r\n") for name, text in pairs}

    def save(self, **typed):
        self.fields |= typed
        answer = self.client.post(self.address, self.fields)
        self._read(answer.text)
        return words(answer) if answer.content else ""


def links(card):
    return re.findall(r'data-at="([^"]*)"[^>]*>([^<]*)', card.text)


def test_a_player_reads_what_the_party_knows_and_adds_a_note(cast):
    write(cast.teammate, cast.party, "Psst.", hex="1,2", audience="writer")
    form = Form(cast.player, players(cast, "1,2"))
    assert "Write something first" in form.save(audience="party")
    assert [form.save(text="Good **ale**.") for _ in range(2)] == ["", ""]
    card = words(players(cast, "1,2"))
    assert re.search(r"Home 1,2 .*Go here Go via Avoid Plains.* Village Warm beds\. player · Edit Good ale\. Add", card)
    assert not re.search("spy|Psst|Start here", card)
    assert "Barrow" not in words(players(cast, "2,2"))
    assert re.search("Hex 13,1 .* This hex is unexplored. Add a note", words(players(cast, "13,1")))
    assert [players(cast, at).status_code for at in ("99,1", "Farhold", "")] == [404] * 3


def test_anyones_card_is_only_to_read_and_to_go_from(db):
    card = Client().get(reverse("sample-hex"), {"at": "5,5"})
    assert "Start here Go here" in words(card)
    assert "<form" not in card.text


def test_ways_are_told_by_their_directions_and_a_secret_one_can_be_revealed(cast):
    assert "Road: east, west." in words(gms(cast, "1,4"))
    travel(cast, (3, 2))
    assert "Road" not in words(players(cast, "3,2"))
    press(cast, gms(cast, "3,2"), "Reveal")
    assert "Road: east." in words(players(cast, "3,2"))


def test_visits_follow_the_log(cast):
    travel(cast, nights=2)
    step(cast, 1, 1)
    assert "Visited by The Lanterns on days 1–2." in words(players(cast, "1,2"))
    assert "Visited by The Lanterns on day 3." in words(players(cast, "1,1"))
    rewind(cast)
    assert "Visited by" not in words(players(cast, "1,1"))


def test_a_lost_partys_visits_are_where_it_believes_and_a_gms_where_it_is(cast):
    play_with(cast, "lost")
    lose_the_way(cast.party)
    step(cast, 1, 1)
    believed, true = ("{},{}".format(*at) for at in (cast.party.hex, true_hex(cast.party)))
    assert believed != true
    assert ["Visited by" in words(players(cast, at)) for at in (believed, true)] == [True, False]
    assert ["Visited by" in words(gms(cast, at)) for at in (believed, true)] == [False, True]
    tell_it_is_lost(cast.party, cast.party.revision, cast.gm)
    assert ["Visited by" in words(players(cast, at)) for at in (believed, true)] == [False, True]


def test_a_gm_reveals_to_one_party_or_to_everyone_and_takes_it_back(cast):
    def knowing():
        return [bool(party_view(party).map.hexes_named("Barrow")) for party in (cast.party, cast.rivals)]

    press(cast, gms(cast, "2,2"), "Reveal")
    assert knowing() == [True, False]
    press(cast, gms(cast, "2,2"), "Take back")
    assert knowing() == [False, False]
    press(cast, gms(cast, "2,2", party=""), "Reveal")
    assert knowing() == [True, True]
    assert gms(cast, "2,2", party="0" * 16).status_code == 404


def test_two_gms_write_on_one_card_and_undo_has_it(cast):
    one, other, third = (Form(cast.gm, gms(cast, "1,2")) for _ in range(3))
    assert one.save(gm_notes="Line one\r\nand two") == ""
    assert third.save(notes="Cold beds.") == ""
    assert re.search("Someone else has changed this.*Line one and two", other.save(gm_notes="Mine"))
    assert cast.map.places.get(name="Home").gm_notes == "Line one\nand two"
    assert other.save() == ""
    assert cast.map.places.values_list("notes", "gm_notes").get(name="Home") == ("Cold beds.", "Mine")
    Editor(cast.gm, cast.map)("undo")
    assert "Line one and two" in words(gms(cast, "1,2"))
    assert "at most 100000" in one.save(gm_notes="x" * 100_001)
    Editor(cast.gm, cast.map)("delete", table="place", id=cast.map.places.get(name="Home").id)
    assert "Someone has deleted this place" in one.save(gm_notes="Late")


def test_a_hex_has_notes_without_a_place(cast):
    page = OpenPage(as_user(cast.player), cast.party.get_absolute_url())
    one, other = (Form(cast.gm, gms(cast, "1,1")) for _ in range(2))
    one.save(gm_notes="Wolves.")
    assert "Someone else has changed this" in other.save(gm_notes="Bears.")
    assert cast.map.edits.last().text == "Changed the notes on hex 1,1"
    assert not page.changed()
    for name in ("hex-key", "fog-secrets"):
        assert "Wolves." in (shown := words(as_user(cast.gm).get(reverse(name, args=[cast.map.id]))))
        assert "nnamed" not in shown
    assert not re.search("secret|Reveal ", words(gms(cast, "1,1")).replace("Reveal and share", ""))
    assert press(cast, gms(cast, "1,1"), "Share notes").json()["said"] == "Shared the notes on hex 1,1."
    assert "Wolves." in words(players(cast, "1,1"))
    assert page.changed()
    Form(cast.gm, gms(cast, "1,1")).save(notes="Tracks.")
    assert "Tracks." in words(players(cast, "1,1"))
    assert page.changed()
    Form(cast.gm, gms(cast, "1,1")).save(notes="", gm_notes="")
    assert not cast.map.places.filter(name="").exists()


def test_links_lead_only_to_what_the_reader_knows(cast):
    Form(cast.gm, gms(cast, "1,2")).save(notes="[[0101]], [[home|here]], [[Barrow|a mound]], [[13,1]], [[Bob]]")
    assert links(gms(cast, "1,2")) == [("1,1", "0101"), ("1,2", "here"), ("2,2", "a mound"), ("13,1", "13,1")]
    card = players(cast, "1,2")
    assert links(card) == [("1,1", "0101"), ("1,2", "here")]
    assert ", a mound, 13,1, Bob" in card.text
    assert "Barrow" not in card.text


def test_links_of_an_imported_key_work(cast):
    key = b"# Key\n\n## 0101 Mill\nSee [[0202 Ford|the ford]].\n\n## 0202 Ford\nBack to [[Mill]].\n"
    assert Review.over(cast, key, "key.md").finish(manner="lay-over").status_code == 302
    assert [at for hex in ("1,1", "2,2") for at, _ in links(gms(cast, hex))] == ["2,2", "1,1"]


def test_a_party_learns_that_a_place_is_cleared_by_standing_there(cast):
    press(cast, gms(cast, "2,2"), "Reveal")
    press(cast, gms(cast, "2,2"), "Mark as cleared")
    editor = Editor(cast.gm, cast.map)
    assert cast.map.edits.last().text == "Marked “Barrow” as cleared"
    assert "cleared" not in words(players(cast, "2,2"))
    step(cast, 2, 2)
    assert "Ruin cleared" in words(players(cast, "2,2"))
    for name, file in (("a.csv", writer.write(editor.map)), ("a.json", map_file.write(editor.map))):
        press(cast, gms(cast, "2,2"), "Mark as not cleared")
        assert not editor.map.places_at(Hex(2, 2))[0].cleared
        assert Review.over(cast, file.content, name).finish(manner="replace").status_code == 302
        assert [place.name for place in editor.map.places if place.cleared] == ["Barrow"]


def test_a_map_of_long_notes_is_small_to_send(cast):
    dice = Random(0)
    places = [
        {"name": dice.randbytes(6).hex(), "hex": divmod(n, 50), "kind": "ruin", "gm_notes": dice.randbytes(150).hex()}
        for n in range(5000)
    ]
    stored, client = add_map(cast.campaign, hexmap(*["." * 100] * 50, places=places)), as_user(cast.gm)
    for name in ("campaign-map-drawing", "editor-records"):
        assert len(gzip.compress(client.get(reverse(name, args=[stored.id])).content, 6)) < 300_000
    place = stored.places.first()
    assert (
        client.get(reverse("editor-records", args=[stored.id]), {"place": place.id}).json()["gm_notes"]
        == place.gm_notes
    )
