import json
from importlib.resources import files

import pytest

from planner import builtin
from planner.core.map.hexmap import MapTerrain
from planner.formats.maps.common.terrain_names import guess, unplaced

KNOWN = builtin.rules().terrains


@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        ("Mountain Volcano (Extinct)", "volcanic"),
        ("volcanoes", "volcanic"),
        ("Flat Forest Wetlands", "swamp"),
        ("swamp2", "swamp"),
        ("Mountains Forest Evergreen", "mountains"),
        ("Hills Forest Jungle", "forested-hills"),
        ("fir-hill", "forested-hills"),
        ("Hills Grassland", "hills"),
        ("Rocky Hills", "hills"),
        ("Flat Forest Jungle Heavy", "jungle"),
        ("heavy_evergreen_forest", "dense-forest"),
        ("Classic/Flat Forest Deciduous", "forest"),
        ("WOODS", "forest"),
        ("Snow Fields", "snow"),
        ("Flat Desert Rocky", "badlands"),
        ("Broken Lands", "badlands"),
        ("Sandy Desert, Coast", "desert"),
        ("Water Sea Deep", "ocean"),
        ("Water Sea", "sea"),
        ("bushes", "heath"),
        ("Flat Cactus", "desert"),
        ("Lowlands", "plains"),
        ("tileGrass_tile.png", "plains"),
    ],
)
def test_the_more_specific_word_wins(name, terrain):
    assert guess(name, KNOWN) == terrain


NAMES = {
    "lake": "Mountain Lake; Forest Lake; Lake of the Woods; Lake Blackwood; Blackmere; Salt Lake; Mountain Tarn;"
    " Lake in the hills; mountain_lake; Lake (forest); Stillwater; Desert Pool",
    "sea": "Rocky Shoals; Coastal Waters; Kelp Forest; Water Kelp Heavy; Water Reefs; Bay of Pines; Icy Strait;"
    " Sea of Storms; Shallow Water; Sandy Shallows; Mountain Fjord; Sea with islands; Sea, rocky coast; Sea Water",
    "plains": "Sea of Grass; Grass Sea; Mountain Meadow; Coastal Plain; Lake Meadows; Flat Grazing Land",
    "badlands": "Sea Cliffs; Cliffs; Crags; Ocean Bluffs; Rocky Desert",
    "forest": "Blackwood; Boggy Forest; Lake Forest; Sea of Trees; Forest by the lake; Mountain Forest; Mirkwoods;"
    " Forest of Lakes; Windermere Forest",
    "hills": "Wolds; Cotswolds; Lake Hills; Hillside; Hills / Badlands / Desert; Cliffs/Hills; Desert Hills",
    "mountains": "Mountain Forest Evergreen; Classic/Mountains Forest Jungle; Mount Greenwood; mountain_snow;"
    " Forest, Mountains; Sea Mountains",
    "marsh": "Fenway; Blackfen; Salt Marsh; Freshwater Marsh; Water Meadows; Mud Flats; Sea Marsh",
    "desert": "Salt Flats; Sea of Sand; Dune Sea; Dry Lake; Desert Wastes",
    "beach": "Lake Shore; Sea Coast; Lakeside; Seashore; Ocean Beach",
    "volcanic": "Lava Fields; Lava Lake; Volcanic Mountains",
    "ice": "Icefield; Sea Ice",
    None: "Lake Town; Lake Country; Sea Caves; Ocean Island; Highway",
}


@pytest.mark.parametrize(("terrain", "names"), NAMES.items())
def test_the_head_noun_or_the_ending_decides(terrain, names):
    assert {name: guess(name, KNOWN) for name in names.split("; ")} == dict.fromkeys(names.split("; "), terrain)


def test_water_and_land_stay_apart_under_rules_with_few_terrains():
    assert [guess(name, ["mountains", "sea"]) for name in ("Mountain Lake", "Sea Cliffs")] == ["sea", None]


@pytest.mark.parametrize("name", ["", "Devastation", "Chill", "research", "first", "dense"])
def test_only_whole_terrain_words_count(name):
    assert guess(name, KNOWN) is None


@pytest.mark.parametrize("terrain", KNOWN)
def test_a_terrain_is_known_by_its_own_name(terrain):
    assert guess(terrain.replace("-", " ").title(), KNOWN) == terrain


def test_guesses_keep_to_the_terrains_of_the_rules():
    assert guess("Forested Hills", ["hills", "forest"]) == "hills"
    assert guess("Ash Waste", ["ash-waste", "badlands"]) == "ash-waste"


def test_the_table_leads_to_every_built_in_terrain_and_no_other():
    table = json.loads((files("planner") / "data" / "terrain-words.json").read_bytes())
    assert {rule["terrain"] for rule in table["rules"]} == set(KNOWN)


def test_an_unplaced_name_is_kept_fit_to_show():
    assert unplaced("Arcane\tSink", KNOWN) == MapTerrain("Arcane Sink", "plains")
    assert unplaced("x" * 999, ["dust"]) == MapTerrain("x" * 200, "dust")
