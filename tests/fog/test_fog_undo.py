from types import SimpleNamespace

import pytest

from planner.core.map.hexes import Hex
from planner.models.base import new_id
from planner.services.parties.regrouping import merge_parties, move_sheets, split_party
from planner.services.turns.rewinding import undo_step
from tests.copies import copy_of
from tests.fog.fog_page import FogPage, hexes_known_to, map_of, places_known_to
from tests.log_desk import step
from tests.maps.editing.hands import Editor


@pytest.fixture
def fog_page(cast):
    return FogPage(cast, cast.party)


def test_undo_and_redo_go_through_every_kind_of_change(cast, fog_page):
    def known():
        return map_of(cast.party).sight.tolist(), places_known_to(cast.party), cast.map.places.count()

    barrow, states = cast.map.places.get(name="Barrow"), []
    step(cast, 1, 3)
    for change in [
        lambda: fog_page.ground("reveal", "area", "8,0 9,1"),
        lambda: fog_page.ground("hide", "all"),
        lambda: fog_page.tell(barrow, "revealed"),
        lambda: fog_page.tell(barrow, "revealed", "take-back"),
        lambda: fog_page.post("add-rumour", name="Gold", at="10,2"),
        lambda: fog_page.post("delete-rumour", cast.map.places.get(name="Gold").id),
    ]:
        states.append(known())
        change()
        assert known() != states[-1]
    last = known()
    for _ in range(2):
        for state in reversed(states):
            fog_page.undo()
            assert known() == state
        assert fog_page.undo().text == "You have nothing to undo."
        for state in [*states[1:], last]:
            fog_page.redo()
            assert known() == state
        assert fog_page.redo().text == "You have nothing to redo."


def test_what_a_party_has_seen_since_stays_until_that_is_rewound(cast, fog_page):
    before = hexes_known_to(cast.party)
    fog_page.ground("reveal", "all")
    step(cast, 1, 3)
    said = fog_page.undo().json()["said"]
    assert hexes_known_to(cast.party) == before | {(2, 3), (1, 4), (2, 4)}
    assert "That leaves 10 hexes of it in view" in said
    cast.party.refresh_from_db()
    undo_step(cast.party, cast.party.revision, cast.gm)
    assert hexes_known_to(cast.party) == before


def test_each_gm_undoes_their_own(cast, fog_page):
    cast.teammate.memberships.update(role="gm")
    other, before = FogPage(cast, cast.party, cast.teammate), hexes_known_to(cast.party)
    fog_page.ground("reveal", "area", "8,0 9,0")
    other.ground("reveal", "area", "9,0 10,0")
    fog_page.undo()
    assert hexes_known_to(cast.party) == before | {(9, 0), (10, 0)}
    other.ground("hide", "brush", "8,0")
    assert "hidden afterwards stays hidden" in fog_page.redo().json()["said"]
    assert (8, 0) not in hexes_known_to(cast.party)


def test_a_page_undoes_only_what_it_shows(cast, fog_page):
    FogPage(cast, None).ground("reveal", "brush", "8,0")
    FogPage(cast, cast.rivals).ground("reveal", "all")
    assert fog_page.get("fog-standing").json()["undo"] == "Revealed a stroke at 8,0, for everyone"
    fog_page.undo()
    assert (len(hexes_known_to(cast.party)), len(hexes_known_to(cast.rivals))) == (7, 96)
    assert "<s>Revealed a stroke at 8,0</s>" in fog_page.get("fog-history").text


def test_a_new_change_leaves_nothing_to_redo(cast, fog_page):
    fog_page.ground("reveal", "brush", "8,0")
    assert fog_page.undo().json()["redo"] == "Revealed a stroke at 8,0"
    assert fog_page.ground("reveal", "brush", "9,0").json()["redo"] is None
    fog_page.undo()
    assert len(hexes_known_to(cast.party)) == 7


def test_a_retry_applies_once_and_a_double_click_is_one_change(cast, fog_page):
    reveal, undo = {"id": new_id(), "action": "reveal", "shape": "brush", "hexes": "8,0"}, new_id()
    fog_page.ground("reveal", "brush", "9,0")
    fog_page.post("fog-ground", **reveal)
    fog_page.ground("reveal", "brush", "8,0")
    assert [fog_page.undo(id=undo).status_code for _ in range(2)] == [200, 200]
    fog_page.post("fog-ground", **reveal)
    assert hexes_known_to(cast.party) & {(8, 0), (9, 0)} == {(9, 0)}
    assert fog_page.undo(id="x" * 99).status_code == 422


@pytest.mark.parametrize("action", ["reveal", "hide"])
def test_an_undo_reaches_those_to_whom_the_change_was_passed_on(cast, fog_page, action):
    before, rivals = hexes_known_to(cast.party), hexes_known_to(cast.rivals)
    fog_page.ground(action, "all")
    changed = hexes_known_to(cast.party)
    scouts, _ = split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    move_sheets(scouts, cast.rivals, [cast.sael.id], cast.gm)
    fog_page.ground("reveal", "brush", "8,0")
    fog_page.undo()
    fog_page.undo()
    assert (hexes_known_to(scouts), hexes_known_to(cast.rivals)) == (before, before | rivals)
    fog_page.redo()
    fog_page.redo()
    assert (hexes_known_to(scouts), hexes_known_to(cast.rivals)) == (changed, changed | rivals)


def test_what_a_merged_party_saw_for_itself_stays(cast, fog_page):
    both = hexes_known_to(cast.party) | hexes_known_to(cast.rivals)
    fog_page.ground("reveal", "all")
    merge_parties(cast.rivals, cast.party, cast.gm)
    fog_page.undo()
    assert hexes_known_to(cast.party) == both


def test_a_rumour_that_others_have_heard_stays_on_the_map(cast, fog_page):
    fog_page.post("add-rumour", name="Gold", at="10,2")
    FogPage(cast, cast.rivals).post("add-rumour", name="Gold", at="10,2")
    assert "the map stays as it is" in fog_page.undo().json()["said"]
    assert ["Gold" in places_known_to(party) for party in (cast.party, cast.rivals)] == [False, True]
    fog_page.redo()
    fog_page.post("delete-rumour", cast.map.places.get(name="Gold").id)
    fog_page.undo()
    assert [places_known_to(party)["Gold"].hex for party in (cast.party, cast.rivals)] == [Hex(10, 2)] * 2


def test_a_rumour_that_has_been_edited_is_untold_and_kept(cast, fog_page):
    fog_page.post("add-rumour", name="Gold", at="10,2")
    gold = cast.map.places.get(name="Gold")
    Editor(cast.gm, cast.map)("amend", table="place", id=gold.id, fields={"gm_notes": "Fool's gold."})
    fog_page.undo()
    assert ("Gold" in places_known_to(cast.party), cast.map.places.get(name="Gold").gm_notes) == (False, "Fool's gold.")


def test_an_imported_campaign_can_undo(cast, fog_page):
    fog_page.ground("reveal", "all")
    fog_page.post("add-rumour", name="Gold", at="10,2")
    split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    copy = copy_of(cast)
    for _ in range(2):
        FogPage(copy, copy.party).undo()
    assert len(hexes_known_to(copy.campaign.parties.get(name="Scouts"))) == 7
    assert [one.map.places.filter(name="Gold").count() for one in (copy, cast)] == [0, 1]


def test_an_undo_reaches_through_a_merge(cast, fog_page):
    both = hexes_known_to(cast.party) | hexes_known_to(cast.rivals)
    fog_page.ground("reveal", "all")
    scouts, _ = split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    merge_parties(scouts, cast.party, cast.gm)
    merge_parties(cast.party, cast.rivals, cast.gm)
    heirs = FogPage(cast, cast.rivals)
    heirs.undo()
    assert hexes_known_to(cast.rivals) == both
    heirs.redo()
    assert len(hexes_known_to(cast.rivals)) == 96
    copy = copy_of(SimpleNamespace(campaign=cast.campaign, gm=cast.gm, party=cast.rivals))
    FogPage(copy, copy.party).undo()
    assert hexes_known_to(copy.party) == both
