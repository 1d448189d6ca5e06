"""Whole maps, secrets and all. Only code that answers a GM may use these; a player's map comes from `knowledge`."""

from functools import lru_cache

from planner.core.ground import Ground
from planner.core.hexes import Hex, Numbering
from planner.core.hexmap import Barrier, HexMap, Label, MapTerrain, Place, Secret, Way
from planner.core.lengths import Length
from planner.core.rules.ruleset import Ruleset
from planner.formats import packed
from planner.models import CampaignMap

_SIDE_KINDS: dict[str, Way | Barrier] = {kind.word: kind for kind in Way} | {kind.word: kind for kind in Barrier}


def true_map(stored: CampaignMap) -> HexMap:
    """Its secret ways and barriers are still apart from its layers."""
    return _true_map(stored, stored.revision)


def gm_ground(stored: CampaignMap, rules: Ruleset) -> Ground:
    return _gm_ground(true_map(stored), rules)


@lru_cache(maxsize=12)
def _gm_ground(truth: HexMap, rules: Ruleset) -> Ground:
    return Ground(truth.revealing(truth.secrets), rules)


@lru_cache(maxsize=12)
def _true_map(stored: CampaignMap, revision: int) -> HexMap:
    chunks = ((chunk.hex, bytes(chunk.packed)) for chunk in stored.chunks.all())
    terrain, rivers, ways, barriers = packed.layers(stored.grid, chunks)
    return HexMap(
        name=stored.name,
        grid=stored.grid,
        size=Length.parse(stored.size),
        numbering=Numbering(stored.numbering),
        terrains=tuple(MapTerrain(name, like) for name, like in stored.terrains),
        terrain=terrain,
        rivers=rivers,
        ways=ways,
        barriers=barriers,
        places=tuple(
            Place(row.name, row.hex, row.kind, row.notes, row.gm_notes, row.secret, row.id)
            for row in stored.places.all()
        ),
        labels=tuple(Label(row.name, row.hex) for row in stored.labels.all()),
        secrets=tuple(
            Secret(_SIDE_KINDS[row.kind], tuple(Hex(*at) for at in row.hexes), row.id) for row in stored.secrets.all()
        ),
    )
