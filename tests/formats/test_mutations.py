"""Whatever is done to a file, its reader gives a map that can be saved and opened again, or a refusal."""

import gzip
import re
from random import Random

import pytest
from PIL import Image

from benchmarks.support.foreign_files import MAKERS
from planner.core.errors import Refused
from planner.formats.maps import map_file, pictures
from planner.formats.maps.map_files import read_map, writer_for
from planner.formats.reading import Corrections
from tests.formats.worldographer_files import RICH
from tests.making import RULES, along, hexmap, read_json
from tests.maps.pictures.gallery import file_of

VALE = hexmap(".fm~", "h.f.", "..sh", ways=[along("road", 0, 3)], places=[{"name": "Wick", "hex": [1, 1]}])
SEEDS = {
    **{f"made{suffix}": make(VALE) for suffix, make in MAKERS.items()},
    **{f"written{suffix}": writer_for(f"a{suffix}", RULES)(VALE).content for suffix in (".json", ".txt", ".csv")},
    "rich.wxx": RICH,
    "unpacked.wxx": gzip.decompress(MAKERS[".wxx"](VALE)).decode("utf-16").encode(),
    "narrow.hxm": MAKERS[".hxm"](VALE).decode("utf-16").encode(),
}
ODD_VALUES = [b"", b"0", b"-1", b"1.5", b"nan", b"1e999", b"999999", b"9" * 5000, b"null", b"[]", b"\t", b"\n", b"\xff"]


def mutated(content, dice):
    start = dice.randrange(len(content))
    end = min(len(content), start + dice.randint(1, 30))
    word = dice.choice(list(re.finditer(dice.choice([rb"[\d.]+|^", rb"\w+"]), content)))
    with_odd_value = content[: word.start()] + dice.choice(ODD_VALUES) + content[word.end() :]
    return dice.choice(
        [
            content[:start],
            content[:start] + content[end:],
            content[:end] + content[start:],
            content[:start] + dice.randbytes(1) + content[start + 1 :],
            *[with_odd_value] * 4,
        ]
    )


@pytest.mark.parametrize("name", SEEDS)
def test_a_damaged_file_gives_a_map_or_a_refusal(name):
    def read(content):
        return read_map(content, name, RULES.terrains, Corrections()).hexmap

    assert read(SEEDS[name]).terrain.any()
    dice, messages = Random(name), []
    for _ in range(400):
        try:
            found = read(mutated(SEEDS[name], dice))
        except Refused as refusal:
            messages.append(str(refusal))
        else:
            assert read_json(map_file.write(found).content).grid == found.grid
    assert messages
    assert all(10 < len(message) < 600 for message in messages)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_picture_gives_tiles_or_a_refusal(kind):
    dice, content, refusals = Random(kind), file_of(Image.radial_gradient("L").reduce(8), kind), 0
    for _ in range(100):
        try:
            assert pictures.read(mutated(content, dice)).tiles
        except Refused:
            refusals += 1
    assert refusals
