import pytest

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.models import Draft, Entry, KnowledgeChange, Party
from planner.services.parties.items import add_item
from planner.services.turns import rewinding
from planner.services.turns.corrections import put_party
from tests.parties.sheet_pages import fresh
from tests.play import order, resolve
from tests.post_desk import hidden


def test_drafting_shows_progress_and_changes_nothing_else(cast, front_page):
    def state():
        return [list(model.objects.values()) for model in (Party, Entry, KnowledgeChange)]

    order(cast.party, cast.player, (5, 4))
    before = state()
    assert '<progress value="1" max="2">' in front_page.post("resolve-everyone", {"turn": 1}).text
    assert "1 party has no draft yet" in front_page.look()
    assert "2 drafts are ready" in front_page.press("resolve-everyone")
    assert "The party waited" in front_page.card(cast.rivals)
    assert state() == before


def test_drafting_twice_changes_nothing(front_page):
    page = front_page.look()
    front_page.press("resolve-everyone", page)
    drafts = list(Draft.objects.values())
    front_page.press("resolve-everyone", page)
    assert list(Draft.objects.values()) == drafts


def test_orders_are_closed_until_the_drafts_are_discarded(cast, front_page):
    front_page.press("resolve-everyone")
    with pytest.raises(Refused, match="resolving"):
        order(cast.party, cast.player, (5, 4))
    front_page.press("discard-drafts")
    order(cast.party, cast.player, (5, 4))


def test_secrets_and_halts_are_flagged(cast, front_page):
    order(cast.party, cast.player, (2, 2))
    front_page.press("resolve-everyone")
    assert "Barrow" in front_page.card(cast.party)
    assert "flagged" in front_page.card(cast.party)
    assert "flagged" not in front_page.card(cast.rivals)
    put_party(cast.rivals, cast.map, Hex(8, 0), cast.gm)
    order(cast.rivals, cast.gm, (9, 0))
    front_page.press("resolve-everyone")
    assert "Halted" in front_page.card(cast.rivals)


def test_an_overloaded_party_waits_and_keeps_its_orders(cast, front_page):
    order(cast.rivals, cast.rival, (8, 5))
    add_item(cast.corvin, "Anvil", 1, 500, cast.rival)
    front_page.press("resolve-everyone")
    assert "Corvin is overloaded" in front_page.card(cast.rivals)
    front_page.press("publish-turn")
    assert f'id="orders-{cast.rivals.id}"' in front_page.look()


@pytest.mark.parametrize("is_alone", [False, True])
def test_parties_that_swap_hexes_meet(cast, front_page, is_alone):
    put_party(cast.rivals, cast.map, Hex(1, 3), cast.gm)
    order(cast.party, cast.player, (1, 3, 7))
    order(cast.rivals, cast.rival, (1, 2, 7))
    if is_alone:
        resolve(cast.rivals, cast.gm)
    front_page.press("resolve-everyone")
    assert "Meets The Crows at" in front_page.card(cast.party)


def test_parties_that_start_in_one_town_have_not_met(cast, front_page):
    put_party(cast.rivals, cast.map, Hex(1, 2), cast.gm)
    assert "Meets" not in front_page.press("resolve-everyone")
    order(cast.party, cast.gm, (1, 0))
    order(cast.rivals, cast.gm, (1, 5))
    assert "Meets" not in front_page.press("resolve-everyone")


def test_a_meeting_of_an_earlier_turn_is_not_flagged_in_this_one(cast, front_page):
    put_party(cast.rivals, cast.map, Hex(1, 3), cast.gm)
    order(cast.party, cast.player, (1, 3), (1, 0))
    front_page.play_turn()
    rewinding.rewind(fresh(cast.rivals), fresh(cast.rivals).revision, cast.gm)
    front_page.press("resolve-everyone")
    assert "Meets The Lanterns" in front_page.card(cast.rivals)
    assert "Meets" not in front_page.card(cast.party)


def test_the_same_hex_on_another_day_is_no_meeting(cast, front_page):
    put_party(cast.rivals, cast.map, Hex(1, 3), cast.gm)
    order(cast.party, cast.player, (1, 0))
    order(cast.rivals, cast.rival, (1, 2), nights=3)
    assert "Meets" not in front_page.press("resolve-everyone")


@pytest.mark.parametrize("mangled", [{"turn": "x"}, {"total": "9" * 30}, {"seen": "\0"}])
def test_a_damaged_request_does_nothing(front_page, mangled):
    assert front_page.post("resolve-everyone", hidden(front_page.look()) | mangled).status_code == 400
