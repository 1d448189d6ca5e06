import json
from importlib.resources import files
from pathlib import Path

import pytest

from planner.management import trips
from tests.making import along, map_json

PLACES = [{"name": "Eastgate", "hex": [7, 0]}, {"name": "Mill", "hex": [1, 0]}, {"name": "Mill", "hex": [2, 0]}]
CASES = Path(__file__).parents[3] / "shared" / "cases"


@pytest.fixture
def trip(tmp_path):
    (tmp_path / "vale.json").write_bytes(map_json("." * 8, places=PLACES))

    def trip(filename="trip.json", **parts):
        usual = {"map": "vale.json", "party": [{"name": "Ash", "kind": "human"}]}
        (tmp_path / filename).write_text(json.dumps({**usual, "stops": [{"at": "0,0"}, {"at": "eastgate"}], **parts}))
        return tmp_path / filename

    return trip


def carrying(**item):
    return {"party": [{"name": "Ash", "kind": "human", "items": [{"name": "Rope", **item}]}]}


def test_json_has_the_documented_shape(run, trip):
    result = run("plan", trip(), "--json")
    assert result.status == 0
    assert json.loads(result.out) == {
        "days": 2,
        "turns": 1,
        "clock": "7/5",
        "path": [[column, 0] for column in range(8)],
        "itinerary": [
            {"day": 1, "turn": 1, "kind": "travel", "entered": [[c, 0] for c in range(1, 6)], "camp": [5, 0]},
            {"day": 2, "turn": 1, "kind": "travel", "entered": [[6, 0], [7, 0]], "camp": [7, 0]},
        ],
    }


def test_text_is_readable_and_can_show_the_sums(run, trip):
    assert "0,0 to Eastgate (7,0): 2 days, 1 turn, 35 miles" in run("plan", trip()).out
    assert "Ash: plains 10; 40 of 50 MP left" in run("plan", trip(), "--sums").out


def test_a_bad_trip_does_not_stop_the_others_and_the_map_is_read_once(run, trip, tmp_path, monkeypatch):
    reads, read_map = [], trips.read_map
    monkeypatch.setattr(trips, "read_map", lambda *given: reads.append(given) or read_map(*given))
    result = run("plan", trip("a.json"), tmp_path / "absent.json", trip("b.json", map="./vale.json"), "--json")
    first, second, third = map(json.loads, result.out.splitlines())
    assert (result.status, len(reads), first["days"], third["days"]) == (1, 1, 2, 2)
    assert "absent.json: No such file" in second["error"]


def test_loads_are_added_exactly(run, trip):
    assert json.loads(run("plan", trip(**carrying(load=0.17, count=30)), "--json").out)["clock"] == "79/49"


def test_the_command_sees_secret_ways(run, trip, tmp_path):
    (tmp_path / "strait.json").write_bytes(map_json(".~.", ways=[along("road", 0, 2, secret=True)]))
    assert run("plan", trip(map="strait.json", stops=[{"at": [0, 0]}, {"at": [2, 0]}])).status == 0


def test_a_ruleset_file_changes_the_sums_and_is_checked(run, trip, tmp_path):
    rules = json.loads((files("planner") / "data" / "games" / "arcadia.json").read_text())
    for cost, expected in [(25, "4 days"), (0, "“human” must be 1 or more, not 0")]:
        rules["costs"]["plains"]["human"] = cost
        (tmp_path / "house.json").write_text(json.dumps(rules))
        result = run("plan", trip(rules="house.json"))
        assert expected in result.out + result.err


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (carrying(load=-1), "“load” of “Ash” must be 0 or more, not -1"),
        (carrying(load=1.005), "“load” of “Ash” is 1.005. A load has two decimals at most"),
        (carrying(load=1, count=1.5), "“count” of “Ash” must be a whole number, not 1.5"),
        (carrying(load=1, count=True), "“count” of “Ash” is true"),
        (carrying(lod=1), "no key “lod”. Did you mean “load”"),
        ({"gait": "walk"}, "no use for “gait”"),
        ({"rest_every": 0}, "“rest_every” must be 1 or more"),
        ({"leftover": "kept"}, "no leftover “kept”. The choices are: lost, carried"),
        ({"rules": "arcadya"}, "Did you mean “arcadia”"),
        ({"stops": []}, "no stop"),
        ({"stops": [{"at": "Estgate"}]}, "Did you mean “Eastgate”"),
        ({"stops": [{"at": "Mill"}]}, "2 hexes: 1,0; 2,0"),
        ({"stops": [{"at": [0, 0], "nights": -1}]}, "“nights” must be 0 or more"),
        ({"stops": [{"at": [0, 0]}] * 51}, "the most is 50"),
        ({"map": "nowhere.json"}, "nowhere.json: No such file"),
        ({"map": "a\0b"}, "cannot be the name of a file"),
    ],
)
def test_a_refusal_names_its_cause(run, trip, parts, message):
    result = run("plan", trip(**parts), "--json")
    assert result.status == 1
    assert message in json.loads(result.out)["error"]


def test_a_name_cannot_send_commands_to_the_terminal(run, trip):
    assert "\x1b" not in run("plan", trip(party=[{"name": "\x1b[2JAsh", "kind": "human"}]), "--sums").out


@pytest.mark.skipif(not CASES.exists(), reason="the reference cases are not beside this checkout")
def test_the_reference_cases(run):
    expected = json.loads((CASES / "expected.json").read_text())
    lines = map(json.loads, run("plan", "--json", *(CASES / name for name in expected)).out.splitlines())
    brief = [{"error": True} if "error" in line else {k: line[k] for k in ("days", "turns", "clock")} for line in lines]
    assert dict(zip(expected, brief, strict=True)) == expected


def test_advice_has_the_documented_shape(run, trip):
    path = trip(**carrying(load=6.3), stops=[{"at": [0, 0]}, {"at": [5, 0]}])
    line = json.loads(run("plan", path, "--json", "--advice").out)
    assert (line["days"], line["advice"]) == (2, [{"mover": "Ash", "drop": "1.21", "days": 1}])
    assert [change["change"] for change in line["changes"]] == ["pack-animal", "mount"]
    assert "Ash: 1.21 ENC less saves 1 day" in run("plan", path, "--advice").out
    assert "advice" not in json.loads(run("plan", path, "--json").out)


def test_odds_follow_the_trips_checks_season_and_seed(run, trip):
    def odds(*options, **parts):
        return json.loads(run("plan", trip(**parts), "--json", "--odds", 200, *options).out)["odds"]

    assert odds() == {"runs": 200, "days": {"2": 200}, "encounters": 0, "lost_days": 0}
    winter = {"checks": ["weather", "encounters"], "season": "winter"}
    assert odds(**winter) == odds("--seed", 0, **winter) != odds("--seed", 1, **winter)
    assert odds(**winter)["encounters"] == pytest.approx(2 / 6, abs=0.15)
    assert odds(**winter)["days"]["2"] < odds(checks=["weather"])["days"]["2"]
    assert "Odds, from 5 runs: 2 days as planned; 4 trips in 5" in run("plan", trip(), "--odds", 5).out


@pytest.mark.parametrize(
    ("runs", "parts", "words"),
    [
        (0, {}, "from 1 to 100,000 runs"),
        (100_001, {}, "from 1 to 100,000 runs"),
        (100_000, {"stops": [{"at": "0,0", "nights": 40}]}, "Ask for 50,000 runs or fewer"),
        (5, {"checks": ["wether"]}, "weather"),
        (5, {"season": "monsoon"}, "season"),
    ],
)
def test_odds_that_cannot_be_given_are_refused(run, trip, runs, parts, words):
    result = run("plan", trip(**parts), "--json", "--odds", runs)
    assert result.status == 1
    assert words in json.loads(result.out)["error"]
