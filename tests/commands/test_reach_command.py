import json

import pytest

from tests.making import map_json


@pytest.fixture
def trip(tmp_path):
    (tmp_path / "vale.json").write_bytes(map_json("." * 14, places=[{"name": "Eastgate", "hex": [7, 0]}]))
    parts = {"stops": [{"at": [1, 0], "nights": 3}], "avoid": [[0, 0]], "rest_every": 1}
    (tmp_path / "trip.json").write_text(
        json.dumps({"map": "vale.json", "party": [{"name": "Ash", "kind": "human"}], **parts})
    )
    return tmp_path / "trip.json"


def test_json_has_each_hexs_day_of_travel(run, trip):
    hexes = json.loads(run("reach", trip, "--days", 2, "--json").out)["hexes"]
    assert hexes == [[column, 0, day] for column, day in enumerate([0, *[1] * 5, *[2] * 5], 1)]


def test_text_lists_places_by_day(run, trip):
    assert run("reach", trip, "--days", 2).out.endswith("Day 2: 5 more hexes\n  Eastgate (7,0)\n")


def test_a_refusal_names_its_cause(run, trip):
    result = run("reach", trip, "--days", -1, "--json")
    assert (result.status, json.loads(result.out)) == (1, {"error": "The number of days must be from 0 to 10,000."})
    assert "absent.json" in run("reach", trip.with_name("absent.json"), "--days", 1).err
