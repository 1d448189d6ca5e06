"""The maps that need no account."""

import zlib
from functools import cache, lru_cache
from uuid import UUID

from planner import builtin
from planner.core.ground import Ground
from planner.core.hexmap import HexMap
from planner.formats import map_file
from planner.formats.reading import Corrections
from planner.models import VisitorMap


@cache
def sample_ground() -> Ground:
    return Ground(builtin.sample_map(), builtin.rules())


@lru_cache(maxsize=8)
def visitor_map(map_id: UUID) -> HexMap:
    content = zlib.decompress(VisitorMap.objects.get(id=map_id).packed_file)
    return map_file.read(content, builtin.rules().terrains, Corrections()).hexmap


@lru_cache(maxsize=8)
def visitor_ground(map_id: UUID) -> Ground:
    """The visitor has the file, so they see it whole, as its GM does."""
    hexmap = visitor_map(map_id)
    return Ground(hexmap.revealing(hexmap.secrets), builtin.rules())
