import pytest

from planner.core.errors import Refused
from planner.services.parties.sheets import add_sheet
from tests.parties.sheet_pages import change, fresh, refusal, send


def test_a_player_owns_the_character_that_they_add_but_not_the_animal(cast):
    send(cast.player, "add-sheet", cast.party, name=" Wren\0", kind="elf")
    send(cast.player, "add-sheet", cast.party, name="Dobbin", kind="horse")
    assert [cast.party.sheets.get(name=name).owner for name in ("Wren", "Dobbin")] == [cast.player, None]
    assert send(cast.rival, "add-sheet", cast.party, name="Spy", kind="elf").status_code == 404


@pytest.mark.parametrize(
    ("name", "kind", "cause"),
    [("Ash", "elf", "Two in the party"), ("X", "dwraf\0", "dwarf"), (" ", "elf", "empty"), ("x" * 201, "elf", "200")],
)
def test_nonsense_is_refused(cast, name, kind, cause):
    assert cause in refusal(send(cast.player, "add-sheet", cast.party, name=name, kind=kind))
    assert cast.party.sheets.count() == 3


def test_a_party_holds_fifty(cast):
    for number in range(47):
        add_sheet(cast.party, f"Mule {number}", "mule", None, cast.gm)
    with pytest.raises(Refused, match="the most is 50"):
        add_sheet(cast.party, "One more", "elf", None, cast.gm)


def test_a_player_keeps_their_last_character(cast):
    assert "last character" in refusal(send(cast.player, "delete-sheet", cast.ash))
    add_sheet(cast.party, "Wren", "elf", cast.player, cast.player)
    assert not refusal(send(cast.player, "delete-sheet", cast.ash))
    assert send(cast.player, "delete-sheet", cast.sael).status_code == 403
    send(cast.gm, "delete-sheet", cast.sael)
    assert {sheet.name for sheet in cast.party.sheets.all()} == {"Wren", "Nutmeg"}


def test_deleting_ones_only_character_in_a_party_leaves_its_page(cast):
    add_sheet(cast.rivals, "Wren", "elf", cast.player, cast.gm)
    response = send(cast.player, "delete-sheet", cast.ash)
    assert response["HX-Redirect"].endswith("/parties/")
    assert "Sael" not in response.text


def test_deleting_a_mount_sets_its_rider_down(cast):
    change(cast.teammate, cast.sael, "rides", "", cast.mule.id)
    send(cast.player, "delete-sheet", cast.mule)
    assert fresh(cast.sael).rides is None
    assert cast.sael.changes.last().text == "Mount: Nutmeg → none"
