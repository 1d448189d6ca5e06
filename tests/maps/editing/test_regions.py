import json
import zlib
from io import BytesIO

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.formats.maps import map_file, spreadsheets
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections
from planner.models import MapEdit
from planner.models.base import new_id
from planner.queries.campaigns.archive_rows import write_campaign
from planner.queries.campaigns.feed import Follower, digests
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.regions import region_names
from planner.queries.maps.true_maps import listed_terrains
from planner.services.campaigns.campaign_import import import_campaign
from planner.services.maps.adding import add_map
from tests.making import RULES, hexmap, map_json, read_json
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review
from tests.play import settle

FELLS, MARCH = "a" * 16, "b" * 16


@pytest.fixture
def gm(cast):
    gm = Editor(cast.gm, cast.map)
    for region, name, runs in [(FELLS, "Fells", [[0, 0, 3], [1, 2, 2]]), (MARCH, "March", [[0, 3, 15]])]:
        gm("add-region", id=region, name=name)
        gm("paint-region", id=region, runs=runs)
    return gm


def painted(editor):
    return editor.map.regions.runs()


PAINTED = {"Fells": [(0, 0, 2), (1, 2, 2)], "March": [(0, 3, 15)]}


def test_regions_are_painted_erased_cropped_and_deleted_and_all_of_it_is_undone(cast, gm):
    assert [gm.map.region_at(Hex(*at)) for at in [(2, 1), (3, 0), (3, 1), (-1, 0), (0, 99)]] == [
        "Fells",
        "March",
        "",
        "",
        "",
    ]
    assert gm("paint-region", runs=[[0, 1, 4]])["text"] == "Erased regions from 4 hexes"
    gm("resize", east=-2, north=1)
    assert painted(gm) == {"Fells": [(0, 0, 0), (1, 2, 2)], "March": [(0, 5, 13)]}
    gm("resize", east=3)
    assert gm("delete-region", id=FELLS)["text"] == "Deleted the region “Fells”"
    assert "deleted that region" in gm("paint-region", id=FELLS, runs=[[0, 0, 0]])["refusal"]
    gm("add-region", id=new_id(), name="Moor")
    assert painted(gm) == {"March": [(0, 5, 15)], "Moor": []}
    assert "two regions called" in gm("rename-region", id=MARCH, name="moor")["refusal"]
    assert "cannot be empty" in gm("add-region", id=new_id(), name=" ")["refusal"]
    for _ in range(5):
        gm("undo")
    assert painted(gm) == PAINTED
    gm("redo")
    assert painted(gm)["March"] == [(0, 5, 15)]


def test_a_stroke_reads_only_the_chunk_that_it_touches(cast):
    wide = Editor(cast.gm, add_map(cast.campaign, hexmap("." * 1000, regions=[{"name": "All", "runs": [[0, 0, 999]]}])))
    with CaptureQueriesContext(connection) as queries:
        assert wide("paint-region", runs=[[0, 500, 501]])["text"]
    reads = [query["sql"] for query in queries if query["sql"].startswith('SELECT "planner_mapchunk"')]
    assert reads
    assert all('"column" = 448' in sql for sql in reads)
    assert painted(wide) == {"All": [(0, 0, 499), (0, 502, 999)]}


def test_a_rename_and_its_undo_reach_the_tables_which_keep_a_name_that_another_map_has(cast, gm):
    table = cast.campaign.tables.create(name="Hill folk", dice="1d2", rows=[], use="other", regions=["fells", "March"])
    choice = cast.campaign.roll_choices.create(day=3, purpose="weather", about="Fells", total=2)
    add_map(cast.campaign, hexmap("..", regions=[{"name": "March"}]))
    assert region_names(cast.campaign) == ["Fells", "March"]

    def names():
        table.refresh_from_db()
        choice.refresh_from_db()
        return table.regions, choice.about

    gm("rename-region", id=FELLS, name="Crags")
    gm("rename-region", id=MARCH, name="Border")
    assert names() == (["Crags", "March", "Border"], "Crags")
    gm("undo")
    gm("undo")
    assert names() == (["Fells", "March"], "Fells")


def test_a_player_is_sent_just_the_same_with_regions_as_without(cast):
    settle(cast, has_fog=False)

    def sent():
        cast.party.refresh_from_db()
        cast.party.map.refresh_from_db()
        known = party_view(cast.party).map
        return (
            map_file.write(known).content,
            known.region_at(Hex(1, 2)),
            digests(Follower(cast.campaign, None, cast.party), ["ground"]),
        )

    before, gm = sent(), Editor(cast.gm, cast.map)
    gm("add-region", id=FELLS, name="Fells")
    gm("paint-region", id=FELLS, runs=[[2, 0, 9]])
    assert sent() == before
    assert cast.party.map.revision == 3


def test_an_import_merges_regions_or_replaces_them_with_a_warning(cast, gm):
    regions = [{"name": "fells", "runs": [[0, 15, 17]]}, {"name": "Waste", "runs": [[1, 0, 2]]}]
    file = map_json(*["." * 18] * 6, regions=regions)
    Review.over(cast, file).finish(manner="lay-over")
    assert painted(gm) == {"fells": [(0, 0, 2), (0, 15, 17)], "March": [(0, 3, 14)], "Waste": [(1, 0, 2)]}
    gm("undo")
    review = Review.over(cast, file)
    assert "loses 1 region that the file lacks: March" in review.page.text
    review.finish()
    assert painted(gm) == {"fells": [(0, 15, 17)], "Waste": [(1, 0, 2)]}
    gm("undo")
    assert painted(gm) == PAINTED


def test_regions_and_landmarks_go_out_and_in_with_the_map_and_the_campaign(cast, gm):
    home = cast.map.places.get(name="Home").id
    assert "20" in gm("amend", table="place", id=home, fields={"landmark": 21})["refusal"]
    gm("amend", table="place", id=home, fields={"landmark": 4})
    assert "landmark, 4 hexes" in gm.client.get(reverse("hex-key", args=[cast.map.id]), {"q": "landmark"}).text
    write_campaign(file := BytesIO(), cast.campaign, cast.gm)
    copy = Editor(cast.gm, import_campaign(file, cast.gm).maps.get())
    again = Editor(cast.gm, add_map(cast.campaign, read_json(map_file.write(gm.map).content)))
    for editor in (copy, again):
        assert painted(editor) == PAINTED
        assert editor.map.places_at(Hex(1, 2))[0].landmark == 4
        editor("add-region", id=new_id(), name="Moor")
        assert painted(editor) == PAINTED | {"Moor": []}
    for _ in range(4):
        copy("undo")
    assert painted(copy) == {"Fells": [(0, 0, 3), (1, 2, 2)]}


def test_a_landmark_goes_out_and_in_with_the_hex_key(cast, gm):

    gm("amend", table="place", id=cast.map.places.get(name="Home").id, fields={"landmark": 14})
    writing = spreadsheets.write(gm.map)
    assert "regions" in writing.remarks[0]
    reading = read_map(writing.content, "key.csv", RULES.terrains, Corrections())
    assert {place.name: place.landmark for place in reading.hexmap.places} == {"Home": 14, "Barrow": 0, "Farhold": 0}
    reading = read_map(writing.content.replace(b",,14,", b",,far,"), "key.csv", RULES.terrains, Corrections())
    assert any("20 whole hexes at most" in remark for remark in reading.remarks)


@pytest.mark.parametrize(
    ("regions", "message"),
    [
        ([{"name": "A", "runs": [[0, 0, 1]]}, {"name": "B", "runs": [[0, 1, 2]]}], "Hex 1,0 is in a region already"),
        ([{"name": "A"}, {"name": "a"}], "Two regions are called"),
        ([{"name": "A", "runs": [[0, 0, 3]]}], "Hex 3,0 is off the map"),
        ([{"name": f"R{number}"} for number in range(251)], "250 regions at most"),
    ],
)
def test_a_bad_region_in_a_file_is_refused_with_the_cause(regions, message):
    with pytest.raises(Refused, match=message):
        hexmap("...", regions=regions)


def test_a_change_that_was_stored_before_there_were_regions_or_landmarks_is_undone(cast):
    gm, home = Editor(cast.gm, cast.map), cast.map.places.get(name="Home")
    fields = {name: getattr(home, name) for name in ("name", "hex", "kind", "notes", "gm_notes", "secret", "rumour")}
    header = {"cells": [[[0, 0], 1]], "records": [["place", home.id, None, fields]]}
    forest = 1 + [terrain.name for terrain in listed_terrains(cast.map)].index("forest")
    cell = (14 * (64 + 4)).to_bytes(2, "little") + bytes([0, forest])
    packed = zlib.compress(json.dumps(header).encode() + b"\n" + cell)
    cast.map.edits.create(request_id=new_id(), by=cast.gm, text="Both", state=MapEdit.State.DONE, packed=packed)
    assert gm("undo")["text"] == "Undid: Both"
    assert (gm.row(1)[3:6], gm.map.places_at(home.hex)) == ("p f", [])
