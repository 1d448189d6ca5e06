import pytest

from planner.core.map.hexes import Hex
from planner.models import Orders
from planner.services.log.log_readers import make_link
from planner.services.planning.saved_plans import save_plan
from planner.services.turns.corrections import put_party
from tests.cast import as_user
from tests.log_desk import read, travel, words, write
from tests.parties.sheet_pages import fresh, send
from tests.play import order, settle
from tests.post_desk import Desk


def merge(cast):
    client = as_user(cast.gm)
    return words(client.post(f"/parties/{cast.party.id}/merge", {"target": cast.rivals.id}, follow=True))


def test_a_merge_keeps_the_message_the_narration_and_the_link(cast, client):
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, (5, 4), message="We bribe the guard.")
    make_link(cast.party)
    link = fresh(cast.party).log_link.get_absolute_url()
    front_page = Desk(cast)
    front_page.press("resolve-everyone")
    front_page.narrate(cast.party, "The guard is a spy.")
    said = merge(cast)
    assert "The orders of The Lanterns to go to 5,4 ended with the merge" in said
    assert "narration is in the log" in said
    gms, players, outsiders = read(cast.gm, cast.rivals), read(cast.player, cast.rivals), words(client.get(link))
    assert ["The guard is a spy." in page for page in (gms, players, outsiders)] == [True, False, False]
    assert ["We bribe the guard." in page for page in (gms, players, outsiders)] == [True, True, False]


def test_orders_from_the_same_hex_go_to_a_party_that_has_none(cast):
    put_party(cast.rivals, cast.map, Hex(1, 2), cast.gm)
    order(cast.party, cast.player, (5, 4), message="East!")
    assert "Its orders are now those of The Crows" in merge(cast)
    assert list(Orders.objects.values_list("party", "status", "message")) == [(cast.rivals.id, "waiting", "East!")]


@pytest.mark.parametrize("action", ["split-party", "move-sheets"])
def test_a_player_takes_their_plans_log_and_private_notes_along(cast, action):
    travel(cast, (3, 2), narration="Wolves howl.")
    write(cast.player, cast.party, "I distrust Sael.", audience="writer")
    write(cast.teammate, cast.party, "Ash snores.", audience="writer")
    save_plan(cast.party, "To the sea", "to=13,3", cast.player)
    send(cast.gm, action, cast.party, name="Scouts", target=cast.rivals.id, sheets=[cast.ash.id])
    new = fresh(cast.ash).party
    log = read(cast.player, new)
    assert ["Wolves howl." in log, "I distrust Sael." in log, "Ash snores." in log] == [True, True, False]
    assert "To the sea" in read(cast.player, new, "party")
    assert "To the sea" in read(cast.teammate, cast.party, "party")


def test_going_back_and_forth_doubles_no_plan(cast):
    save_plan(cast.party, "To the sea", "to=13,3", cast.player)
    send(cast.gm, "move-sheets", cast.party, target=cast.rivals.id, sheets=[cast.ash.id])
    send(cast.gm, "move-sheets", cast.rivals, target=cast.party.id, sheets=[cast.ash.id])
    assert cast.party.plans.count() == 1


def test_an_animal_brings_no_log(cast):
    write(cast.player, cast.party, "The gold is under the oak.")
    send(cast.gm, "move-sheets", cast.party, target=cast.rivals.id, sheets=[cast.mule.id])
    assert "gold" not in read(cast.rival, cast.rivals)


@pytest.mark.parametrize("action", ["split-party", "move-sheets"])
def test_a_player_who_goes_loses_the_read_only_link(cast, client, action):
    make_link(cast.party)
    link = fresh(cast.party).log_link.get_absolute_url()
    send(cast.gm, action, cast.party, name="Scouts", target=cast.rivals.id, sheets=[cast.ash.id])
    assert client.get(link).status_code == 404
