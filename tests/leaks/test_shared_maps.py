"""What a shared map, or a note from a GM's screen, could give away."""

import re
from html import unescape

import pytest

from planner.core.fog.knowledge import Fact
from planner.core.map.hexes import Hex
from planner.models import Note, Share
from planner.queries.day.settings import astray_of
from planner.queries.fog.audience import FogAudience
from planner.services.campaigns.invitations import accept, invite_to_party, invite_to_start
from planner.services.campaigns.members import remove
from planner.services.day.lost import tell_it_is_lost
from planner.services.fog.revealing import Errand, tell
from planner.services.parties.expeditions import come_home, make_home
from planner.services.parties.management import create_party, rename_party
from planner.services.parties.regrouping import merge_parties, move_sheets, split_party
from planner.services.parties.sheets import add_sheet
from planner.services.sharing.shares import share_map
from planner.services.turns.corrections import set_date
from tests.cast import Cast, as_user
from tests.day.straying import choose, lose_the_way, play_with
from tests.feed import OpenPage
from tests.log_desk import read, step, travel, url, words, write
from tests.making import hexmap
from tests.parties.sheet_pages import fresh
from tests.play import settle
from tests.table_top import move


@pytest.fixture
def wilds(db):
    cast = Cast(hexmap(*["." * 14] * 12, size="6 miles"), (2, 6), (2, 6), "old-school")
    play_with(cast, "lost")
    return cast


def test_a_secret_that_is_revealed_after_the_log_was_shared_stays_with_the_party(cast):
    travel(cast, (2, 2))
    share_map(cast.party, None, cast.player)
    tell(Errand(FogAudience(cast.map, cast.party), cast.gm, "1"), cast.map.places.get(name="Barrow").id, Fact.REVEALED)
    assert "Barrow" in read(cast.player, cast.party, "party-hex", at="2,2")
    assert "Barrow" not in read(cast.rival, cast.campaign, "campaign-log")


@pytest.mark.parametrize("is_lost", [False, True])
def test_sharing_does_not_tell_a_party_whether_it_is_lost(wilds, is_lost):
    if is_lost:
        lose_the_way(wilds.party)
    else:
        choose(wilds.party, "way", 6, 1)
    client = as_user(wilds.player)

    def share_the_ground():
        return words(client.post(url("share-map", wilds.party), follow=True))

    share_the_ground()
    step(wilds, 3, 6)
    assert bool(astray_of(fresh(wilds.party))) == is_lost
    assert "shared already" not in share_the_ground()
    assert "shared already" in share_the_ground()
    assert client.get(url("campaign-log-drawing", wilds.campaign)).url == url("party-drawing", wilds.party)


def test_a_gms_note_for_a_lost_party_goes_where_it_believes_that_it_is(wilds):
    lose_the_way(wilds.party)
    step(wilds, 3, 6)
    step(wilds, 4, 6)
    gm = as_user(wilds.gm)

    def note_from(page, audience):
        address = unescape(re.search(rf'hx-post="({url("note-hex", wilds.party)}[^"]*)', page.text)[1])
        assert gm.post(address, {"text": "A cairn", "audience": audience}).status_code == 204
        return Note.objects.latest("created").hex

    table = gm.get(url("table", wilds.party))
    assert [note_from(table, audience) for audience in ("party", "gms")] == [Hex(4, 6), Hex(3, 4)]
    assert note_from(gm.get(url("party-hex", wilds.party), {"at": "4,6"}), "party") == Hex(4, 6)


def test_parties_that_strayed_alike_on_different_days_learn_nothing_by_merging(wilds):
    set_date(wilds.rivals, 2, wilds.gm)
    for party in (wilds.party, wilds.rivals):
        lose_the_way(party)
        move(wilds.gm, party, "step", to="3,6")
    merge_parties(fresh(wilds.rivals), fresh(wilds.party), wilds.gm)

    def ways():
        return [day["ways"] for day in as_user(wilds.player).get(url("log-replay", wilds.party)).json()["days"]]

    assert ways() == [[[[2, 6], [3, 6]]]] * 2
    tell_it_is_lost(wilds.party, fresh(wilds.party).revision, wilds.gm)
    assert ways() == [[[[2, 6], [2, 5]]]] * 2


@pytest.mark.parametrize(
    ("elsewhere", "is_lost"),
    [("at home", False), ("at home", True), ("in another party", True), ("on a past expedition", True)],
)
def test_a_player_with_a_second_map_cannot_find_a_gap_in_it(wilds, is_lost, elsewhere):
    home = make_home(wilds.map, "The Inn", Hex(2, 6), wilds.gm)
    second = add_sheet(
        home if elsewhere == "at home" else wilds.rivals, "Birch", "character", wilds.teammate, wilds.teammate
    )
    if elsewhere == "on a past expedition":
        come_home(wilds.rivals, fresh(wilds.rivals).revision, wilds.gm)
        second.delete()
    if is_lost:
        lose_the_way(wilds.party)
    else:
        choose(wilds.party, "way", 6, 1)
    step(wilds, 3, 6)

    def share(user, **typed):
        return words(as_user(user).post(url("share-map", wilds.party), typed, follow=True))

    assert "cannot be sure where it is" in share(wilds.player)
    assert ("is lost, and teammate" in share(wilds.gm)) == is_lost
    assert Share.objects.exists() != is_lost
    owls = create_party(wilds.map, "The Owls", Hex(9, 9), wilds.gm)
    assert "is lost" not in share(wilds.gm, to=owls.id)
    settle(wilds, day_settings={"parts": ["lost"], "lost_costs_hours": True})
    assert "cannot be sure" not in share(wilds.player)


def test_a_new_name_is_not_told_to_those_who_were_given_the_old_one(cast):
    travel(cast, (3, 2))
    share_map(cast.party, None, cast.player)
    scouts, _ = split_party(fresh(cast.party), "Scouts", [cast.sael.id], cast.gm)
    page = OpenPage(as_user(cast.rival), url("campaign-log", cast.campaign))
    rename_party(cast.party, "The Regicides")
    assert page.changed() == set()
    for user, party in ((cast.rival, cast.rivals), (cast.teammate, scouts)):
        client = as_user(user)
        seen = client.post(url("share-map", party), {"to": cast.party.id}, follow=True).text
        assert "shared its map with The Lanterns" in seen
        seen += "".join(
            client.get(url(name, party), {"at": "3,2"}).text for name in ("share-map", "party-hex", "log-replay", "log")
        )
        assert ("Visited by The Lanterns" in seen, "Regicides" in seen) == (True, False)
    assert "Visited by The Regicides" in read(cast.player, cast.party, "party-hex", at="3,2")


def test_a_removed_player_gets_a_past_expedition_back_only_when_it_is_shared(cast):
    home = make_home(cast.map, "The Inn", Hex(1, 2), cast.gm)
    travel(cast, (3, 2), (1, 2), narration="Wolves howl.")
    come_home(cast.party, cast.party.revision, cast.gm)
    remove(cast.player.memberships.get())
    accept(invite_to_party(home, 7), cast.player, takes_back=True)
    assert fresh(cast.ash).owner == cast.player
    logs = [words(as_user(user).get(url("log", cast.party), follow=True)) for user in (cast.player, cast.teammate)]
    assert ["Wolves howl." in log for log in logs] == [False, True]
    assert "Lanterns" not in read(cast.player, cast.campaign, "parties")
    share_map(fresh(cast.party), home, cast.gm)
    assert "Wolves howl." in read(cast.player, cast.campaign, "campaign-log")


@pytest.mark.parametrize("writer", ["teammate", "gm"])
def test_a_private_note_is_opened_only_to_the_party_in_whose_log_that_is_done(cast, writer):
    writer = getattr(cast, writer)
    private, known = (write(writer, cast.party, text) for text in ("Under the oak.", "Good ale."))
    share_map(cast.party, None, cast.gm, [private])
    client, is_gm = as_user(writer), writer == cast.gm

    def edit(note, text, audience):
        typed = {"text": text, "audience": audience, "version": fresh(note).version}
        assert client.post(url("edit-note", cast.party, note), typed).status_code == 302

    def is_warned(note):
        return "beyond this party" in words(client.get(url("edit-note", cast.party, note)))

    assert not is_warned(known)
    edit(private, "Under the elm.", "gms" if is_gm else "writer")
    move_sheets(fresh(cast.party), cast.rivals, [cast.ash.id], cast.gm)
    assert (is_warned(known), is_warned(private)) == (True, False)
    edit(private, "Under the elm.", "party")
    assert "elm" in read(cast.teammate, cast.party)
    theirs = read(cast.rival, cast.rivals) + read(cast.rival, cast.campaign, "campaign-log")
    assert ("Good ale." in theirs, "Under the" in theirs) == (True, False)


def test_a_gms_private_note_that_is_opened_to_a_lost_party_does_not_name_its_true_hex(wilds):
    lose_the_way(wilds.party)
    step(wilds, 3, 6)
    step(wilds, 4, 6)
    gm = as_user(wilds.gm)
    for card in ("at=3,4&true=1", "at=4,6"):
        gm.post(f"{url('note-hex', wilds.party)}?{card}", {"text": "A cairn", "audience": "gms"})
        note = Note.objects.latest("created")
        gm.post(url("edit-note", wilds.party, note), {"text": "A cairn", "audience": "party", "version": 1})
    assert "3,4" not in read(wilds.player, wilds.party)
    assert read(wilds.player, wilds.party, "party-hex", at="4,6").count("A cairn") == 2
    share_map(fresh(wilds.party), None, wilds.gm, Note.objects.all())
    assert "A cairn" not in read(wilds.rival, wilds.campaign, "campaign-log")


def test_a_link_for_a_new_party_does_not_lead_back_home(cast):
    home = make_home(cast.map, "The Inn", Hex(1, 2), cast.gm)
    add_sheet(home, "Birch", "human", cast.rival, cast.rival)
    remove(cast.rival.memberships.get())
    page = words(as_user(cast.rival).get(invite_to_start(cast.map, Hex(9, 0), 7).get_absolute_url()))
    assert "Play Corvin again" in page
