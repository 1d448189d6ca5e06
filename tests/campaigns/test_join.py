import pytest
from django.test import Client
from django.utils import timezone

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.models import Campaign, Invitation, Party, Sheet, User
from planner.services.campaigns.invitations import accept, invite_gms, invite_to_party, invite_to_start
from planner.services.campaigns.members import remove
from planner.services.parties.sheets import change_sheet
from tests.cast import PASSWORD, Cast, as_user

WREN = {"character": "Wren", "kind": "halfling"}


def newcomer(username="nia", **typed):
    return {"username": username, "password1": PASSWORD, "password2": PASSWORD, **WREN, **typed}


@pytest.fixture
def own_party(cast):
    return invite_to_start(cast.map, Hex(13, 1), 7)


def test_a_newcomer_joins_a_party(cast, client):
    page = client.post(invite_to_party(cast.party, 7).get_absolute_url(), newcomer(), follow=True)
    wren = cast.party.sheets.get(name="Wren")
    assert "Tell us about Wren" in page.text
    assert f'<a href="{cast.party.get_absolute_url()}">Skip' in page.text
    assert [f"sheet-{sheet.id}" in page.text for sheet in (wren, cast.mule, cast.ash)] == [True, False, False]
    assert (wren.kind, wren.owner.username, wren.owner.memberships.get().role) == ("halfling", "nia", "player")


@pytest.mark.parametrize("game", builtin.GAMES)
def test_every_game_can_be_joined(db, client, game):
    cast, race = Cast(game=game), builtin.rules(game).races[-1]
    page = client.post(invite_to_party(cast.party, 7).get_absolute_url(), newcomer(kind=race), follow=True)
    assert (page.status_code, cast.party.sheets.get(name="Wren").kind) == (200, race)


def test_many_start_their_own_parties_by_one_link(cast, own_party):
    Client().post(own_party.get_absolute_url(), newcomer())
    as_user(cast.stranger).post(own_party.get_absolute_url(), {**WREN, "party_name": "The Crows"})
    parties = Party.objects.filter(sheets__name="Wren")
    assert [(party.name, party.hex) for party in parties] == [("Wren's party", (13, 1)), ("The Crows", (13, 1))]


def test_a_gm_needs_no_character(cast):
    as_user(cast.stranger).post(invite_gms(cast.campaign, 7).get_absolute_url())
    assert cast.stranger.memberships.get().is_gm


def test_accepting_again_or_as_a_member_changes_nothing(cast, own_party):
    for _ in range(2):
        accept(own_party, cast.stranger, **WREN)
    accept(own_party, cast.gm, **WREN)
    link = invite_gms(cast.campaign, 7).get_absolute_url()
    assert as_user(cast.player).post(link).url == cast.campaign.get_absolute_url()
    assert (Party.objects.count(), Sheet.objects.filter(name="Wren").count()) == (3, 1)
    assert cast.campaign.memberships.get(role="gm").user == cast.gm


@pytest.mark.parametrize("typed", [{"character": "Ash"}, {"character": " "}, {"kind": "mule"}, {"password2": "other"}])
def test_a_refusal_leaves_nothing_behind_and_keeps_what_was_typed(cast, client, typed):
    page = client.post(invite_to_party(cast.party, 7).get_absolute_url(), newcomer(**typed)).text
    assert "refusal" in page
    assert 'value="nia"' in page
    assert (User.objects.count(), cast.campaign.memberships.count(), cast.party.sheets.count()) == (5, 4, 3)


def test_the_page_tells_nothing_of_the_map_or_the_parties(cast, client, own_party):
    page = client.get(own_party.get_absolute_url()).text
    assert "Northern Reach" in page
    assert [word for word in ("Vale", "Farhold", "13,1", "Lanterns", "Crows", cast.map.id) if word in page] == []
    Invitation.objects.update(column=99)
    assert "can no longer start" in client.post(own_party.get_absolute_url(), newcomer()).text


def test_an_expired_link_admits_nobody(cast, client, own_party):
    Invitation.objects.update(expires=timezone.now())
    assert client.post(own_party.get_absolute_url(), newcomer()).status_code == 404
    with pytest.raises(Refused, match="run out"):
        accept(own_party, cast.stranger, **WREN)


def test_an_archived_campaign_admits_nobody(cast, client, own_party):
    Campaign.objects.update(is_archived=True)
    assert client.post(own_party.get_absolute_url(), newcomer()).status_code == 403


@pytest.mark.parametrize("typed", [{"takes_back": "on"}, {"character": "Ash", "kind": "elf"}])
def test_a_removed_player_who_is_invited_again_takes_their_character_back(cast, typed):
    remove(cast.player.memberships.get())
    player, link = as_user(cast.player), invite_to_party(cast.party, 7).get_absolute_url()
    assert "Play Ash again" in player.get(link).text
    assert "Ash" not in as_user(cast.stranger).get(link).text
    assert "refusal" in player.post(link, {"kind": "elf"}).text
    player.post(link, typed)
    assert (cast.player.sheets.get(), cast.party.sheets.count()) == (cast.ash, 3)


def test_a_link_to_start_a_party_gives_back_only_a_party_of_ones_own(cast):
    for user in (cast.player, cast.rival):
        remove(user.memberships.get())
    link = invite_to_start(cast.map, Hex(13, 1), 7).get_absolute_url()
    assert "ask the GM for a link to that party" in as_user(cast.player).get(link).text
    for user in (cast.player, cast.rival):
        as_user(user).post(link, {"takes_back": "on"})
    assert (cast.player.sheets.count(), cast.rival.sheets.get(), Party.objects.count()) == (0, cast.corvin, 2)


def test_a_character_that_was_handed_on_is_not_taken_back(cast):
    remove(cast.player.memberships.get())
    cast.ash.refresh_from_db()
    change_sheet(cast.ash, "owner", None, cast.teammate.id, cast.gm)
    change_sheet(cast.ash, "owner", cast.teammate.id, None, cast.gm)
    as_user(cast.player).post(invite_to_party(cast.party, 7).get_absolute_url(), {"takes_back": "on", **WREN})
    assert cast.player.sheets.get().name == "Wren"
