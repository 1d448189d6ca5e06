from io import StringIO

import pytest
from django.core.management import call_command

from planner.core.map.hexes import Hex
from planner.formats.maps.spreadsheets.ground import UNLISTED
from planner.queries.maps.true_maps import true_map
from tests.cast import Cast
from tests.log_desk import words
from tests.making import hexmap, read_json
from tests.maps.imports.hands import Review

pytestmark = pytest.mark.django_db

SPARSE = b"Hex,Terrain\n0101,forest\n0303,hills\n0201,hills\n"
DOUBLED = b"Hex,Terrain\nA02,forest\nA04,hills\nA06,hills\nB01,plains\nB03,plains\nB05,forest\nC02,hills\nC04,hills\n"


@pytest.fixture
def cast():
    return Cast(hexmap(*["dddd"] * 4), (1, 1), (1, 1))


def middle(cast):
    cast.map.refresh_from_db()
    return getattr(true_map(cast.map).terrain_at(Hex(2, 2)), "name", None)


@pytest.mark.parametrize(("choice", "terrain"), [("swamp", "swamp"), ("", None)])
def test_a_gm_chooses_what_a_sparse_keys_unlisted_hexes_become(cast, choice, terrain):
    review = Review.over(cast, SPARSE, "key.csv")
    review.send(manner="replace")
    review.finish({UNLISTED: (choice, False)})
    assert middle(cast) == terrain


def test_a_sparse_key_that_is_laid_over_a_map_leaves_its_other_hexes(cast):
    review = Review.over(cast, SPARSE, "key.csv")
    review.send(manner="replace")
    review.send({UNLISTED: ("swamp", False)})
    assert UNLISTED not in [name.row.name for name in review.send(manner="lay-over").context["form"].names]
    review.finish()
    assert middle(cast) == "desert"


def test_the_preview_asks_a_readers_question_and_follows_each_answer(cast):
    review = Review.over(cast, DOUBLED, "key.csv")
    review.send(manner="replace")
    [question] = review.page.context["form"].questions
    assert question.label in words(review.page)
    rows = [review.send(**{question.name: answer}).context["hexmap"].grid.rows for answer in ("yes", "no", "yes")]
    assert rows[0] == rows[2] < rows[1] == 6


def test_convert_asks_it_too(tmp_path):
    (source := tmp_path / "key.csv").write_bytes(DOUBLED)

    def convert(*options):
        call_command("convert", source, "-", *options, stdout=(out := StringIO()), stderr=said)
        return read_json(out.getvalue().encode()).grid.rows

    said = StringIO()
    assert convert("--answer", "doubled=yes") < convert("--answer", "doubled=no") == 6
    assert "--answer doubled=yes|no" in said.getvalue()
    with pytest.raises(SystemExit):
        convert("--answer", "doubled=perhaps")
    assert "perhaps" in said.getvalue()
