"""A home, its roster and its date, and the expeditions that leave it and come back."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from planner.core.errors import Refused
from planner.core.map.hexes import Grid, Hex
from planner.models import Invitation, LogLink, Orders, Party
from planner.queries.day.settings import astray_of
from planner.queries.fog.knowledge import party_view
from planner.services.campaigns.invitations import invite_to_party
from planner.services.log.log_readers import make_link
from planner.services.maps.workbench import check_parties_fit
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.parties.sheets import add_sheet
from planner.services.sharing.shares import share_map, undo_share
from planner.services.turns.corrections import put_party
from tests.bots import Bot
from tests.campaigns.test_campaign_file import copy_for
from tests.cast import Cast, as_user
from tests.channels import Channel, after
from tests.day.straying import lose_the_way, play_with
from tests.log_desk import read, write
from tests.making import hexmap
from tests.parties.sheet_pages import fresh, look, send
from tests.play import order, settle
from tests.post_desk import HTMX, Desk
from tests.table_top import correct, move, rations, state_of, wait, walk, words


def make_home(cast, at="1,2"):
    send(cast.gm, "make-home", cast.campaign, name="Hearth", map=cast.map.id, at=at)
    return cast.campaign.parties.home()


def come_home(user, party):
    """What the page that it leads to says."""
    client = as_user(user)
    url = reverse("come-home", args=[party.id])
    return words(client.post(url, {"revision": fresh(party).revision}, follow=True))


def set_out(user, home, *sheets):
    answer = send(user, "set-out", home, sheets=[sheet.id for sheet in sheets])
    assert "HX-Redirect" in answer.headers, answer.text
    return fresh(sheets[0]).party


@pytest.fixture
def home(cast):
    """The Lanterns have come home on day 3, having seen Farhold."""
    home = make_home(cast)
    put_party(cast.party, cast.map, Hex(12, 1), cast.gm)
    wait(cast.gm, cast.party, 3)
    put_party(cast.party, cast.map, home.hex, cast.gm)
    write(cast.player, cast.party, "Farhold has good ale.")
    make_link(cast.party)
    assert "It came home on day 3" in come_home(cast.gm, cast.party)
    return fresh(home)


def places(party):
    return [place.name for place in party_view(fresh(party)).map.places]


def test_an_expedition_begins_afresh_on_the_campaigns_date_and_moves_it_on(cast, home):
    settle(cast, has_supplies=True)
    food, saels = rations(cast.ash, 10), rations(cast.sael, 10)
    write(cast.teammate, home, "Mind the well.", hex="1,2")
    first = set_out(cast.gm, home, cast.ash)
    assert "Mind the well" in read(cast.player, first)
    assert (first.name, first.day, first.hex, places(first)) == ("Ash's expedition", 3, (1, 2), ["Home"])
    assert first.dice_key != cast.party.dice_key
    assert "good ale" not in read(cast.player, first)
    second = set_out(cast.gm, home, cast.sael, cast.mule)
    wait(cast.gm, first, 4)
    wait(cast.gm, second, 1)
    for party in (first, second):
        come_home(cast.gm, party)
    assert (fresh(home).day, home.sheets.count(), fresh(food).count, fresh(saels).count) == (7, 3, 6, 9)
    assert "Ash was away on an expedition until day 7" in correct(cast.gm, "correct-date", home, day=7).text
    third = set_out(cast.gm, home, cast.sael)
    assert (third.day, fresh(saels).count) == (7, 9)
    assert "until day 4" in correct(cast.gm, "correct-date", third, day=4).text


def test_at_home_the_log_and_sharing_lead_to_the_expeditions(cast, home):
    page = read(cast.player, home)
    assert ("a log of its own" in page, "Plan a journey" in page) == (True, False)
    theirs = reverse("share-map", args=[cast.party.id])
    assert [theirs in look(user, "share-map", home).text for user in (cast.gm, cast.player)] == [True, True]
    assert "3 travellers are waiting" in words(look(cast.gm, "campaign", cast.campaign))


def test_a_past_expedition_stays_open_to_its_own_players_while_they_are_members(cast, home):
    assert "good ale" in read(cast.teammate, cast.party)
    assert "Farhold" in places(cast.party)
    url = cast.party.get_absolute_url()
    assert as_user(cast.player).get(url, {"to": "3,3"}, headers=HTMX).headers["HX-Redirect"] == url
    add_sheet(home, "Wren", "human", cast.rival, cast.gm)
    for name in ("log", "party", "party-drawing"):
        assert look(cast.rival, name, cast.party).status_code == 404
    assert "Lanterns" not in look(cast.rival, "party", home).text + look(cast.rival, "parties", cast.campaign).text
    assert LogLink.objects.filter(party=cast.party).exists()
    send(cast.gm, "remove-member", cast.campaign, cast.teammate.memberships.get())
    assert look(cast.teammate, "log", cast.party).status_code == 404
    assert not LogLink.objects.exists()


def test_the_next_expedition_knows_what_the_last_one_shared(cast, home):
    assert reverse("share-map", args=[cast.party.id]) in look(cast.player, "party", cast.party).text
    assert "Farhold" not in places(home)
    send(cast.player, "share-map", cast.party)
    assert "Farhold" in set(places(home)) & set(places(set_out(cast.gm, home, cast.sael)))


def test_neither_home_nor_a_past_expedition_can_be_played(cast, home):
    for party, why in ((home, "go nowhere"), (cast.party, "has come home")):
        before = state_of(party)
        assert why in move(cast.gm, party, "wait").text
        assert why in correct(cast.gm, "grant-days", party, days=1).text
        correct(cast.gm, "rewind", party)
        with pytest.raises(Refused, match=why):
            merge_parties(cast.rivals, party, cast.gm)
        with pytest.raises(Refused, match=why):
            split_party(party, "Others", [], cast.gm)
        assert state_of(party) == before
    with pytest.raises(Refused, match="go nowhere"):
        order(home, cast.gm, (3, 3))
    assert "is not at Hearth" in come_home(cast.gm, cast.rivals)
    assert "already has a home" in send(cast.gm, "make-home", cast.campaign, name="Two", map=cast.map.id).text


def test_a_player_sets_out_only_if_allowed_and_with_a_character_of_their_own(cast, home):
    landing = words(look(cast.player, "campaign", cast.campaign))
    assert ("A GM starts each expedition" in landing, "The Lanterns" in landing) == (True, True)
    assert send(cast.player, "set-out", home, sheets=[cast.ash.id]).status_code == 403
    settle(cast, players_set_out=True)
    assert "a character of your own" in send(cast.player, "set-out", home, sheets=[cast.sael.id]).text
    assert "at least one character" in send(cast.gm, "set-out", home, sheets=[cast.mule.id]).text
    party = set_out(cast.player, home, cast.ash, cast.sael)
    assert "no longer there" in send(cast.gm, "set-out", home, sheets=[cast.ash.id]).text
    assert look(cast.teammate, "party", home).url == party.get_absolute_url()
    assert "It came home" in come_home(cast.teammate, party)


def test_an_invitation_puts_players_on_the_roster_however_many_come_and_go(cast, home):
    invitation = invite_to_party(home, 7)
    for number in range(50):
        home.sheets.create(name=f"Porter {number}", kind="human")
    as_user(cast.stranger).post(invitation.get_absolute_url(), {"character": "Wren", "kind": "human"})
    set_out(cast.gm, home, home.sheets.get(owner=cast.stranger))
    assert Invitation.objects.filter(id=invitation.id).exists()


def test_coming_home_can_be_undone_until_someone_has_set_out_again(cast, home):
    party = set_out(cast.gm, home, cast.ash, cast.sael)
    walk(cast.gm, party, (1, 3), (1, 2))
    before = state_of(party)
    come_home(cast.gm, party)
    assert fresh(home).day == 4
    correct(cast.gm, "undo-homecoming", party)
    assert (state_of(party), fresh(home).day) == (before, 3)
    move(cast.gm, party, "undo")
    assert fresh(party).hex == (1, 3)
    correct(cast.gm, "undo-homecoming", cast.party)
    assert fresh(cast.party).has_returned


def test_a_lost_party_finds_that_home_is_not_there(db):
    cast = Cast(hexmap(*["." * 14] * 12, size="6 miles"), (2, 6), (12, 10), "old-school")
    home = make_home(cast, "4,6")
    play_with(cast, "lost", players_set_out=True)
    lose_the_way(cast.party)
    walk(cast.player, cast.party, (3, 6), home.hex)
    assert astray_of(fresh(cast.party))
    assert "Come home" in look(cast.player, "table", cast.party).text
    assert "Home is not here" in come_home(cast.player, cast.party)
    assert (fresh(cast.party).hex, home.sheets.count()) == ((3, 4), 0)


def test_by_post_home_keeps_the_date_and_is_never_waited_for(cast, home):
    settle(cast, is_by_post=True)
    front_page, start = Desk(cast), fresh(cast.campaign).day
    assert "needs orders" not in as_user(cast.player).get(reverse("home")).text
    front_page.play_turn()
    assert (fresh(cast.campaign).turn, fresh(home).day, fresh(cast.party).day) == (2, start + 7, 3)
    first = set_out(cast.gm, home, cast.ash)
    wait(cast.gm, first, 2)
    order(first, cast.player, (3, 3), message="Onward!")
    front_page.press("resolve-everyone")
    assert "not published" in come_home(cast.gm, first)
    front_page.press("discard-drafts")
    come_home(cast.gm, first)
    assert (Orders.objects.exists(), "Onward!" in read(cast.player, first)) == (False, True)
    second = set_out(cast.gm, home, cast.ash)
    front_page.play_turn()
    assert {fresh(party).day for party in (second, home)} == {start + 14}


def test_past_expeditions_follow_home_and_clutter_nothing(cast, home):
    def front():
        with CaptureQueriesContext(connection) as queries:
            return len(look(cast.gm, "campaign", cast.campaign).text), len(queries)

    front()
    before = front()
    fields = {"campaign": cast.campaign, "map": cast.map, "column": 1, "row": 2, "stage": "returned"}
    Party.objects.bulk_create(Party(name=f"Trip {number}", **fields) for number in range(200))
    assert front() == before
    assert look(cast.gm, "parties", cast.campaign).text.count("<b>Trip ") == 19
    east = Grid(cast.map.grid.layout, Hex(5, 0), 11, 6)
    with pytest.raises(Refused, match="leave Hearth off"):
        check_parties_fit(cast.map, east)
    put_party(home, cast.map, Hex(13, 1), cast.gm)
    check_parties_fit(cast.map, east)


def test_a_campaign_file_carries_home_and_who_went_where(cast, home):
    file = as_user(cast.gm).get(reverse("download-campaign", args=[cast.campaign.id])).getvalue()
    copy = copy_for(cast.stranger, file)
    past = copy.parties.get(name="The Lanterns")
    assert sorted(one.user.own_name for one in past.former_players.all()) == ["player", "teammate"]
    correct(cast.stranger, "undo-homecoming", past)
    assert (past.sheets.count(), home.sheets.count()) == (3, 3)


def test_those_at_home_try_a_route_on_what_is_known_there(cast, home):
    address = reverse("try-route", args=[home.id])
    assert address in look(cast.player, "party", home).text
    assert address in look(cast.player, "party-hex", home, at="1,2").text
    page = look(cast.player, "try-route", home, to="6,4").text
    assert ("Itinerary" in page, 'value="Ash"' in page, "Sael" in page, "Farhold" in page) == (True, True, False, False)
    assert "Itinerary" in look(cast.gm, "try-route", home, to="6,4").text
    assert "Itinerary" in look(cast.player, "try-route", cast.party, to="Farhold").text


def test_a_player_who_leaves_nobody_at_home_keeps_the_notes_that_they_wrote_there(cast, home):
    write(cast.player, home, "I owe the smith.", audience="writer")
    write(cast.teammate, home, "A dull day.")
    log = read(cast.player, set_out(cast.gm, home, cast.ash))
    assert ("I owe the smith." in log, "A dull day." in log) == (True, False)


def test_a_namesake_on_the_roster_keeps_nobody_from_coming_home(cast, home):
    party = set_out(cast.gm, home, cast.ash)
    mules = [add_sheet(party, name, "mule", None, cast.gm) for name in ("Nutmeg", "Nutmeg 2")]
    assert "It came home" in come_home(cast.gm, party)
    assert [fresh(mule).name for mule in (cast.mule, *mules)] == ["Nutmeg", "Nutmeg 3", "Nutmeg 2"]
    assert "this one is now Nutmeg 3" in read(cast.player, party)


def test_the_api_lists_home_and_past_expeditions_apart_from_the_parties(cast, home):
    bot, party = Bot(cast.player), set_out(cast.gm, home, add_sheet(home, "Wren", "human", cast.player, cast.gm))
    [listed] = bot("/campaigns")
    assert ([one["id"] for one in listed["parties"]], listed["home"]["id"]) == ([party.id], home.id)
    assert "good ale" in str(bot(f"/parties/{listed['past_expeditions'][0]['id']}/log"))


def test_the_campaigns_channel_follows_an_expedition_that_every_player_is_on_even_once_it_is_home(cast, home):
    cast.rivals.delete()
    cast.rival.memberships.all().delete()
    channel = Channel(cast.campaign, "campaign")
    party = set_out(cast.gm, home, cast.ash, cast.sael)
    write(cast.player, party, "We are off.")
    assert "We are off." in channel.text()
    walk(cast.gm, party, (1, 3), (1, 2))
    come_home(cast.gm, party)
    after(hours=1)
    assert "Day 4" in channel.text()
    write(cast.player, set_out(cast.gm, home, cast.ash), "Sael must not know.")
    assert channel.text() == ""


def test_a_shared_map_is_announced_to_those_that_it_is_for(cast, home):
    everyones, crows = (Channel(cast.campaign, audience) for audience in ("campaign", cast.rivals))
    share_map(cast.party, home, cast.player)
    undo_share(share_map(cast.party, None, cast.player))
    assert everyones.text() == crows.text() == ""
    share_map(cast.party, cast.rivals, cast.gm, cast.party.notes.all())
    assert (everyones.text(), "good ale" in crows.text()) == ("", True)
    share_map(cast.party, None, cast.player)
    text = everyones.text()
    assert text.startswith("**The Lanterns has shared its map with everyone.**")
    assert ("12,1" in text, "good ale" in text) == (True, False)
