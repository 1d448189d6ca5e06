from types import SimpleNamespace

import pytest

from planner.core.map.hexes import Hex
from planner.models.base import new_id
from planner.services.parties.regrouping import merge_parties, move_sheets, split_party
from planner.services.turns.rewinding import undo_step
from tests.copies import copy_of
from tests.fog_desk import Desk, hexes_known_to, map_of, places_known_to
from tests.log_desk import step
from tests.maps.editing.hands import Editor


@pytest.fixture
def desk(cast):
    return Desk(cast, cast.party)


def test_undo_and_redo_go_through_every_kind_of_change(cast, desk):
    def known():
        return map_of(cast.party).sight.tolist(), places_known_to(cast.party), cast.map.places.count()

    barrow, states = cast.map.places.get(name="Barrow"), []
    step(cast, 1, 3)
    for change in [
        lambda: desk.ground("reveal", "area", "8,0 9,1"),
        lambda: desk.ground("hide", "all"),
        lambda: desk.tell(barrow, "revealed"),
        lambda: desk.tell(barrow, "revealed", "take-back"),
        lambda: desk.post("add-rumour", name="Gold", at="10,2"),
        lambda: desk.post("delete-rumour", cast.map.places.get(name="Gold").id),
    ]:
        states.append(known())
        change()
        assert known() != states[-1]
    last = known()
    for _ in range(2):
        for state in reversed(states):
            desk.undo()
            assert known() == state
        assert desk.undo().text == "You have nothing to undo."
        for state in [*states[1:], last]:
            desk.redo()
            assert known() == state
        assert desk.redo().text == "You have nothing to redo."


def test_what_a_party_has_seen_since_stays_until_that_is_rewound(cast, desk):
    before = hexes_known_to(cast.party)
    desk.ground("reveal", "all")
    step(cast, 1, 3)
    said = desk.undo().json()["said"]
    assert hexes_known_to(cast.party) == before | {(2, 3), (1, 4), (2, 4)}
    assert "That leaves 10 hexes of it in view" in said
    cast.party.refresh_from_db()
    undo_step(cast.party, cast.party.revision, cast.gm)
    assert hexes_known_to(cast.party) == before


def test_each_gm_undoes_their_own(cast, desk):
    cast.teammate.memberships.update(role="gm")
    other, before = Desk(cast, cast.party, cast.teammate), hexes_known_to(cast.party)
    desk.ground("reveal", "area", "8,0 9,0")
    other.ground("reveal", "area", "9,0 10,0")
    desk.undo()
    assert hexes_known_to(cast.party) == before | {(9, 0), (10, 0)}
    other.ground("hide", "brush", "8,0")
    assert "hidden afterwards stays hidden" in desk.redo().json()["said"]
    assert (8, 0) not in hexes_known_to(cast.party)


def test_a_page_undoes_only_what_it_shows(cast, desk):
    Desk(cast, None).ground("reveal", "brush", "8,0")
    Desk(cast, cast.rivals).ground("reveal", "all")
    assert desk.get("fog-standing").json()["undo"] == "Revealed a stroke at 8,0, for everyone"
    desk.undo()
    assert (len(hexes_known_to(cast.party)), len(hexes_known_to(cast.rivals))) == (7, 96)
    assert "<s>Revealed a stroke at 8,0</s>" in desk.get("fog-history").text


def test_a_new_change_leaves_nothing_to_redo(cast, desk):
    desk.ground("reveal", "brush", "8,0")
    assert desk.undo().json()["redo"] == "Revealed a stroke at 8,0"
    assert desk.ground("reveal", "brush", "9,0").json()["redo"] is None
    desk.undo()
    assert len(hexes_known_to(cast.party)) == 7


def test_a_retry_applies_once_and_a_double_click_is_one_change(cast, desk):
    reveal, undo = {"id": new_id(), "action": "reveal", "shape": "brush", "hexes": "8,0"}, new_id()
    desk.ground("reveal", "brush", "9,0")
    desk.post("fog-ground", **reveal)
    desk.ground("reveal", "brush", "8,0")
    assert [desk.undo(id=undo).status_code for _ in range(2)] == [200, 200]
    desk.post("fog-ground", **reveal)
    assert hexes_known_to(cast.party) & {(8, 0), (9, 0)} == {(9, 0)}
    assert desk.undo(id="x" * 99).status_code == 422


@pytest.mark.parametrize("action", ["reveal", "hide"])
def test_an_undo_reaches_those_to_whom_the_change_was_passed_on(cast, desk, action):
    before, rivals = hexes_known_to(cast.party), hexes_known_to(cast.rivals)
    desk.ground(action, "all")
    changed = hexes_known_to(cast.party)
    scouts, _ = split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    move_sheets(scouts, cast.rivals, [cast.sael.id], cast.gm)
    desk.ground("reveal", "brush", "8,0")
    desk.undo()
    desk.undo()
    assert (hexes_known_to(scouts), hexes_known_to(cast.rivals)) == (before, before | rivals)
    desk.redo()
    desk.redo()
    assert (hexes_known_to(scouts), hexes_known_to(cast.rivals)) == (changed, changed | rivals)


def test_what_a_merged_party_saw_for_itself_stays(cast, desk):
    both = hexes_known_to(cast.party) | hexes_known_to(cast.rivals)
    desk.ground("reveal", "all")
    merge_parties(cast.rivals, cast.party, cast.gm)
    desk.undo()
    assert hexes_known_to(cast.party) == both


def test_a_rumour_that_others_have_heard_stays_on_the_map(cast, desk):
    desk.post("add-rumour", name="Gold", at="10,2")
    Desk(cast, cast.rivals).post("add-rumour", name="Gold", at="10,2")
    assert "the map stays as it is" in desk.undo().json()["said"]
    assert ["Gold" in places_known_to(party) for party in (cast.party, cast.rivals)] == [False, True]
    desk.redo()
    desk.post("delete-rumour", cast.map.places.get(name="Gold").id)
    desk.undo()
    assert [places_known_to(party)["Gold"].hex for party in (cast.party, cast.rivals)] == [Hex(10, 2)] * 2


def test_a_rumour_that_has_been_edited_is_untold_and_kept(cast, desk):
    desk.post("add-rumour", name="Gold", at="10,2")
    gold = cast.map.places.get(name="Gold")
    Editor(cast.gm, cast.map)("amend", table="place", id=gold.id, fields={"gm_notes": "Fool's gold."})
    desk.undo()
    assert ("Gold" in places_known_to(cast.party), cast.map.places.get(name="Gold").gm_notes) == (False, "Fool's gold.")


def test_an_imported_campaign_can_undo(cast, desk):
    desk.ground("reveal", "all")
    desk.post("add-rumour", name="Gold", at="10,2")
    split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    copy = copy_of(cast)
    for _ in range(2):
        Desk(copy, copy.party).undo()
    assert len(hexes_known_to(copy.campaign.parties.get(name="Scouts"))) == 7
    assert [one.map.places.filter(name="Gold").count() for one in (copy, cast)] == [0, 1]


def test_an_undo_reaches_through_a_merge(cast, desk):
    both = hexes_known_to(cast.party) | hexes_known_to(cast.rivals)
    desk.ground("reveal", "all")
    scouts, _ = split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    merge_parties(scouts, cast.party, cast.gm)
    merge_parties(cast.party, cast.rivals, cast.gm)
    heirs = Desk(cast, cast.rivals)
    heirs.undo()
    assert hexes_known_to(cast.rivals) == both
    heirs.redo()
    assert len(hexes_known_to(cast.rivals)) == 96
    copy = copy_of(SimpleNamespace(campaign=cast.campaign, gm=cast.gm, party=cast.rivals))
    Desk(copy, copy.party).undo()
    assert hexes_known_to(copy.party) == both
