import json

import pytest
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.models.base import new_id
from tests.making import map_json
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review
from tests.maps.pictures.gallery import hang, noise

REFUSAL = "That would erase the ground under The Lanterns (1,2). Move them first."


@pytest.fixture
def gm(cast):
    return Editor(cast.gm, cast.map)


def test_a_stroke_over_a_party_is_refused_whole_but_repainting_is_not(gm):
    before = gm.everything()
    assert gm.paint(None, [2, 0, 5]) == {"refusal": REFUSAL}
    assert gm.everything() == before
    assert gm.paint("hills", [2, 0, 5])["text"] == "Painted 6 hexes as hills"


def test_going_back_cannot_erase_where_a_party_has_come_since(cast, gm):
    gm.paint(None, [0, 0, 0])
    erased = cast.map.edits.last()
    gm.paint("hills", [0, 0, 0])
    cast.map.parties.filter(id=cast.party.id).update(column=0, row=0)
    assert "erase the ground under The Lanterns (0,0)" in gm("undo")["refusal"]
    restored = gm.client.post(reverse("restore-map", args=[cast.map.id, erased.id]), {"request_id": new_id()})
    assert "erase the ground under The Lanterns (0,0)" in restored.text
    assert gm.map.terrain_at(Hex(0, 0)).name == "hills"


def test_a_guess_is_refused_and_its_preview_says_so(cast, gm):
    hang(cast.map, noise(cast.map.grid, 0))
    typed = {"request_id": new_id(), "labels": json.dumps([[[1, 2], None]])}
    for name in ("preview-guess", "guess-terrain"):
        assert REFUSAL.encode() in gm.client.post(reverse(name, args=[cast.map.id]), typed).content
    assert gm.map.terrain_at(cast.party.hex)


def test_an_import_is_refused_and_its_preview_says_so(cast, gm):
    review = Review.over(cast, map_json(*["." * 16] * 2, ". " + "." * 14, *["." * 16] * 3))
    assert REFUSAL in review.page.text
    assert review.finish().context["sent"].non_field_errors() == [REFUSAL]
    assert gm.map.terrain_at(cast.party.hex)
