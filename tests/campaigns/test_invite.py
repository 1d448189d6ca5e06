import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from planner.core.map.hexes import Hex
from planner.models import Invitation, Membership, User
from planner.services.campaigns.invitations import invite_gms, invite_to_party, invite_to_start
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from tests.cast import as_user


def members_page(cast):
    return f"/campaigns/{cast.campaign.id}/members/"


def invite(cast, user=None, **typed):
    return as_user(user or cast.gm).post(members_page(cast), {"role": "player", "days": 7, **typed}, follow=True)


@pytest.mark.parametrize(("at", "start"), [("", (1, 2)), ("farhold", (13, 1)), ("4, 5", (4, 5))])
def test_to_start_a_party(cast, at, start):
    page = invite(cast, map=cast.map.id, at=at)
    assert Invitation.objects.get().start == start
    assert f"http://testserver{Invitation.objects.get().get_absolute_url()}" in page.text


def test_to_a_party_or_as_a_gm(cast):
    invite(cast, party=cast.party.id, at="ignored")
    invite(cast, role="gm", party=cast.party.id)
    assert [(each.role, each.party) for each in Invitation.objects.all()] == [("player", cast.party), ("gm", None)]


@pytest.mark.parametrize(
    "typed", [{"at": "Nowhere"}, {"at": "99,99"}, {"party": "0" * 16}, {"map": "\0"}, {"days": "9" * 30}]
)
def test_bad_terms_are_refused(cast, typed):
    assert "refusal" in invite(cast, **typed).text
    assert not Invitation.objects.exists()


def test_only_a_gm_invites_and_revokes(cast):
    revoke = f"/campaigns/{cast.campaign.id}/invitations/{invite_gms(cast.campaign, 1).id}/revoke"
    assert invite(cast, cast.player).status_code == as_user(cast.player).post(revoke).status_code == 403
    as_user(cast.gm).post(revoke)
    assert not Invitation.objects.exists()


@pytest.mark.parametrize(
    ("host", "is_local"), [("localhost:8000", True), ("[::1]", True), ("0.0.0.0:80", True), ("192.168.1.5", False)]
)
def test_the_page_says_when_its_links_work_only_here(cast, settings, host, is_local):
    settings.ALLOWED_HOSTS = ["*"]
    assert ("HOST=0.0.0.0" in as_user(cast.gm).get(members_page(cast), HTTP_HOST=host).text) == is_local


def test_queries_do_not_grow_with_the_campaign(cast):
    def queries():
        gm.get(members_page(cast))
        with CaptureQueriesContext(connection) as made:
            gm.get(members_page(cast))
        return len(made)

    gm = as_user(cast.gm)
    before = queries()
    for number in range(3):
        user, party = User.objects.create_user(f"user{number}"), create_party(cast.map, "More", Hex(0, 0), None)
        Membership.objects.create(campaign=cast.campaign, user=user, role="player")
        add_sheet(party, "Someone", "elf", user, user)
        invite_to_party(party, 1), invite_to_start(cast.map, Hex(0, 0), 1)
    assert queries() == before
