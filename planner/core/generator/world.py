"""The stages in order: land, weather, water and terrain; then people, their ways, and names."""

from zlib import crc32

import numpy as np
from numpy.random import default_rng

from planner.core.generator.choices import Choices
from planner.core.generator.country import Country
from planner.core.generator.cover import Cover
from planner.core.generator.ferries import find_crossings
from planner.core.generator.labels import label_spots
from planner.core.generator.lattice import Cells
from planner.core.generator.names import Namer
from planner.core.generator.roads import Roadworks
from planner.core.generator.sites import Sites
from planner.core.generator.survey import Survey
from planner.core.generator.waters import river_links
from planner.core.map.builder import MapBuilder
from planner.core.map.hexmap import HexMap, Label, MapTerrain, Place, Way
from planner.core.rules.ruleset import Ruleset


def generate(choices: Choices, rules: Ruleset) -> HexMap:
    """`rules` are Lands of Arcadia's, in any game: the map uses their terrains, and its roads go by their costs."""
    dice = default_rng(choices.seed)
    country = Country(choices, dice)
    lattice, draft = country.lattice, MapBuilder(choices.grid())
    sites = Sites(country, dice)
    sites.settle()
    crossings = find_crossings(country, sites)
    for landing in (crossing[end] for crossing in crossings for end in (0, -1)):
        if sites.kinds.get(landing, "village") == "village":
            sites.add(landing, "port" if country.coast[landing] else "village")
    sites.scatter_outposts()
    _paint(draft, np.where(sites.farmland(), Cover.FARMLAND, country.cover))
    for link in river_links(lattice, country.waters):
        draft.add_river(link)

    works = Roadworks(country, draft, Survey(country, rules, dice))
    works.join_towns(sites.of("city", "town", "port"), dice)
    sites.line_the_roads(works.reached)
    works.branch_to(sites.of("village", "castle", "mine"), Way.TRAIL)
    works.branch_to(sites.of("temple", "tower"), Way.PATH)
    # Last, or a road would take the boat.
    for crossing in crossings:
        draft.add_line(Way.FERRY, [lattice.hex(cell) for cell in crossing])

    # Maps that differ in more than the size of a hex differ in their names too.
    namer = Namer(default_rng([choices.seed, crc32(draft.terrain.tobytes())]))
    name = namer.name("map")
    for cell, kind in sites.kinds.items():
        draft.add_place(Place(namer.place(country, cell, kind), lattice.hex(cell), kind))
    for subject, cell in label_spots(country, sites.spacing.room):
        draft.add_label(Label(namer.name(subject), lattice.hex(cell)))
    return draft.finish(name, choices.size)


def _paint(draft: MapBuilder, cover: Cells) -> None:
    kinds, positions = np.unique(cover, return_inverse=True)
    codes = np.array([draft.code(MapTerrain(Cover(kind).word)) for kind in kinds.tolist()])
    draft.terrain[:] = codes[positions].reshape(draft.grid.shape)
