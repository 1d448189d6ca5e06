from django.urls import reverse

from planner.services.maps.adding import add_map
from tests.cast import as_user, vale
from tests.log_desk import words
from tests.maps.editing.hands import Editor
from tests.post_desk import hidden


def history(cast, **query):
    return words(as_user(cast.gm).get(reverse("map-history", args=[cast.map.id]), query))


def restore(cast, edit_id, times=1):
    client, address = as_user(cast.gm), reverse("restore-map", args=[cast.map.id, edit_id])
    question = client.get(address)
    assert "It is a new change" in question.text
    return [client.post(address, hidden(question.text)) for _ in range(times)][-1]


def test_changes_are_listed_newest_first_in_pages(cast, monkeypatch):
    monkeypatch.setattr("planner.views.maps.map_history.PAGE_SIZE", 2)
    assert "Nobody has changed" in history(cast)
    editor = Editor(cast.gm, cast.map)
    for terrain in ("swamp", "hills", "hills", "desert"):
        editor.paint(terrain, [0, 0, 0])
    first, last = history(cast), history(cast, page="9" * 30)
    assert first.index("as desert gm") < first.index("as hills gm")
    assert "1–2 of 3" in first
    assert "first was" not in first
    assert last.index("as swamp") < last.index("The map as it first was")


def test_a_restore_happens_once_and_can_be_undone(cast):
    editor = Editor(cast.gm, cast.map)
    editor.paint("swamp", [0, 0, 0])
    editor.paint("hills", [0, 0, 1])
    restore(cast, cast.map.edits.first().id, times=2)
    assert (editor.row(0)[:2], cast.map.edits.count()) == ("sp", 3)
    editor("undo")
    assert editor.row(0)[:2] == "hh"


def test_renaming_and_rumours_are_in_the_history(cast):
    client, editor = as_user(cast.gm), Editor(cast.gm, cast.map)
    at_first = editor.everything()
    typed = {"part": "describe", "name": "The Dale", "size": cast.map.size, "numbering": cast.map.numbering}
    client.post(reverse("map-setup", args=[cast.map.id]), typed)
    client.post(reverse("add-rumour", args=[cast.map.id]), {"name": "Gold", "at": "5,5"})
    with_gold, added = editor.everything(), cast.map.edits.last()
    client.post(reverse("delete-rumour", args=[cast.map.id, cast.map.places.get(name="Gold").id]))
    assert "Deleted the place “Gold”" in history(cast)
    restore(cast, added.id)
    assert editor.everything() == with_gold != at_first
    restore(cast, 0)
    assert editor.everything() == at_first


def test_a_restore_leaves_no_party_off_the_map(cast):
    Editor(cast.gm, cast.map)("resize", east=2, terrain="plains")
    cast.map.parties.filter(id=cast.rivals.id).update(column=17)
    assert "leave The Crows off the map" in words(restore(cast, 0))


def test_only_a_gm_restores_and_only_to_this_maps_own_changes(cast):
    other = add_map(cast.campaign, vale())
    Editor(cast.gm, other).paint("swamp", [0, 0, 0])
    for user, edit_id in [(cast.player, 0), (cast.gm, other.edits.get().id), (cast.gm, 10**30)]:
        address = reverse("restore-map", args=[cast.map.id, edit_id])
        assert as_user(user).post(address, {"request_id": "a" * 16}).status_code == 404
