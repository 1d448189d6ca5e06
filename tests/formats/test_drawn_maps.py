from dataclasses import replace

import numpy as np
import pytest

from planner import builtin
from planner.core.map.hexes import Hex, Layout
from planner.core.map.hexmap import Place
from planner.formats.maps.chart import Route
from planner.formats.maps.drawn.art import ART, colour, glyph, icon, icon_name
from planner.formats.maps.drawn.legend import legend
from planner.formats.maps.drawn.scene import Texts
from planner.formats.maps.drawn.sheets import bare_map
from planner.formats.maps.exports import EXPORTS
from tests.log.exports.test_map_exports import blank, chart, words


def written(scene):
    return [word for item in scene.items if isinstance(item, Texts) for word in item.words]


def all_named(columns, rows, layout=Layout.ODD_Q):
    places = (Place(f"The Long Fell {n}", Hex(*at)) for n, at in enumerate(np.ndindex(columns, rows)))
    return replace(blank(columns, rows, layout), places=tuple(places))


@pytest.mark.parametrize("layout", Layout)
def test_a_small_map_s_hexes_grow_until_every_name_is_on_one_line(layout):
    hexmap = all_named(4, 3, layout)
    assert {place.name for place in hexmap.places} <= set(words(EXPORTS["svg"].write(chart(hexmap)).content))


@pytest.mark.parametrize("file", ["png", "pdf", "tiles"])
@pytest.mark.parametrize("layout", [Layout.ODD_Q, Layout.ODD_R])
def test_a_map_with_a_name_in_every_hex_loses_none(file, layout):
    assert EXPORTS[file].write(chart(all_named(10, 8, layout), tiled_hex_mm=15)).remarks == ()


@pytest.mark.parametrize("radius", [10, 16, 30])
def test_a_town_is_named_however_short_the_room(radius):
    hexmap, town = all_named(9, 9), Place("Kettlemouth-under-the-Hill", Hex(4, 4), kind="town")
    places = tuple(town if place.hex == town.hex else place for place in hexmap.places)
    assert town.name in written(bare_map(chart(replace(hexmap, places=places)), radius).scene)


def test_a_long_name_takes_more_lines():
    place = Place("The Most Serene and Ancient Priory of the Drowned Saints", Hex(2, 2))
    assert place.name in " ".join(written(bare_map(chart(replace(blank(6, 6), places=(place,))), 30).scene))


def test_places_that_share_a_hex_are_all_named():
    places = tuple(Place(name, Hex(1, 1), kind=name) for name in ("Town", "Mine", "Cave"))
    assert EXPORTS["svg"].write(chart(replace(blank(3, 3), places=places))).remarks == ()


def journey(hexmap, days):
    path = [Hex(column, 2) for column in range(8)]
    camps = [(day, path[day % 8]) for day in range(1, days + 1)]
    return chart(hexmap, route=Route(path, [path[0], path[-1]], camps, None), has_numbers=False)


@pytest.mark.parametrize("radius", [12, 30, 64])
def test_every_camp_has_its_number_though_it_is_on_a_place(radius):
    towns = tuple(Place("Town", Hex(column, 2), kind="city") for column in range(8))
    scene = bare_map(journey(replace(blank(8, 6), places=towns), 10), radius).scene
    assert {str(day) for day in range(1, 11)} <= set(written(scene))


def test_towns_among_camps_and_other_names_are_named_first():
    hexmap, towns = all_named(18, 14), {Hex(column, 2) for column in (1, 3, 4, 6)}
    places = tuple(Place("Kettlemouth", one.hex, kind="town") if one.hex in towns else one for one in hexmap.places)
    assert written(bare_map(journey(replace(hexmap, places=places), 7), 35.7).scene).count("Kettlemouth") == 4


def test_camps_that_find_no_room_are_counted():
    scene, remarks = bare_map(journey(blank(8, 6), 100), 6)
    assert f"There was no room to number {100 - sum(map(str.isdigit, written(scene)))} camps." in remarks


@pytest.mark.parametrize("width", [280, 560, 2000])
@pytest.mark.parametrize("name", ["dense evergreen forested mountains", "x" * 90])
def test_the_legend_cuts_no_name(name, width):
    hexmap = blank(2, 2)
    hexmap = replace(hexmap, terrains=(replace(hexmap.terrains[0], name=name, like="plains"), *hexmap.terrains[1:]))
    assert "".join(written(legend(chart(hexmap), width))).replace(" ", "") == name.replace(" ", "")


def test_all_the_art_can_be_printed():
    assert all(icon(name, 24) for name in [*ART["icons"], *ART["synonyms"].values()])
    assert all(glyph(name, colour("#a3bf84"), False, radius, 0, 1) for name in ART["glyphs"] for radius in (8, 30))


def test_the_science_fiction_sample_has_no_castles_or_cottages():
    icons = {icon_name(place.kind) for place in builtin.sample_map("rogue-planet").places}
    assert {"dome", "base", "wreck"} <= icons
    assert icons.isdisjoint({"city", "town", "village", "castle", "tower", "inn", "other"})
