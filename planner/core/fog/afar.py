"""What a party makes out beyond the campaign's radius: terrain and landmarks only."""

from collections.abc import Collection, Iterator

import numpy as np

from planner.core.fog.knowledge import Knowledge, Sight
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place
from planner.core.rules.chances import Chances
from planner.core.rules.ruleset import Ruleset

# The most that terrain can add to the radius, for the viewpoint and for what is seen together.
FURTHEST = 8


def seen_from_afar(truth: HexMap, rules: Ruleset, viewpoints: Collection[Hex], radius: int) -> Knowledge:
    """Only the rectangle within reach of the viewpoints is worked on."""
    grid = truth.grid
    if not (viewpoints := [at for at in viewpoints if at in grid]):
        return Knowledge()
    by_code = [Chances(), *map(rules.chances_on, truth.terrains)]
    seen_further = np.array([chances.seen_further for chances in by_code])
    landmarks = list(_landmarks_in_sight(truth, viewpoints))
    spots = np.array([grid.index(at) for at in (*viewpoints, *(place.hex for place in landmarks))])
    reach = radius + FURTHEST
    (top, left), (bottom, right) = np.maximum(spots.min(axis=0) - reach, 0).tolist(), spots.max(axis=0) + reach + 1
    terrain, corner = truth.terrain[top:bottom, left:right], grid.hex_at(top, left)
    is_seen = np.zeros(terrain.shape, np.bool_)
    for at in viewpoints:
        row, column = at.row - corner.row, at.column - corner.column
        window = tuple(
            slice(max(middle - reach, 0), min(middle + reach + 1, count))
            for middle, count in zip((row, column), terrain.shape, strict=True)
        )
        down, across = np.ogrid[window]
        distances = grid.layout.distances(at, across + corner.column, down + corner.row)
        sees = radius + by_code[terrain[row, column]].sees_further
        is_seen[window] |= distances <= sees + seen_further[terrain[window]]
    for place in landmarks:
        is_seen[place.hex.row - corner.row, place.hex.column - corner.column] = True
    return Knowledge.of_layer(corner, is_seen * np.uint8(Sight.AFAR), map(_sighting, landmarks))


def stands_out(place: Place) -> bool:
    return bool(place.landmark) and not (place.secret or place.is_bare_note)


def is_sighted(place: Place, knowledge: Knowledge) -> bool:
    """A landmark is known along with the ground that it stands on, so that hiding the one hides the other."""
    return stands_out(place) and _sighting(place) in knowledge.facts and knowledge.knows_terrain(place.hex)


def _sighting(place: Place) -> str:
    return f"sighted:{place.id}"


def _landmarks_in_sight(truth: HexMap, viewpoints: Collection[Hex]) -> Iterator[Place]:
    columns, rows = np.array(list(viewpoints)).T
    for place in truth.places:
        if stands_out(place) and truth.grid.layout.distances(place.hex, columns, rows).min() <= place.landmark:
            yield place
