import pytest

from planner.core.map.hexes import Hex
from planner.models import Sheet
from planner.services.maps.adding import add_map
from planner.services.parties.sheets import add_sheet, change_sheet
from tests.cast import as_user, vale
from tests.copies import copy_of
from tests.making import hexmap
from tests.maps.editing.hands import Editor
from tests.rules.editor import check_pages_work, exported, mark_in, offer, row, rules, save, terrains, undo, upload, url

FOREST = ("costs", "forest", "human")


def state(cast):
    sheets = Sheet.objects.filter(party__campaign=cast.campaign)
    return exported(cast), list(sheets.values_list("name", "kind")), [one.terrains for one in cast.campaign.maps.all()]


def post(cast, name, /, **typed):
    return as_user(cast.gm).post(url(cast, name), typed)


def paste(cast):
    typed = {"text": "Terrain\tElf\tHuman\nForest\t11\t12"}
    post(cast, "paste-rules", **typed, confirms=mark_in(post(cast, "paste-rules", **typed)))


def import_without_woods(cast):
    ruleset = exported(cast)
    del ruleset["terrains"]["woods"], ruleset["costs"]["woods"], ruleset["chances"]["woods"]
    upload(cast, ruleset, **{"terrains:woods": "desert"})


def test_every_kind_of_edit_is_named_and_taken_back_in_turn(cast):
    add_map(cast.campaign, hexmap("bb", legend={"b": "bramble"}, terrains={"bramble": {"like": "forest"}}))
    edits = {
        "Cost of forest for human: 15 → 20": lambda: save(cast, FOREST, "20"),
        "Paste: Cost of forest for human: 20 → 12, and 1 more change": lambda: paste(cast),
        "Add the item “Tent”": lambda: row(cast, "add", "equipment", name="Tent", like="2"),
        "Rename the terrain “forest” to “woods”": lambda: row(cast, "rename", "terrains", "forest", name="woods"),
        "Rename the race or mount “elf” to “fey”": lambda: row(cast, "rename", "kinds", "elf", name="fey"),
        "Remove the race or mount “fey”, with “human”": lambda: row(
            cast, "remove", "kinds", "fey", replacement="human"
        ),
        "Remove the race or mount “camel”": lambda: row(cast, "remove", "kinds", "camel"),
        "Add the terrain “bramble”": lambda: post(cast, "adopt-terrain", name="bramble"),
        "Burden curve: ": lambda: post(cast, "change-curve", burden="80", percent="50"),
        "Import: Remove the terrain “woods”": lambda: import_without_woods(cast),
    }
    states = {}
    for words, edit in edits.items():
        states[words] = state(cast)
        edit()
        assert offer(cast)["text"].startswith(words)
    for words, before in reversed(states.items()):
        assert undo(cast).startswith(f"Undid: {words}")
        assert state(cast) == before
    assert offer(cast) is None
    check_pages_work(cast)


def test_what_was_made_after_a_rename_follows_it_back(cast):
    row(cast, "rename", "terrains", "forest", name="woods")
    row(cast, "rename", "kinds", "elf", name="fey")
    later = add_map(cast.campaign, vale())
    cast.party.campaign.refresh_from_db()
    add_sheet(cast.party, "Puck", "fey", None, cast.gm)
    undo(cast)
    undo(cast)
    assert ("forest" in terrains(later), cast.party.sheets.get(name="Puck").kind) == (True, "elf")


def test_a_sheet_that_was_given_another_kind_since_keeps_it(cast):
    row(cast, "remove", "kinds", "elf", replacement="human")
    change_sheet(Sheet.objects.get(id=cast.sael.id), "kind", "human", "dwarf", cast.gm)
    undo(cast)
    assert Sheet.objects.get(id=cast.sael.id).kind == "dwarf"


@pytest.mark.parametrize(("removed", "replacement"), [("forest", "swamp"), ("swamp", "forest"), ("forest", "desert")])
def test_what_was_painted_with_a_replacement_stays_as_painted(cast, removed, replacement):
    editor = Editor(cast.gm, cast.map)
    editor.paint("swamp", [0, 0, 0])
    editor.paint("forest", [0, 1, 1])
    editor.paint("hills", [0, 0, 1])
    row(cast, "remove", "terrains", removed, replacement=replacement)
    editor("undo")
    editor.paint(replacement, [0, 2, 2])
    undo(cast)
    assert [editor.map.terrain_at(Hex(column, 0)).name for column in range(3)] == ["swamp", "forest", replacement]


def test_a_new_row_that_has_come_into_use_is_refused_and_nothing_changes(cast):
    row(cast, "add", "terrains", name="bog", like="swamp")
    Editor(cast.gm, cast.map).paint("bog", [0, 0, 0])
    before = state(cast)
    assert "cannot be undone. “bog” is now used by the map The Vale" in undo(cast)
    assert state(cast) == before
    row(cast, "add", "kinds", name="orc", like="dwarf")
    change_sheet(Sheet.objects.get(id=cast.sael.id), "kind", "elf", "orc", cast.gm)
    assert "“orc” is now used by Sael of The Lanterns" in undo(cast)


def test_an_undo_that_would_unseat_a_rider_is_refused(cast):
    save(cast, ("kinds", "horse", "seats"), "2")
    horse = add_sheet(cast.party, "Bay", "horse", None, cast.gm)
    Sheet.objects.filter(id__in=[cast.ash.id, cast.sael.id]).update(rides=horse)
    assert "would spoil a sheet of The Lanterns" in undo(cast)
    assert rules(cast).kinds["horse"].seats == 2


def test_a_double_click_or_a_second_gm_takes_back_no_other_change(cast):
    cast.teammate.memberships.update(role="gm")
    save(cast, FOREST, "20")
    first = offer(cast)
    save(cast, FOREST, "25", user=cast.teammate)
    assert "Nothing was undone" in undo(cast, first)
    second = offer(cast)
    assert second["text"] == "Cost of forest for human: 20 → 25 (by teammate)"
    assert [undo(cast, second)[:5] for _ in range(2)] == ["Undid", "Nothi"]
    assert as_user(cast.player).post(url(cast, "undo-rules"), {"edit": first["id"]}).status_code == 403
    assert rules(cast).costs["forest"]["human"] == 20


def test_the_history_keeps_the_last_fifty_real_changes(cast):
    for cost in [*range(20, 72), 71]:
        save(cast, FOREST, str(cost))
    texts = [edit.text for edit in cast.campaign.rule_edits.all()]
    assert (len(texts), texts[0][-7:], texts[-1][-7:]) == (50, "21 → 22", "70 → 71")


def test_an_imported_campaign_can_undo(cast):
    before = state(cast)
    row(cast, "remove", "terrains", "forest", replacement="mountains")
    row(cast, "remove", "kinds", "elf", replacement="human")
    copy = copy_of(cast)
    undo(copy)
    undo(copy)
    assert state(copy) == before != state(cast)


def test_a_damaged_history_is_refused(cast):
    row(cast, "remove", "terrains", "forest", replacement="mountains")
    cast.campaign.rule_edits.get().former_terrains.update(terrains=[1])
    assert "damaged" in undo(cast)
