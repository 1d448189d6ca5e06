import re

from planner.services.parties.sheets import add_sheet
from tests.parties.sheet_pages import change, give, let_parties_see_each_other, look, queries, send


def test_a_player_gets_fields_for_their_character_and_the_animals_only(cast):
    page = look(cast.player, "sheets", cast.party).text
    assert [f"/sheets/{sheet.id}/change" in page for sheet in (cast.ash, cast.mule, cast.sael)] == [True, True, False]
    assert "Sael" in page
    assert "History" not in page
    assert "rival" not in page


def test_another_party_is_hidden_or_else_read_only(cast):
    give(cast.mule, "Anvil")
    assert look(cast.rival, "sheets", cast.party).status_code == 404
    let_parties_see_each_other(cast)
    page = look(cast.rival, "sheets", cast.party).text
    assert "Anvil" in page
    assert "hx-post" not in page
    assert change(cast.rival, cast.mule, "name", "Nutmeg", "Mine").status_code == 403


def test_an_overloaded_sheet_is_kept_and_flagged(cast):
    give(cast.ash, "Anvil", load="10.01")
    assert "0.01 ENC too much" in look(cast.player, "sheets", cast.party).text


def test_a_change_sends_back_only_the_sheets_that_it_affects(cast):
    def redrawn(sheet):
        shown = " ".join(re.findall(r'data-digest="(\w+)"', look(cast.gm, "sheets", cast.party).text))
        answer = send(cast.gm, "add-item", sheet, name="Anvil", load="1", shown=shown).text
        assert answer.count("<section") == 3
        return re.findall(r'<h2 class="unseen">(\w+)', answer)

    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    assert redrawn(cast.sael) == ["Sael"]
    assert redrawn(cast.ash) == ["Ash", "Nutmeg"]


def test_names_stay_text(cast):
    give(cast.ash, "<b>")
    change(cast.gm, cast.ash, "name", "Ash", "<b>")
    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    for user in (cast.gm, cast.teammate):
        assert "<b>" not in look(user, "sheets", cast.party).text


def test_queries_stay_flat(cast):
    before = [queries(user, "sheets", cast.party) for user in (cast.gm, cast.player)]
    for number in range(8):
        sheet = add_sheet(cast.party, f"Guard {number}", "human", cast.teammate, cast.gm)
        give(sheet, "Spear")
        change(cast.gm, sheet, "rides", "", add_sheet(cast.party, f"Horse {number}", "horse", None, cast.gm).id)
    assert [queries(user, "sheets", cast.party) for user in (cast.gm, cast.player)] == before


def test_the_gm_alone_reads_the_history_a_page_at_a_time(cast):
    for bonus in range(51):
        change(cast.player, cast.ash, "strength_bonus", bonus, bonus + 1)
    newest = look(cast.gm, "sheet-history", cast.ash).text
    assert "Strength bonus: 50 → 51</span> <small>player" in newest
    assert "Joined" not in newest
    assert "Joined The Lanterns" in look(cast.gm, "sheet-history", cast.ash, page="9" * 30).text
    assert look(cast.player, "sheet-history", cast.ash).status_code == 403
