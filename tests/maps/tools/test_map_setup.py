from django.urls import reverse

from planner.formats.maps import map_file
from planner.queries.maps.true_maps import true_map
from tests.cast import as_user
from tests.log_desk import words
from tests.maps.editing.hands import Editor
from tests.maps.tools.hands import Setup, confirmation


def test_describing_changes_only_what_the_gm_changed(cast):
    page, editor = Setup(cast.gm, cast.map), Editor(cast.gm, cast.map)
    editor("describe", name="The Dale")
    assert "HX-Redirect" in page.describe(size="6 miles", numbering="L7")
    assert (editor.map.name, str(editor.map.size), editor.map.numbering) == ("The Dale", "6 mi", "L7")
    assert cast.map.edits.last().text == "Set the size to 6 mi, the numbering to L7"


def test_bad_input_is_refused_and_changes_nothing(cast):
    page = Setup(cast.gm, cast.map)
    for answer, said in [
        (page.describe(size="wide"), "a number and a unit"),
        (page.describe(name="\0"), "required"),
        (page.describe(numbering="7L"), "Numbering"),
        (page.send("resize", west="-16"), "whole map away"),
        (page.send("resize", west="9" * 30), "West"),
        (page.send("resize", west="5000", north="5000"), "the most is"),
        (page.send("resize", west="1", terrain="jam"), "New hexes"),
        (page.send("resize", west="1", request_id=""), "Reload"),
        (page.send("resize", east="-4"), "leave The Crows off the map"),
        (page.send("duplicate", copy_name="The Vale"), "already a map"),
    ]:
        assert said in words(answer)
    assert (cast.map.edits.count(), cast.campaign.maps.count()) == (0, 1)


def test_growing_is_previewed_and_happens_once(cast):
    page, editor = Setup(cast.gm, cast.map), Editor(cast.gm, cast.map)
    preview = page.client.get(reverse("preview-size", args=[cast.map.id]), {**page.drawn, "west": 2, "south": 1})
    assert "It becomes 18 × 7 hexes, from -2,0 to 15,6" in words(preview)
    for _ in range(2):
        assert "HX-Redirect" in page.send("resize", west=2, south=1, terrain="sea")
    assert editor.row(0) == "ss" + "p" * 16


def test_a_crop_asks_about_just_what_it_would_drop_and_keeps_that(cast):
    page, editor = Setup(cast.gm, cast.map), Editor(cast.gm, cast.map)
    asked = page.send("resize", east=-3)
    assert "Farhold (13,1)" in words(asked)
    editor("add", table="label", id="a" * 16, fields={"name": "The Deep", "hex": [15, 3]})
    asked = page.send("resize", east=-3, confirmed=confirmation(asked))
    assert "The Deep" in words(asked)
    assert editor.map.grid.columns == 16
    for _ in range(2):
        assert "HX-Redirect" in page.send("resize", east=-3, confirmed=confirmation(asked))
    assert (editor.map.grid.columns, len(editor.map.places)) == (13, 2)
    Setup(cast.gm, cast.map).send("resize", east=3)
    assert editor.map.find("Farhold") == (13, 1)


def test_a_duplicate_has_the_secrets_but_no_fog_or_history(cast):
    page, editor = Setup(cast.gm, cast.map), Editor(cast.gm, cast.map)
    editor.paint("swamp", [0, 0, 3])
    for _ in range(2):
        page.send("duplicate", copy_name="Twin")
    copy = cast.campaign.maps.get(name="Twin")
    assert map_file.write(true_map(copy)).content.replace(b"Twin", b"The Vale") == map_file.write(editor.map).content
    assert not copy.edits.exists()
    assert not copy.known.exists()


def test_a_player_cannot_set_a_map_up(cast):
    answer = as_user(cast.player).post(
        reverse("map-setup", args=[cast.map.id]), {"part": "duplicate", "copy_name": "A"}
    )
    assert (answer.status_code, cast.campaign.maps.count()) == (404, 1)
