"""Where the names of the larger seas, ranges and forests are written."""

from collections.abc import Iterator

import numpy as np

from planner.core.generator.country import Country
from planner.core.generator.cover import Cover
from planner.core.generator.lattice import Field
from planner.core.generator.spacing import Spacing

# What each is made of, the fewest hexes that earn a name, and how far apart such names are.
_FEATURES = {
    "range": ((Cover.MOUNTAINS, Cover.PEAKS, Cover.VOLCANIC), 30, 26),
    "sea": ((Cover.SEA, Cover.OCEAN), 90, 60),
    "forest": ((Cover.FOREST, Cover.DENSE_FOREST, Cover.FORESTED_HILLS), 65, 26),
    "jungle": ((Cover.JUNGLE,), 65, 26),
    "desert": ((Cover.DESERT, Cover.BADLANDS), 60, 45),
    "snows": ((Cover.SNOW, Cover.ICE), 70, 60),
    "lake": ((Cover.LAKE,), 10, 30),
    "marsh": ((Cover.MARSH, Cover.SWAMP), 22, 30),
    "moor": ((Cover.HEATH,), 80, 45),
}


def label_spots(country: Country, room_from_places: Field) -> Iterator[tuple[str, int]]:
    """What to name, and the cell: deep inside the feature, and clear of places, other labels and the map's edge."""
    lattice, spacing = country.lattice, Spacing(country.lattice)
    inside = lattice.distance_to(lattice.is_edge)
    is_clear = (room_from_places > 1.5) & (inside >= 2)
    elbow_room = 0.05 * np.minimum(room_from_places, 5) + 0.08 * np.minimum(inside, 5)
    for subject, (kinds, least, apart) in _FEATURES.items():
        feature = country.covered_by(*kinds)
        regions, sizes = lattice.regions(feature)
        depth = lattice.blurred(feature, 4 if subject == "sea" else 2, fades_at_edge=True)
        deepest = np.zeros(lattice.count)
        np.maximum.at(deepest, regions, depth)
        is_heart = is_clear & (sizes >= least * lattice.scale**2) & (depth > 0.75 * deepest[regions])
        for cell in spacing.pick(depth + elbow_room, is_heart, lattice.count, apart=apart, room=6):
            yield subject, cell
    enclosure = lattice.blurred(country.land, 6)
    is_bay = is_clear & (enclosure > 0.5) & (lattice.distance_to(country.land) > 2.2) & country.relief.sea
    for cell in spacing.pick(enclosure, is_bay, lattice.count, apart=30, room=8):
        yield "bay", cell
