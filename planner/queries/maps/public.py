"""The maps that need no account."""

import zlib
from functools import cache
from uuid import UUID

from planner import builtin
from planner.core.cache import MAPS
from planner.core.map.hexmap import HexMap
from planner.core.travel.step_grid import StepGrid
from planner.formats.maps import map_file
from planner.formats.reading import Corrections
from planner.models import VisitorMap


@cache
def sample_ground(game: str = builtin.DEFAULT_GAME) -> StepGrid:
    return StepGrid(builtin.sample_map(game), builtin.rules(game))


@MAPS.keeps()
def visitor_map(map_id: UUID) -> HexMap:
    kept = VisitorMap.objects.get(id=map_id)
    return map_file.read(zlib.decompress(kept.packed_file), builtin.rules(kept.game).terrains, Corrections()).hexmap


@MAPS.keeps()
def visitor_ground(map_id: UUID) -> StepGrid:
    """The visitor has the file, so they see it whole, as its GM does."""
    hexmap, game = visitor_map(map_id), VisitorMap.objects.values_list("game", flat=True).get(id=map_id)
    return StepGrid(hexmap.revealing(hexmap.secrets), builtin.rules(game))
