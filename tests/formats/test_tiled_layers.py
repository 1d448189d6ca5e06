"""Layers that lie over one another, what objects inherit, and what is secret."""

import json

import pytest

from planner.core.map.hexmap import Patch, Place, Secret, Way
from planner.formats.maps.common.terrain_table import TerrainChoice
from tests.formats.test_tiled import json_layer, layer, picture, properties, read, tmj, tmx

GRASS, MOUNTAIN, RUIN, ROAD, OBELISK, SECRET_LAKE, NAMELESS = range(1, 8)
LAND = (
    '<tileset firstgid="1" name="set"><tile id="0" type="grass"/><tile id="1" type="mountain"/>'
    f'<tile id="2" type="ruin">{properties(description="Wights")}</tile><tile id="3" type="road"/>'
    f'<tile id="4" type="Obelisk"/><tile id="5" type="lake">{properties(secret="true")}</tile></tileset>'
)
GROUND = layer([GRASS] * 5 + [0], "Ground")
ICONS = '<tileset firstgid="20" source="../icons.tsx"/>'


def top_row(reading):
    return picture(reading.hexmap)[0]


def secret_ground(reading):
    return [at for secret in reading.hexmap.secrets if secret.kind is Patch.GROUND for at in secret.hexes]


def objects(*things, more=""):
    return f"<objectgroup {more}>{''.join(things)}</objectgroup>"


def lair(more="", inside=""):
    return f'<object name="Lair" x="20" y="15" {more}>{inside}</object>'


def test_the_topmost_terrain_counts_in_xml_and_json_alike():
    assert top_row(read(tmx(LAND, GROUND, layer([0, MOUNTAIN, 0, 0, 0, 0])))) == ["plains", "mountains", "plains"]
    assert top_row(read(tmx(LAND, layer([0, MOUNTAIN, 0, 0, 0, 0]), GROUND))) == ["plains"] * 3
    group = {"type": "group", "layers": [json_layer(data=[0, 2, 0, 0, 0, 0])]}
    assert top_row(read(tmj(json_layer(data=[1] * 6), group))) == ["plains", "forest", "plains"]


def test_places_roads_and_strange_tiles_keep_the_ground_beneath():
    text = tmx(LAND, layer([MOUNTAIN] * 6, "Ground"), layer([RUIN, ROAD, OBELISK, 0, 0, 0], "Things"))
    reading = read(text)
    assert top_row(reading) == ["mountains"] * 3
    assert reading.hexmap.places == (Place("", (0, 0), "ruin", gm_notes="Wights"),)
    assert "1 tile of roads, rivers or other markings (“Things”)" in reading.remarks[-1]
    assert top_row(read(text, terrains={"Obelisk on mountain": TerrainChoice("desert")}))[2] == "desert"


def test_a_nameless_tile_has_the_terrain_of_its_layer_or_group():
    grouped = f"<group>{properties(terrain='swamp')}{layer([0, NAMELESS, 0, 0, 0, 0])}</group>"
    text = tmx(LAND, GROUND, layer([NAMELESS, 0, 0, 0, 0, 0], "Forest"), grouped)
    assert top_row(read(text)) == ["forest", "swamp", "plains"]


@pytest.mark.parametrize("hidden", ['visible="0"', 'opacity="0"', 'tintcolor="#00ffffff"'])
def test_a_hidden_layer_changes_nothing_that_shows(hidden):
    reading = read(tmx(LAND, GROUND, layer([RUIN, MOUNTAIN, 0, 0, 0, MOUNTAIN], "Later land", more=hidden)))
    assert picture(reading.hexmap) == [["plains"] * 3, ["plains", "plains", "mountains"]]
    assert (secret_ground(reading), [place.secret for place in reading.hexmap.places]) == ([(2, 1)], [True])
    assert "1 tile on hidden layers (“Later land”)" in reading.remarks[-1]


def test_terrain_that_is_marked_is_itself_and_secret_with_what_stands_on_it():
    marked = layer([0, MOUNTAIN, OBELISK, 0, 0, 0], more='class="Secret"')
    reading = read(tmx(LAND, layer([SECRET_LAKE] + [GRASS] * 5), marked, objects(lair())))
    assert (top_row(reading), secret_ground(reading)) == (["lake", "mountains", "plains"], [(0, 0), (1, 0), (2, 0)])
    assert reading.hexmap.places[0].secret


def test_a_hidden_layer_that_is_the_terrain_is_secret_until_the_gm_says_otherwise():
    text = tmx(LAND, layer([GRASS] * 6, more='visible="0"'))
    reading = read(text)
    assert len(secret_ground(reading)) == 6
    assert secret_ground(read(text, answers={reading.questions[0].key: "yes"})) == []


@pytest.mark.parametrize(
    ("part", "secret"),
    [
        (objects(lair(), more='class="Secret"'), True),
        (objects(lair(), more='name="GMLayer"'), True),
        (objects(lair(), more='opacity="0"'), True),
        (f'<group opacity="0.4"><objectgroup opacity="0.4">{lair()}</objectgroup></group>', True),
        (f'<group class="GM only">{objects(lair(inside=properties(secret="false")))}</group>', True),
        (objects(lair('type="Secret"')), True),
        (objects(lair('class="HiddenCave"')), True),
        (objects(lair('opacity="0"')), True),
        (objects(lair(inside=properties(secret="until day 3"))), True),
        (objects(lair(inside=properties(knownToPlayers="false"))), True),
        (objects(lair(f'gid="{SECRET_LAKE}"')), True),
        (objects(lair(f'gid="{SECRET_LAKE}"', properties(secret="false"))), False),
        (objects(lair(inside=properties(secret="nein", visibility="3", show_name="false"))), False),
        (objects(lair(), more='opacity="0.8"'), False),
    ],
)
def test_what_is_in_doubt_is_secret(part, secret):
    assert [place.secret for place in read(tmx(LAND, GROUND, part)).hexmap.places] == [secret]


def test_a_layers_class_counts_in_json_and_a_secret_line_keeps_its_style():
    line = {"type": "Secret", "x": 20, "y": 15, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 30}]}
    roads = {"type": "objectgroup", "class": "road", "objects": [line]}
    sites = {"type": "objectgroup", "class": "Secret", "objects": [{"name": "Lair", "x": 20, "y": 15}]}
    hexmap = read(tmj(json_layer(data=[1] * 6), roads, sites)).hexmap
    assert (hexmap.secrets, hexmap.places[0].secret) == ((Secret(Way.ROAD, ((0, 0), (0, 1))),), True)


def test_an_object_inherits_notes_and_what_is_not_read_is_named():
    things = [lair(f'gid="{RUIN}"'), lair(f'gid="{RUIN}"', properties(description="Rats", gold=3)), lair()]
    reading = read(tmx(LAND, GROUND, f"<group>{properties(description='Old')}{objects(*things)}</group>"))
    assert [place.gm_notes for place in reading.hexmap.places] == ["Wights", "Rats", "Old"]
    assert "not read: “gold”" in reading.remarks[-1]


def test_an_object_is_secret_until_its_tileset_says_otherwise():
    text = tmx(LAND, ICONS, GROUND, objects('<object name="Wick" gid="20" x="20" y="45" width="40" height="30"/>'))
    reading = read(text)
    assert reading.hexmap.places == (Place("Wick", (0, 1), secret=True),)
    assert "Give these with the map: “icons.tsx”" in reading.remarks[-1]
    icons = b'<tileset objectalignment="center"><tile id="0" type="town"/></tileset>'
    assert read(text, companions={"icons.tsx": icons}).hexmap.places == (Place("Wick", (0, 1), "town"),)


def test_a_template_and_a_project_are_read_if_they_are_given():
    text = tmx(LAND, GROUND, objects('<object template="t/icons.tx" name="Wick" x="20" y="15"/>'))
    template = f'<template>{ICONS}<object name="Any" gid="20">{properties(notes="Ale")}</object></template>'
    files = {"icons.tx": template.encode()}
    assert read(text, companions=files).hexmap.places == (Place("Wick", (0, 0), "icons", gm_notes="Ale", secret=True),)
    files["icons.tsx"] = b'<tileset><tile id="0" type="Inn"/></tileset>'
    assert read(text, companions=files).hexmap.places == (Place("Wick", (0, 0), "inn", gm_notes="Ale"),)
    inn = {"name": "Inn", "type": "class", "members": [{"name": "secret", "type": "bool", "value": True}]}
    files["vale.tiled-project"] = json.dumps({"propertyTypes": [inn]}).encode()
    assert read(text, companions=files).hexmap.places[0].secret
