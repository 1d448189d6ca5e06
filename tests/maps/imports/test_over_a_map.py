import json

import pytest
from django.urls import reverse

from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexes import Hex
from planner.formats.maps import map_file
from planner.models import Membership, Role
from planner.models.base import new_id
from planner.queries.fog.knowledge import party_view
from planner.services.fog.knowledge import reveal
from tests.cast import as_user, vale
from tests.log_desk import travel
from tests.making import along, map_json, read_json
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review

WASTE = ["d" * 70] * 6
OTHER = map_json(
    *WASTE,
    layout="even-q",
    size="6 km",
    origin=[-2, 0],
    rivers=[{"hexes": [[3, 1], [3, 2], [3, 3]]}],
    ways=[{"kind": "trail", "hexes": [[5, 1], [5, 2]], "secret": True}],
    places=[{"name": "barrow", "hex": [2, 2], "secret": True}, {"name": "Well", "hex": [60, 1]}],
    labels=[{"text": "The Waste", "hex": [30, 3]}],
)


def written(hexmap):
    """As a file, less its name and the terrains that it lists but does not use."""
    parts = json.loads(map_file.write(hexmap).content)
    rows = [[parts["legend"][letter] for letter in row] for row in parts["rows"]]
    return parts | {"name": "", "legend": {}, "rows": rows}


@pytest.fixture
def gm(cast):
    return Editor(cast.gm, cast.map)


def test_replacing_is_one_change_however_often_it_is_sent_and_undo_takes_it_all_back(cast, gm):
    before, review = gm.everything(), Review.over(cast, OTHER)
    assert "loses 2 places" in review.page.text
    assert "changes from 5 mi to 6 km" in review.page.text
    assert review.finish().url == review.finish().url
    assert [edit.text for edit in cast.map.edits.all()] == ["Replaced the map with “new.json”"]
    assert written(gm.map) == written(read_json(OTHER))
    after = gm.everything()
    gm("undo")
    assert gm.everything() == before
    gm("redo")
    assert gm.everything() == after


def test_a_map_imported_over_itself_changes_nothing(cast):
    Review.over(cast, map_file.write(vale()).content).finish()
    assert not cast.map.edits.exclude(text="").exists()


def test_parties_still_know_what_they_were_told_and_no_more(cast, gm):
    barrow = cast.map.places.get(name="Barrow")
    reveal(cast.map, cast.party, Knowledge(facts=frozenset([Fact.REVEALED.about(barrow.id)])), "Told", cast.gm)
    sight = party_view(cast.party).map.sight.sum()
    Review.over(cast, OTHER).finish()
    cast.party.refresh_from_db()
    cast.party.map.refresh_from_db()
    known = party_view(cast.party).map
    assert [place.name for place in known.places] == ["barrow"]
    assert known.sight.sum() == sight


def test_laying_over_keeps_what_the_file_says_nothing_of(cast, gm):
    before = gm.everything()
    places = [{"name": "BARROW", "hex": [2, 2], "notes": "A mound."}, {"name": "Mill", "hex": [2, 2]}]
    file = map_json(
        " s" + " " * 13 + "hh", origin=[1, 2], size="9 km", places=places, ways=[along("path", 1, 2, row=2)]
    )
    Review.over(cast, file).finish(manner="lay-over")
    assert (gm.row(2), gm.row(1), str(gm.map.size)) == ("ppspffppppmmpppphh", "ppppffpppppppppp  ", "5 mi")
    found = {place.name: place for place in gm.map.places}
    assert list(found) == ["Home", "BARROW", "Farhold", "Mill"]
    assert (found["BARROW"].notes, found["BARROW"].gm_notes, found["BARROW"].secret) == ("A mound.", "A wight.", True)
    assert (len(gm.map.secrets), int((gm.map.ways != 0).sum())) == (2, 14)
    gm("undo")
    assert gm.everything() == before


def test_a_river_laid_over_another_flows_one_way(cast, gm):
    gm("flow", hexes=[[0, 0], [1, 0], [2, 0]])
    file = map_json("   ", "...", rivers=[{"hexes": [[2, 0], [1, 0], [0, 0]]}])
    Review.over(cast, file).finish(manner="lay-over")
    assert gm.map.rivers[0, :3].tolist() == read_json(file).rivers[0].tolist()


def test_no_party_is_left_off_the_map(cast, gm):
    before, review = gm.everything(), Review.over(cast, map_json(*["ddd"] * 3))
    assert "leave The Crows off the map" in review.page.text
    assert "leave The Crows off the map" in str(review.finish().context["sent"].errors)
    assert gm.everything() == before
    assert review.finish(manner="lay-over").status_code == 302


def test_the_layout_stays_once_a_party_has_travelled(cast, gm):
    travel(cast, nights=7)
    review = Review.over(cast, map_json(*WASTE, layout="even-q"))
    assert "change the hex layout" in str(review.finish().context["sent"].errors)
    review.finish(layout="odd-r")
    assert gm.map.terrain_at(Hex(0, 0)).name == "desert"


def test_no_undo_mixes_two_layouts_but_history_goes_back(cast, gm):
    Membership.objects.filter(user=cast.rival).update(role=Role.GM)
    other, before = Editor(cast.rival, cast.map), gm.everything()
    other("delete", table="secret", id=gm.map.secrets[0].id)
    Review.over(cast, OTHER).finish()
    assert "nothing to undo" in other("undo")["refusal"]
    other("lay", kind="road", hexes=[[1, 1], [1, 2]], secret_id=new_id())
    assert "Use History" in gm("undo")["refusal"]
    as_user(cast.gm).post(reverse("restore-map", args=[cast.map.id, 0]), {"request_id": new_id()})
    assert gm.everything() == before


def test_a_hex_key_is_laid_over_by_default_and_its_columns_can_be_corrected(cast, gm):
    review = Review.over(cast, b"Hex,Name,Description\n0102,Home,Smoke rises.\n0303,Well,Dry.\n", "key.csv")
    review.send(**{"column-2": "notes"})
    review.finish()
    assert gm.row(2) == "ppppffppppmmpppp"
    assert [(place.name, place.notes, place.gm_notes) for place in gm.map.places if place.notes] == [
        ("Home", "Smoke rises.", "The reeve is a spy."),
        ("Well", "Dry.", ""),
    ]


@pytest.mark.parametrize(("manner", "row", "has_farhold"), [("lay-over", "ppp", True), ("replace", "   ", False)])
def test_what_was_cropped_off_comes_back_only_if_the_map_was_not_replaced(cast, gm, manner, row, has_farhold):
    gm("resize", east=-3)
    Review.over(cast, map_json(*["d" * 13] * 6)).finish(manner=manner)
    gm("resize", east=3)
    assert gm.row(0) == "d" * 13 + row
    assert ("Farhold" in [place.name for place in gm.map.places]) == has_farhold
