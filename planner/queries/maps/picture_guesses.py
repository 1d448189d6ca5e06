"""The terrain that a map's picture suggests. For GMs alone."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from planner.core.errors import Refused, unknown
from planner.core.map.hexes import Grid, Hex
from planner.core.map.hexmap import VOID, MapTerrain
from planner.core.map.pictures.guessed_terrain import Guess
from planner.core.map.pictures.guessing import UNGUESSED, Looks, looks_of
from planner.core.map.pictures.placement import Placement
from planner.models import CampaignMap, Picture
from planner.queries.maps.pictures import PictureView
from planner.queries.maps.true_maps import listed_terrains, true_map
from planner.queries.rules.campaign_rules import rules_of


def guess_of(
    stored: CampaignMap, picture: Picture, labels: Mapping[Hex, str | None], *, repaints: bool, leaves_unlike: bool
) -> Guess:
    """A label of None is void. A labelled hex is painted even if others that have a terrain are not."""
    known = {name: MapTerrain(name) for name in rules_of(stored.campaign).terrains}
    known |= {terrain.name: terrain for terrain in listed_terrains(stored)}
    names = list(dict.fromkeys(labels.values()))
    for name in names:
        if name is not None and name not in known:
            raise Refused(unknown("terrain", name, known))
    grid, numbered = stored.grid, {at: names.index(name) for at, name in labels.items()}
    layer = _looks(picture, picture.placement, grid).guess(numbered, leaves_unlike=leaves_unlike)
    if not repaints:
        is_kept = true_map(stored).terrain != VOID
        for at in filter(grid.__contains__, labels):
            is_kept[grid.index(at)] = False
        layer[is_kept] = UNGUESSED
    return Guess(grid, tuple(None if name is None else known[name] for name in names), layer)


@lru_cache(maxsize=4)
def _looks(picture: Picture, placement: Placement, grid: Grid) -> Looks:
    face = PictureView(picture)
    return looks_of(grid, placement, picture.pyramid, lambda level, box: np.asarray(face.region(level, box))[:, :, :3])
