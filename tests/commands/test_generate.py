import json
import os
import subprocess
import sys

import pytest

SMALL = ("--seed", 7, "--columns", 30, "--rows", 20)


def test_the_same_arguments_give_the_same_bytes_in_another_process(run, tmp_path):
    run("generate", tmp_path / "here.json", *SMALL)
    command = [sys.executable, "manage.py", "generate", tmp_path / "there.json", *map(str, SMALL)]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "123"})
    assert (tmp_path / "here.json").read_bytes() == (tmp_path / "there.json").read_bytes()
    assert run("generate", "-", *SMALL).out != run("generate", "-", *SMALL, "--seed", 8).out


def test_it_takes_every_choice(run):
    options = ("--sea", 0, "--mountains", "none", "--climate", "dry", "--layout", "even-r", "--size", "10 km")
    made = json.loads(run("generate", "-", *SMALL, *options).out)
    assert (made["layout"], made["size"], len(made["rows"]), len(made["rows"][0])) == ("even-r", "10 km", 20, 30)
    assert {"sea", "mountains", "desert"} & set(made["legend"].values()) == {"desert"}


@pytest.mark.parametrize("name", ["map.json", "map.txt"])
def test_what_it_writes_can_be_read(run, tmp_path, name):
    assert run("generate", tmp_path / name, *SMALL).status == 0
    assert json.loads(run("convert", tmp_path / name, "-").out)["places"]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("map.gif", (), "must end in .json"),
        ("missing/map.json", (), "No such file"),
        ("map.json", ("--rows", 9), "at least 10"),
        ("map.json", ("--rows", 10**9), "the most is 1,000,000"),
        ("map.json", ("--seed", -1), "The seed must"),
        ("map.json", ("--sea", 91), "from 0 to 90"),
        ("map.json", ("--size", "wide"), "a number and a unit"),
    ],
)
def test_refusals(run, tmp_path, name, options, cause):
    result = run("generate", tmp_path / name, *SMALL, *options)
    assert (result.status, list(tmp_path.iterdir())) == (1, [])
    assert cause in result.err
