import pytest
from django.urls import reverse

from planner.services.campaigns.members import remove
from planner.services.parties.regrouping import merge_parties, move_sheets, split_party
from tests.cast import as_user
from tests.play import settle


def leads_to(user, address):
    response = as_user(user).get(address)
    return response.headers.get("Location", response.status_code)


@pytest.mark.parametrize("sees_all", [False, True])
def test_an_old_address_leads_a_player_to_where_their_character_is_now(cast, sees_all):
    settle(cast, parties_see_each_other=sees_all)
    old = reverse("log", args=[cast.party.id])
    scouts, _ = split_party(cast.party, "Scouts", [cast.ash.id], cast.gm)
    assert leads_to(cast.player, f"{old}?to=1") == reverse("log", args=[scouts.id]) + "?to=1"
    move_sheets(scouts, cast.rivals, [cast.ash.id], cast.gm)
    assert leads_to(cast.player, old) == reverse("log", args=[cast.rivals.id])
    assert [leads_to(user, old) for user in (cast.teammate, cast.rival)] == [200, 403 if sees_all else 404]


def test_a_merged_partys_address_leads_on_only_its_players_and_the_gm(cast):
    old, new = cast.party.get_absolute_url(), cast.rivals.get_absolute_url()
    send_orders = reverse("send-orders", args=[cast.party.id])
    merge_parties(cast.party, cast.rivals, cast.gm)
    remove(cast.teammate.memberships.get())
    users = cast.player, cast.gm, cast.teammate, cast.stranger
    assert [leads_to(user, old) for user in users] == [new, new, 404, 404]
    late = as_user(cast.player).post(send_orders, {"to": "3,2"})
    assert (late.status_code, "You are with The Crows now" in late.text) == (404, True)
