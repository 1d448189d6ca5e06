from planner.core.map.hexes import Hex
from planner.services.maps.adding import add_map
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from planner.services.turns.corrections import put_party
from tests.making import hexmap
from tests.parties.sheet_pages import let_parties_see_each_other, look, queries


def test_the_gm_sees_every_party_and_its_place(cast):
    page = look(cast.gm, "parties", cast.campaign).text
    assert "Home (1,2), The Vale" in page
    assert "Corvin (rival)" in page


def test_a_player_sees_their_own_parties_by_hex_number(cast):
    put_party(cast.party, cast.map, Hex(2, 2), cast.gm)
    page = look(cast.player, "parties", cast.campaign).text
    assert "Hex 2,2" in page
    assert [hidden for hidden in ("Barrow", "Crows", cast.map.id, "Manage") if hidden in page] == []


def test_a_visible_party_does_not_give_away_its_map(cast):
    let_parties_see_each_other(cast)
    put_party(cast.rivals, add_map(cast.campaign, hexmap("...", name="Underdark")), Hex(1, 0), cast.gm)
    page = look(cast.player, "parties", cast.campaign).text
    assert "Hex 1,0, on another map" in page
    assert "Underdark" not in page


def test_queries_stay_flat(cast):
    let_parties_see_each_other(cast)
    pages = [(cast.gm, "parties", cast.campaign), (cast.player, "parties", cast.campaign)]
    pages.append((cast.gm, "manage-party", cast.party))
    before = [queries(*page) for page in pages]
    for number in range(12):
        add_sheet(create_party(cast.map, f"Band {number}", Hex(number, 0), cast.gm), "Wren", "elf", cast.rival, None)
    assert [queries(*page) for page in pages] == before
