from random import Random

import pytest

from planner.core.map.hexes import SIDES, Hex, opposite
from planner.models import Role
from planner.models.base import new_id
from planner.services.maps import editing
from planner.services.maps.adding import add_map
from tests.maps.editing.hands import Editor
from tests.random_worlds import random_map
from tests.seeds import seeds


def random_action(dice, the_map):
    grid = the_map.grid

    def anywhere():
        return grid.hex_at(dice.randrange(grid.rows), dice.randrange(grid.columns))

    def line(length):
        hexes = [anywhere()]
        for _ in range(length):
            hexes.append(grid.layout.neighbour(hexes[-1], dice.choice(SIDES)))
        return hexes

    at, word = anywhere(), f"w{dice.randrange(99)}"
    secret = dice.choice([None, None, new_id()])
    actions = [
        {
            "do": "paint",
            "terrain": dice.choice([None, "ice", "forest"]),
            "runs": [[at.row, at.column - 2, at.column + 2]],
        },
        {"do": "lay", "kind": dice.choice(["road", "ferry"]), "hexes": line(5), "secret_id": secret},
        {"do": "lay", "kind": dice.choice(["wall", "stream"]), "hexes": line(1), "secret_id": secret},
        {"do": "flow", "hexes": line(6)},
        {"do": "erase", "what": dice.choice(["way", "river", "barrier"]), "hexes": line(9)},
        {"do": "add", "table": dice.choice(["place", "label"]), "id": new_id(), "fields": {"name": word, "hex": at}},
        {"do": "describe", "size": f"{dice.randint(1, 9)} km", "numbering": dice.choice(["12,7", "L7"])},
        {
            "do": "resize",
            "terrain": "sea",
            **{side: dice.randint(-1, 2) for side in ("north", "south", "west", "east")},
        },
    ]
    for place in the_map.places[-1:]:
        fields = dict([dice.choice([("notes", word), ("hex", at), ("secret", True)])])
        actions += [{"do": "amend", "table": "place", "id": place.id, "fields": fields}] * 2
        actions += [{"do": "delete", "table": "place", "id": place.id}]
    actions += [{"do": "delete", "table": "secret", "id": secret.id} for secret in the_map.secrets[:1]]
    return dice.choice(actions)


def edited(cast, seed):
    """An editor, and the map at each stage."""
    dice = Random(seed)
    editor = Editor(cast.gm, add_map(cast.campaign, random_map(dice, most=6, secrets=True)))
    stages = [editor.everything()]
    for _ in range(25):
        if editor(**random_action(dice, editor.map)).get("text"):
            stages.append(editor.everything())
    assert len(stages) > 12
    return editor, stages


@pytest.mark.parametrize("seed", seeds(range(2)))
def test_edits_undone_give_back_the_map_and_redone_the_edited_one(cast, seed):
    editor, stages = edited(cast, seed)
    for _ in range(2):
        for stage in stages[-2::-1]:
            editor("undo")
            assert editor.everything() == stage
        assert "nothing to undo" in editor("undo")["refusal"]
        for stage in stages[1:]:
            editor("redo")
            assert editor.everything() == stage


@pytest.mark.parametrize("seed", seeds([15]))
def test_any_earlier_state_is_restored_as_a_change_that_can_be_undone(cast, seed):
    editor, stages = edited(cast, seed)
    edits = [None, *editor.stored.edits.exclude(text="")]
    for index in Random(seed).sample(range(len(stages) - 1), 3):
        before = editor.everything()
        if editing.restore(editor.stored, new_id(), edits[index], cast.gm):
            assert editor.everything() == stages[index]
            editor("undo")
            assert editor.everything() == before
            editor("redo")


@pytest.mark.parametrize("seed", seeds([23]))
def test_a_side_always_looks_the_same_from_both_its_hexes(cast, seed):
    the_map = edited(cast, seed)[0].map
    inside = the_map.terrain * 0 + 1
    for layer in (the_map.ways, the_map.barriers):
        for side in SIDES:
            mirrored = the_map.grid.across(layer[:, :, opposite(side)], side)
            assert (layer[:, :, side] * the_map.grid.across(inside, side) == mirrored).all()


@pytest.fixture
def two_gms(cast):
    cast.teammate.memberships.update(role=Role.GM)
    return Editor(cast.gm, cast.map), Editor(cast.teammate, cast.map)


def test_undo_takes_back_ones_own_change_where_nobody_has_changed_it_since(two_gms):
    one, other = two_gms
    one.paint("forest", [0, 0, 3])
    other.paint("swamp", [0, 2, 5])
    assert "except where" in one("undo")["text"]
    assert one.row(0)[:7] == "ppssssp"
    assert one("redo")["undo"] == "Painted 4 hexes as forest"
    assert one.row(0)[:7] == "ffssssp"


def test_undoing_a_river_leaves_the_end_of_one_that_joined_it(two_gms):
    one, other = two_gms
    one("flow", hexes=[[0, 0], [1, 0]])
    other("flow", hexes=[[2, 0], [1, 0]])
    one("undo")
    assert [bool(river) for river in one.map.rivers[0, :3]] == [False, True, True]


def test_a_new_edit_ends_redo(two_gms):
    one, _ = two_gms
    one.paint("forest", [0, 0, 3])
    one("undo")
    assert one.paint("swamp", [0, 0, 0])["redo"] is None


@pytest.mark.parametrize("terrain", ["forest", "plains"])
def test_a_retried_stroke_applies_once(two_gms, terrain):
    (one, other), request_id = two_gms, new_id()
    one.paint(terrain, [0, 0, 3], request_id=request_id)
    other.paint("swamp", [0, 0, 3])
    one.paint(terrain, [0, 0, 3], request_id=request_id)
    assert one.row(0)[:4] == "ssss"


def test_a_retried_undo_undoes_once(two_gms):
    (one, _), request_id = two_gms, new_id()
    one.paint("forest", [0, 0, 0])
    one.paint("forest", [0, 1, 1])
    for _ in range(2):
        one("undo", request_id)
    assert one.row(0)[:2] == "fp"


def test_saving_one_field_of_a_place_resets_no_other_and_overwrites_nobody(cast, two_gms):
    (one, other), home = two_gms, {"table": "place", "id": cast.map.places.get(name="Home").id}
    one("amend", **home, fields={"notes": "Cold beds."}, seen={"notes": "Warm beds."})
    other("amend", **home, fields={"name": "Hearth"}, seen={"name": "Home"})
    refused = other("amend", **home, fields={"notes": "No beds."}, seen={"notes": "Warm beds."})
    assert "“Cold beds.”" in refused["refusal"]
    one("undo")
    assert cast.map.places.filter(name="Hearth", notes="Warm beds.").exists()


def test_a_deleted_place_comes_back_whole(cast, two_gms):
    one, before = two_gms[0], set(two_gms[0].map.places)
    one("delete", table="place", id=cast.map.places.get(name="Home").id)
    assert len(one.map.places) == len(before) - 1
    one("undo")
    assert set(one.map.places) == before


def test_a_crop_spares_parties_and_growing_back_finds_everything_there(cast, two_gms):
    one, before = two_gms[0], two_gms[0].everything()
    assert "The Crows off the map" in one("resize", east=-4)["refusal"]
    one("resize", east=-3, north=-1)
    assert [place.name for place in one.map.places] == ["Home", "Barrow"]
    assert one.map.terrain_at(Hex(4, 1)).name == "forest"
    one("resize", east=3, north=1, terrain="sea")
    assert one.everything() == before


def test_the_next_plan_reflects_a_stroke_as_far_as_the_party_can_see(cast, two_gms):
    player = Editor(cast.player, cast.map).client
    two_gms[0].paint("swamp", [2, 2, 2], [2, 9, 9])
    assert "Ash: swamp" not in player.get(cast.party.get_absolute_url(), {"via": "1,3", "to": "9,2"}).text
    assert "Nutmeg cannot enter swamp" in player.get(cast.party.get_absolute_url(), {"to": "2,2"}).text


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"do": "paint", "terrain": "frest", "runs": []}, "Did you mean “forest”"),
        ({"do": "lay", "kind": "road", "hexes": [[0, 0], [5, 5]]}, "neighbour"),
        ({"do": "add", "table": "place", "id": "0" * 16, "fields": {"hex": [99, 0]}}, "on the map"),
        ({"do": "resize", "east": 999_999}, "the most is 1,000,000"),
        ({"do": "resize", "east": -16}, "whole map"),
        ({"do": "describe", "size": "0 mi"}, "more than 0"),
        ({"do": "explode"}, "explode"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(two_gms, action, message):
    one, before = two_gms[0], two_gms[0].everything()
    assert message in one(**action)["refusal"]
    assert one.everything() == before
