from planner.formats.maps.spreadsheets.ground import UNLISTED
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review

KEY = b"Hex,Terrain,Name\n0301,desert,\n0603,desert,Well\n"


def test_a_key_laid_over_a_map_keeps_the_hexes_that_it_does_not_list(cast):
    gm = Editor(cast.gm, cast.map)
    before = gm.row(2)
    Review.over(cast, KEY, "key.csv").finish()
    assert (gm.row(1)[3], gm.row(2)) == ("d", before)


def test_the_gm_chooses_the_terrain_of_the_hexes_that_a_key_does_not_list(cast):
    review = Review.over(cast, KEY + b"0000,hills,\n1505,hills,\n", "key.csv")
    review.send(manner="replace")
    review.finish({UNLISTED: ("swamp", False)})
    assert Editor(cast.gm, cast.map).row(2) == "s" * 16
