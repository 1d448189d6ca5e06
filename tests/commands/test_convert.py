import json

import pytest

from tests.making import along, map_json, read_json


def test_text_mapper_becomes_our_file_and_says_what_it_guessed(run, tmp_path):
    (tmp_path / "vale.txt").write_text('0101 forest\n0201 swamp village "Fen Ó"\n0101-0201 road\n', encoding="utf-8")
    result = run("convert", tmp_path / "vale.txt", "-")
    converted = json.loads(result.out)
    assert (result.status, converted["name"], converted["origin"]) == (0, "vale", [1, 1])
    assert converted["places"] == [{"name": "Fen Ó", "hex": [2, 1], "kind": "village"}]
    assert "5 mi" in result.err


def test_options_correct_a_guess(run, tmp_path):
    (tmp_path / "vale.txt").write_text("0101 forest\n")
    converted = json.loads(run("convert", tmp_path / "vale.txt", "-", "--size", "6 miles", "--layout", "odd-r").out)
    assert (converted["size"], converted["layout"]) == ("6 mi", "odd-r")


def test_there_and_back(run, tmp_path):
    (tmp_path / "a.json").write_bytes(map_json(".fm", ways=[along("trail", 0, 2)]))
    assert run("convert", tmp_path / "a.json", tmp_path / "b.txt").status == 0
    assert run("convert", tmp_path / "b.txt", tmp_path / "c.json").status == 0
    before, after = (read_json((tmp_path / name).read_bytes()) for name in ("a.json", "c.json"))
    assert after.terrain_at(after.find("2,0")).name == "mountains"
    assert (before.ways == after.ways).all()


@pytest.mark.parametrize(
    ("content", "target", "message"),
    [
        (b'{"rows": [', "out.json", "Line 1"),
        (b"Dear diary", "out.json", "not a map"),
        (map_json("."), "out.gif", ".json"),
    ],
)
def test_a_failure_is_one_message_and_spares_the_target(run, tmp_path, content, target, message):
    (tmp_path / "in").write_bytes(content)
    (tmp_path / target).write_text("precious")
    result = run("convert", tmp_path / "in", tmp_path / target)
    assert (result.status, len(result.err.splitlines())) == (1, 1)
    assert message in result.err
    assert (tmp_path / target).read_text() == "precious"


def test_terrain_columns_and_numbering_are_corrected(run, tmp_path):
    (tmp_path / "key.csv").write_text("Hex,Stuff\n0101,Sludge\n0102,Ash\n")
    options = ["--column", "2=terrain", "--terrain", "Sludge=swamp", "--terrain", "Ash=like desert"]
    found = read_json(run("convert", tmp_path / "key.csv", "-", *options, "--numbering", "L7").out.encode())
    terrains = [found.terrain_at(found.find(number)) for number in ("A1", "A2")]
    assert [(terrain.name, terrain.like) for terrain in terrains] == [("swamp", None), ("Ash", "desert")]


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [("--terrain", "forrest=swamp", "Did you mean “forest”"), ("--column", "x", "number"), ("--layer", "a", "layers")],
)
def test_a_correction_that_does_not_fit_is_refused(run, tmp_path, option, value, message):
    (tmp_path / "a.json").write_bytes(map_json(".f"))
    result = run("convert", tmp_path / "a.json", "-", option, value)
    assert (result.status, result.out) == (1, "")
    assert message in result.err


@pytest.mark.parametrize("target", ["vale.txt", "sub/../vale.txt", "soft.json", "hard.csv", "icons.json"])
def test_it_never_overwrites_what_it_reads(run, tmp_path, monkeypatch, target):
    monkeypatch.chdir(tmp_path)
    (source := tmp_path / "vale.txt").write_text("0101 forest\n")
    (tileset := tmp_path / "icons.json").write_text("{}")
    (tmp_path / "sub").mkdir()
    (tmp_path / "soft.json").symlink_to(source)
    (tmp_path / "hard.csv").hardlink_to(source)
    result = run("convert", source, target, "--tileset", tileset)
    assert (result.status, "would overwrite" in result.err) == (1, True)
    assert (source.read_text(), tileset.read_text()) == ("0101 forest\n", "{}")


def test_a_doubled_numbering_is_fitted_to_the_layout(run, tmp_path):
    (tmp_path / "vale.txt").write_text("0101 forest\n")
    found = read_json(
        run("convert", tmp_path / "vale.txt", "-", "--layout", "odd-r", "--numbering", "A02").out.encode()
    )
    assert found.grid.layout.distance(found.find("A02"), found.find("B03")) == 1
    assert found.find("A04") == (2, 1)
