import json
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from django.urls import reverse
from PIL import Image

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexes import Grid, Hex, Layout
from planner.core.map.hexmap import Label, Place
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn.sheets import bare_map
from planner.formats.maps.drawn.tiles import tiled
from planner.formats.maps.exports import EXPORTS
from planner.formats.maps.map_files import read_map, writer_for
from planner.formats.reading import Corrections
from tests.cast import vale
from tests.parties.sheet_pages import look


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def pages(pdf):
    return pdf.count(b"/Type /Page\n")


def blank(columns, rows, layout=Layout.ODD_Q):
    sides, hexes = np.zeros((rows, columns, 6), np.uint8), np.ones((rows, columns), np.uint8)
    layers = {"terrain": hexes, "ways": sides, "barriers": sides, "rivers": 0 * hexes}
    return replace(vale(), grid=Grid(layout, Hex(0, 0), columns, rows), places=(), labels=(), secrets=(), **layers)


def chart(hexmap, **choices):
    return Chart(hexmap, builtin.rules(), **choices)


@pytest.mark.parametrize("file", EXPORTS)
def test_a_player_gets_every_kind_of_file(cast, file):
    answer = look(cast.player, "export-plan", cast.party, file=file, to="5,5", with_route="on")
    assert answer["Content-Type"] == EXPORTS[file].media_type
    assert answer["Content-Disposition"].endswith(f'{EXPORTS[file].suffix}"')
    assert b"Farhold" not in answer.content


def test_the_gm_s_picture_has_what_the_party_s_lacks(cast):
    assert "Farhold" in words(look(cast.gm, "export-map", cast.map, file="svg").content)
    known = words(look(cast.gm, "export-plan", cast.party, file="svg").content)
    assert "Farhold" not in known
    assert {"Home", "unexplored"} <= set(known)


def test_the_route_is_drawn_only_if_asked_for(cast):
    question = {"file": "svg", "to": "13,1"}
    assert {"A", "B", "guessed route"} <= set(
        words(look(cast.player, "export-plan", cast.party, with_route="on", **question).content)
    )
    assert "B" not in words(look(cast.player, "export-plan", cast.party, **question).content)


@pytest.mark.parametrize("file", ["json", "txt", "csv"])
def test_a_party_s_map_can_be_opened_again(cast, file):
    content = look(cast.player, "export-plan", cast.party, file=file).content
    hexmap = read_map(content, f"map.{file}", builtin.rules().terrains, Corrections()).hexmap
    assert "Home" in [place.name for place in hexmap.places]
    assert "unexplored" in [terrain.name for terrain in hexmap.terrains]


@pytest.mark.parametrize("nights", [0, 300])
def test_a_handout_is_one_page_however_long_the_journey(client, db, nights):
    question = {"from": "Eastgate", "to": "Saltmere", "to_nights": nights, "file": "handout"}
    answer = client.get(reverse("export-sample-plan"), question)
    assert pages(answer.content) == 1
    assert bool(json.loads(answer["Arcadia-Remarks"])) == bool(nights)


@pytest.mark.parametrize(("file", "message"), [("handout", "needs a route"), ("gif", "not on offer")])
def test_a_file_that_cannot_be_made_is_refused(client, db, file, message):
    answer = client.get(reverse("export-sample-plan"), {"file": file})
    assert answer.status_code == 422
    assert message in answer.text


def test_names_stay_text_and_print_in_three_alphabets():
    names = ["<script>&", "Łódź (a\\b)", "Ἀθῆναι", "Новгород"]
    hexmap = replace(blank(20, 9), places=tuple(Place(name, Hex(2 + 5 * n, 4)) for n, name in enumerate(names)))
    assert set(names) <= set(words(EXPORTS["svg"].write(chart(hexmap)).content))
    assert EXPORTS["pdf"].write(chart(hexmap)).remarks == ()
    assert "京" in EXPORTS["png"].write(chart(replace(blank(3, 3), labels=(Label("京", Hex(1, 1)),)))).remarks[0]


def test_names_that_would_pile_up_are_left_out_and_counted():
    hexmap = replace(blank(9, 9), labels=tuple(Label(f"Moor {n}", Hex(4, 4)) for n in range(20)))
    writing = EXPORTS["svg"].write(chart(hexmap))
    shown = sum(word.startswith("Moor") for word in words(writing.content))
    assert 0 < shown < 6
    assert writing.remarks == (f"There was no room for {20 - shown} names.",)


@pytest.mark.parametrize("layout", Layout)
def test_tiled_pages_have_every_hex_s_number(layout):
    hexmap = blank(45, 30, layout)
    index, *sheets = tiled(chart(hexmap)).scenes
    printed = {word for sheet in sheets for item in sheet.items for word in getattr(item, "words", ())}
    assert len(sheets) > 1
    assert {hexmap.numbering.label(Hex(*at)) for at in np.ndindex(45, 30)} <= printed
    assert str(len(sheets) + 1) in {word for item in index.items for word in getattr(item, "words", ())}


@pytest.mark.parametrize(("file", "message"), [("png", "40 million pixels"), ("tiles", "the most is 200")])
def test_a_map_too_large_for_a_format_is_refused(file, message):
    with pytest.raises(Refused, match=message):
        EXPORTS[file].write(chart(blank(800, 800)))


def test_convert_s_door_writes_pictures_even_of_one_hex():
    png, svg, pdf = (writer_for(f"a.{end}", builtin.rules())(blank(1, 1)).content for end in ("PNG", "svg", "pdf"))
    assert len(Image.open(BytesIO(png)).getcolors(10_000)) > 3
    assert vale().name in words(svg)
    assert pages(pdf) == 1


@pytest.mark.parametrize(("radius", "dots"), [(8, 0), (24, 1)])
def test_a_place_with_no_name_or_kind_is_only_a_dot_and_only_in_large_hexes(radius, dots):
    bare = blank(4, 4)
    noted = replace(bare, places=(Place("", Hex(1, 1), gm_notes="Wolves", secret=True),))
    without, with_note = (bare_map(chart(hexmap), radius).scene.items for hexmap in (bare, noted))
    assert len(with_note) - len(without) == dots
