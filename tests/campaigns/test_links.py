"""Whoever stops being able to read a party loses every link that they could have copied."""

import pytest
from django.test import Client
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models import LogLink, Membership, Role
from planner.services.campaigns import invitations, members
from planner.services.log.log_readers import make_link, revoke_link
from planner.services.parties import sheets
from planner.services.parties.management import create_party
from planner.services.parties.regrouping import merge_parties, move_sheets, split_party
from tests.cast import as_user


def link_to(party):
    make_link(party)
    return LogLink.objects.get(party=party).get_absolute_url()


def works(path):
    return Client().get(path).status_code == 200


def log_of(party, user):
    return as_user(user).get(reverse("log", args=[party.id])).text


LOSSES = {
    "removed": lambda cast: members.remove(cast.player.memberships.get()),
    "left": lambda cast: members.leave(cast.player.memberships.get()),
    "split off": lambda cast: split_party(cast.party, "Scouts", [cast.ash.id], cast.gm),
    "moved": lambda cast: move_sheets(cast.party, cast.rivals, [cast.ash.id], cast.gm),
    "deleted": lambda cast: sheets.delete_sheet(cast.ash, cast.gm),
    "handed on": lambda cast: sheets.change_sheet(cast.ash, "owner", cast.player.id, cast.teammate.id, cast.gm),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_player_loses_their_partys_link_and_the_rest_are_told(cast, loss):
    ours, theirs = link_to(cast.party), link_to(cast.rivals)
    LOSSES[loss](cast)
    assert [works(path) for path in (ours, ours + "drawing", theirs)] == [False, False, True]
    assert "because player could have copied it" in log_of(cast.party, cast.teammate)
    assert works(link_to(cast.party))
    assert "could have copied it" not in log_of(cast.party, cast.teammate)


@pytest.mark.parametrize("loss", ["deleted", "handed on", "split off", "moved"])
def test_a_player_with_another_character_there_loses_nothing(cast, loss):
    link = link_to(cast.party)
    sheets.add_sheet(cast.party, "Birch", "human", cast.player, cast.player)
    LOSSES[loss](cast)
    assert works(link)


def test_a_gm_made_a_player_keeps_only_their_own_partys_link(cast):
    Membership.objects.filter(user=cast.player).update(role=Role.GM)
    paths = link_to(cast.party), link_to(cast.rivals), invitations.invite_to_party(cast.rivals, 7).get_absolute_url()
    address = reverse("change-role", args=[cast.campaign.id, cast.player.memberships.get().id])
    page = as_user(cast.gm).post(address, {"role": "player"}, follow=True).text
    assert [works(path) for path in paths] == [True, False, False]
    assert "the log of The Crows is revoked. 1 invitation link is revoked." in page


def test_the_page_for_removing_says_so_before_and_after(cast):
    link_to(cast.party)
    gm, address = as_user(cast.gm), reverse("remove-member", args=[cast.campaign.id, cast.player.memberships.get().id])
    assert "are revoked: the read-only link" in gm.get(address).text
    assert "link to the log of The Lanterns is revoked" in gm.post(address, follow=True).text


def test_the_invitation_that_someone_came_by_makes_them_no_second_account(cast):
    used, other = invitations.invite_to_party(cast.party, 7), invitations.invite_to_party(cast.rivals, 7)
    invitations.accept(used, cast.stranger, "Wren", "elf")
    members.remove(cast.stranger.memberships.get())
    assert [works(link.get_absolute_url()) for link in (used, other)] == [False, True]


def test_links_outlast_merges_and_are_revoked_together(cast):
    third = create_party(cast.map, "The Third", Hex(1, 2), cast.gm)
    paths = [link_to(party) for party in (cast.rivals, cast.party)]
    for absorbed, target in ((cast.rivals, cast.party), (cast.party, third)):
        merge_parties(absorbed, target, cast.gm)
    assert all("The log of The Third" in Client().get(path).text for path in paths)
    assert "merged into this one" in log_of(third, cast.rival)
    revoke_link(third)
    assert not any(map(works, paths))
