"""Where on a map a boat can go, and where a river is crossed for nothing."""

from collections.abc import Iterator

import numpy as np

from planner.core.map.hexes import SIDES, opposite
from planner.core.map.hexmap import HexMap, Layer, Place
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.steps import WaterMode
from planner.core.travel.travel_mode import Boat

# What the bits of a side's number stand for, from the lowest up.
PASSAGES = {Boat.SHIP: (WaterMode.SHIP,), Boat.CANOE: (WaterMode.CANOE, WaterMode.DOWNSTREAM, WaterMode.UPSTREAM)}
FREE_CROSSINGS = ("ford", "bridge")


def is_port(place: Place) -> bool:
    return place.kind.casefold() == "port"


def is_free_crossing(place: Place) -> bool:
    return place.kind.casefold() in FREE_CROSSINGS


def passages_by_side(hexmap: HexMap, rules: Ruleset, boat: Boat) -> Iterator[Layer]:
    """For each side, the passages into each hex across it.

    From its waters, a boat may head into an unexplored hex, or a party could never sail beyond what it has seen.
    """
    grid, terrains = hexmap.grid, hexmap.terrains

    def where(is_so: list[bool]) -> Layer:
        return np.array([False, *is_so], np.uint8)[hexmap.terrain]

    land = where([not rules.is_water(terrain) for terrain in terrains])
    unexplored = where([terrain.is_guess for terrain in terrains])
    if boat is Boat.SHIP:
        waters, landings = where(list(map(rules.is_water, terrains))), np.zeros_like(land)
        for port in filter(is_port, hexmap.places):
            landings[grid.index(port.hex)] = land[grid.index(port.hex)]
    else:
        waters, landings = where(list(map(rules.is_calm, terrains))), land
    for side in SIDES:
        passages = grid.across(waters, side) & (waters | landings | unexplored) | grid.across(landings, side) & waters
        if boat is Boat.CANOE:
            passages |= (grid.across(hexmap.rivers, side) >> opposite(side) & 1) << 1 | (hexmap.rivers >> side & 1) << 2
        yield passages
