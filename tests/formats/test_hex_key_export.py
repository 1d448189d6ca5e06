import csv
import re
from collections import Counter
from dataclasses import replace
from io import StringIO
from random import Random

import pytest

from planner import builtin
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.known_map import known_map
from planner.core.map.hexes import Hex, Numbering
from planner.core.map.hexmap import Label, MapTerrain, Patch, Place, Secret
from planner.formats.maps.map_files import writer_for
from tests.formats.test_spreadsheets import ground, read, saved
from tests.making import along, hexmap
from tests.random_worlds import random_map
from tests.seeds import seeds

write = writer_for("key.csv", builtin.rules())
NAMES = ["Wick", "=1+1", "'Tis", "+x", "@a", "0101", "None", 'The "Ox", Inn', "a;=b", "a;'-b", "Château", "Hex"]
NOTES = ["", *NAMES, "Loot:\n- a ring\n=SUM(A1)", "Long. " * 30 + "End."]


def peopled(dice):
    the_map = random_map(dice)
    grid = the_map.grid

    def anywhere():
        return grid.hex_at(dice.randrange(grid.rows), dice.randrange(grid.columns))

    def place():
        flags = {flag: dice.random() < 0.3 for flag in ("secret", "rumour")}
        kind = dice.choice(["", "town", "Lair"])
        return Place(dice.choice(NAMES), anywhere(), kind, *dice.choices(NOTES, k=2), **flags)

    return replace(
        the_map,
        numbering=dice.choice([style for style in Numbering if not style.is_doubled]),
        terrains=(MapTerrain("-Dark Wood", "swamp"), *the_map.terrains[1:]),
        places=tuple(place() for _ in range(dice.randint(0, 12))),
        labels=tuple(Label(dice.choice(NAMES), anywhere()) for _ in range(dice.randint(0, 4))),
    )


def terrains(the_map, hexes):
    return [the_map.terrain_at(at) for at in hexes]


@pytest.mark.parametrize("seed", [*seeds(range(20)), "sample"])
def test_a_key_that_is_written_reads_back_the_same(seed):
    the_map = builtin.sample_map() if seed == "sample" else peopled(Random(seed))
    reading = read(write(the_map).content)
    hexes = ground(replace(reading, hexmap=the_map))
    assert ground(reading) == hexes
    assert (reading.hexmap.grid, reading.hexmap.size) == (the_map.grid, the_map.size)
    assert terrains(reading.hexmap, hexes) == terrains(the_map, hexes)
    assert Counter(reading.hexmap.places) == Counter(the_map.places)
    assert Counter(reading.hexmap.labels) == Counter(the_map.labels)
    assert list(map(reading.hexmap.numbering.label, hexes)) == list(map(the_map.numbering.label, hexes))


def as_excel_saves(cell, decimal_mark):
    if re.fullmatch(rf"-?\d+({re.escape(decimal_mark)}\d+)?", cell):
        return f"{float(cell.replace(',', '.')):g}".replace(".", decimal_mark)
    return "12. Jul" if decimal_mark == "," and re.fullmatch(r"\d\d\.\d\d", cell) else cell


@pytest.mark.parametrize(("decimal_mark", "separator"), [".,", ",;"])
@pytest.mark.parametrize("seed", seeds(range(8)))
def test_a_key_that_excel_has_sorted_and_saved_is_the_same_map(seed, decimal_mark, separator):
    the_map = peopled(Random(seed))
    header, *rows = csv.reader(StringIO(write(the_map).content.decode("utf-8-sig")))
    rows = sorted([as_excel_saves(row[0], decimal_mark), *row[1:]] for row in rows)
    reading = read(saved([header, *rows], delimiter=separator))
    found = reading.hexmap
    assert (found.grid, found.size, found.numbering) == (the_map.grid, the_map.size, the_map.numbering)
    assert ground(reading) == ground(replace(reading, hexmap=the_map))
    assert Counter(found.places) == Counter(the_map.places)


def test_void_hexes_and_secret_ground_come_back():
    the_map = replace(hexmap(" f h ", "     "), secrets=(Secret(Patch.GROUND, (Hex(3, 0),)),))
    reading = read(write(the_map).content)
    assert (reading.hexmap.grid, reading.hexmap.secrets, reading.remarks) == (the_map.grid, the_map.secrets, ())
    assert ground(reading) == {(1, 0): "forest", (3, 0): "hills"}


def test_a_key_from_the_first_release_is_void_where_it_lists_nothing():
    header = "Hex,Column,Row,Terrain,Priced like,Name,Kind,Player notes,GM notes,Secret,Rumour,Map label"
    rows = [f"{n:02}{n:02},{n},{n},hills,,,,,,,," for n in range(1, 4)]
    assert ground(read("\n".join([header, *rows]))) == dict.fromkeys([(1, 1), (2, 2), (3, 3)], "hills")


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_is_a_formula(separator):
    for seed in range(10):
        text = write(peopled(Random(seed))).content.decode("utf-8-sig")
        cells = [cell for row in csv.reader(StringIO(text), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*[-+=@]", cell) and not re.fullmatch(r"-\d+", cell)]


def test_a_partys_key_has_only_what_it_knows():
    places = [
        {"name": "Wick", "hex": [0, 0], "gm_notes": "A ghoul."},
        {"name": "Barrow", "hex": [0, 0], "secret": True},
        {"name": "Far Keep", "hex": [2, 0], "rumour": True},
    ]
    truth = hexmap("fmh", places=places)
    known = known_map(truth, Knowledge.around(truth.grid, [Hex(0, 0)], 0), "plains")
    assert write(known).content.decode("utf-8-sig").splitlines()[1:] == [
        '"0,0",0,0,forest,,Wick,,,,no,no,,,,',
        '"2,0",2,0,,,Far Keep,rumour,,,no,no,,,,',
    ]


def test_what_a_key_cannot_hold_is_said():
    assert "left out: ways." in write(hexmap("..", ways=[along("road", 0, 1)])).remarks[0]
