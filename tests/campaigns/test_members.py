import pytest

from planner.models import Sheet
from planner.services.campaigns.invitations import invite_gms, invite_to_party
from tests.cast import as_user

CHARACTER = {"character": "Again", "kind": "elf"}


def url(cast, user, action):
    return f"/campaigns/{cast.campaign.id}/members/{user.memberships.get().id}/{action}"


def test_a_removed_member_loses_access_and_their_character_stays(cast):
    player, old_link = as_user(cast.player), invite_to_party(cast.party, 7).get_absolute_url()
    as_user(cast.gm).post(url(cast, cast.player, "remove/"))
    assert player.get(cast.campaign.get_absolute_url()).status_code == 404
    assert Sheet.objects.get(name="Ash").owner is None
    assert player.post(old_link, CHARACTER).status_code == 403
    assert as_user(cast.stranger).get(old_link).status_code == 200
    player.post(invite_to_party(cast.party, 7).get_absolute_url(), CHARACTER)
    assert cast.player.memberships.exists()


def test_removing_can_revoke_every_link(cast):
    invite_to_party(cast.party, 7)
    as_user(cast.gm).post(url(cast, cast.player, "remove/"), {"revoke_links": "on"})
    assert not cast.campaign.invitations.exists()


def test_the_last_gm_stays(cast):
    gm = as_user(cast.gm)
    for path in (url(cast, cast.gm, "role"), url(cast, cast.gm, "remove/"), f"/campaigns/{cast.campaign.id}/leave/"):
        assert "is the only GM" in gm.post(path, {"role": "player"}, follow=True).text
    assert cast.gm.memberships.get().is_gm


def test_a_gm_who_steps_down_cannot_come_back_by_any_link(cast):
    gm, _, _ = as_user(cast.gm), invite_gms(cast.campaign, 7), invite_to_party(cast.party, 7)
    gm.post(url(cast, cast.player, "role"), {"role": "gm"})
    assert gm.post(url(cast, cast.gm, "role"), {"role": "player"}, follow=True).status_code == 200
    assert cast.campaign.memberships.get(role="gm").user == cast.player
    assert not cast.campaign.invitations.exists()


def test_an_unknown_role_is_refused(cast):
    assert "no role" in as_user(cast.gm).post(url(cast, cast.player, "role"), {"role": "king"}, follow=True).text


def test_a_player_leaves(cast):
    assert as_user(cast.player).post(f"/campaigns/{cast.campaign.id}/leave/").url == "/campaigns/"
    assert not cast.player.memberships.exists()
    assert not cast.player.sheets.exists()


@pytest.mark.parametrize("action", ["role", "remove/"])
def test_only_a_gm_manages_members(cast, action):
    assert as_user(cast.player).post(url(cast, cast.rival, action), {"role": "gm"}).status_code == 403
    assert as_user(cast.stranger).post(url(cast, cast.rival, action), {"role": "gm"}).status_code == 404
