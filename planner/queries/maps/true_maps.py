"""Whole maps, secrets and all. Only code that answers a GM may use these; a player's map comes from `knowledge`."""

import numpy as np
from django.shortcuts import get_object_or_404

from planner.core.cache import MAPS
from planner.core.map.hexes import Hex, Numbering
from planner.core.map.hexmap import SECRET_KINDS, HexMap, Label, Layer, MapTerrain, Place, Secret
from planner.core.map.lengths import Length
from planner.core.map.regions import Regions
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.step_grid import StepGrid
from planner.formats import packed
from planner.formats.maps.own_terrain import from_entry
from planner.models import CampaignMap
from planner.queries.campaigns.archive_rows import snapshot


def true_map(stored: CampaignMap) -> HexMap:
    """Its secret ways and barriers are still apart from its layers. What has been cropped off is left out."""
    return _true_map(stored.id, stored.revision)


def listed_terrains(stored: CampaignMap) -> list[MapTerrain]:
    """All that its history has used, in the order of their numbers."""
    return list(map(from_entry, stored.terrains))


def gm_ground(stored: CampaignMap, rules: Ruleset) -> StepGrid:
    return _gm_ground(true_map(stored), rules)


@MAPS.keeps()
def _gm_ground(truth: HexMap, rules: Ruleset) -> StepGrid:
    return StepGrid(truth.revealing(truth.secrets), rules)


@MAPS.keeps()
def _true_map(map_id: str, revision: int) -> HexMap:
    """Its row is read again, at one moment with the rest, since an edit may have landed after the caller read it.

    What is kept is then a later map, but a whole one, under a revision that no later request asks for.
    """
    with snapshot():
        return _read(get_object_or_404(CampaignMap, id=map_id))


def _read(stored: CampaignMap) -> HexMap:
    chunks = ((chunk.hex, bytes(chunk.packed)) for chunk in stored.chunks.all())
    grid = stored.grid
    codes, rivers, ways, barriers, region_codes = packed.layers(grid, chunks)
    terrains, terrain = _in_use(listed_terrains(stored), codes)
    return HexMap(
        name=stored.name,
        grid=grid,
        size=Length.parse(stored.size),
        numbering=Numbering(stored.numbering),
        terrains=terrains,
        terrain=terrain,
        rivers=rivers,
        ways=ways,
        barriers=barriers,
        places=tuple(place for place in _places(stored) if place.hex in grid),
        labels=tuple(Label(row.name, row.hex) for row in stored.labels.all() if row.hex in grid),
        secrets=tuple(
            Secret(SECRET_KINDS[row.kind], tuple(Hex(*at) for at in row.hexes), row.id)
            for row in stored.secrets.all()
            if any(Hex(*at) in grid for at in row.hexes)
        ),
        regions=_regions(stored, region_codes),
    )


def _places(stored: CampaignMap) -> list[Place]:
    """Plain rows, since making a model of each would be most of the time that reading a map takes."""
    columns = ("name", "column", "row", "kind", "notes", "gm_notes", "secret", "rumour", "id", "landmark", "cleared")
    rows = stored.places.values_list(*columns)
    return [Place(row[0], Hex(row[1], row[2]), *row[3:]) for row in rows]


def _regions(stored: CampaignMap, codes: Layer) -> Regions:
    """The code of a region that has been deleted stands for none."""
    names = dict(stored.regions.order_by("code").values_list("code", "name"))
    if not names:
        return Regions()
    renumbered = np.zeros(256, np.uint8)
    renumbered[list(names)] = range(1, len(names) + 1)
    return Regions(tuple(names.values()), stored.grid.origin, renumbered[codes])


def _in_use(listed: list[MapTerrain], codes: Layer) -> tuple[tuple[MapTerrain, ...], Layer]:
    """The stored list keeps terrains that were painted over, and has one twice if it has replaced another."""
    used = [code for code in np.flatnonzero(np.bincount(codes.ravel())).tolist() if code]
    terrains = tuple(dict.fromkeys(listed[code - 1] for code in used))
    renumbered = np.zeros(len(listed) + 1, np.uint8)
    renumbered[used] = [terrains.index(listed[code - 1]) + 1 for code in used]
    return terrains, renumbered[codes]
