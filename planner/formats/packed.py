"""How maps, knowledge and turns are packed into database rows. What is stored this way must always stay readable."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product
from typing import Any, TypeVar

import numpy as np
from pydantic import TypeAdapter

from planner.core.hexes import Grid, Hex
from planner.core.hexmap import HexMap, Layer
from planner.core.knowledge import Knowledge, paste

Value = TypeVar("Value")

CHUNK = 64
_CHUNK_SHAPE = (CHUNK, CHUNK, 14)


def chunks(hexmap: HexMap) -> Iterator[tuple[Hex, bytes]]:
    """Squares of hexes, each with the number of its first, so that growing the map would move none of them.

    A hex is 14 bytes: terrain, rivers, six sides' ways and six sides' barriers.
    """
    grid = hexmap.grid
    layers = np.dstack([hexmap.terrain, hexmap.rivers, hexmap.ways, hexmap.barriers])
    spans = (range(first - first % CHUNK, last + 1, CHUNK) for first, last in zip(grid.origin, grid.last, strict=True))
    for column, row in product(*spans):
        chunk = np.zeros(_CHUNK_SHAPE, np.uint8)
        paste(layers, grid.origin, chunk, Hex(column, row))
        yield Hex(column, row), zlib.compress(chunk.tobytes())


def layers(grid: Grid, packed_chunks: Iterable[tuple[Hex, bytes]]) -> tuple[Layer, Layer, Layer, Layer]:
    """Terrain, rivers, ways and barriers."""
    whole = np.zeros((*grid.shape, _CHUNK_SHAPE[2]), np.uint8)
    for corner, packed in packed_chunks:
        paste(np.frombuffer(zlib.decompress(packed), np.uint8).reshape(_CHUNK_SHAPE), corner, whole, grid.origin)
    return whole[:, :, 0].copy(), whole[:, :, 1].copy(), whole[:, :, 2:8].copy(), whole[:, :, 8:].copy()


def to_json(value: object) -> Any:
    """One of the engine's dataclasses, for a JSON column."""
    return _adapter(type(value)).dump_python(value, mode="json")


def from_json(kind: type[Value], data: Any) -> Value:
    value: Value = _adapter(kind).validate_python(data)
    return value


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def pack_knowledge(knowledge: Knowledge) -> bytes:
    header = {"corner": knowledge.corner, "shape": knowledge.sight.shape, "facts": sorted(knowledge.facts)}
    return zlib.compress(json.dumps(header).encode() + b"\n" + knowledge.sight.tobytes())


def unpack_knowledge(packed: bytes) -> Knowledge:
    line, _, cells = zlib.decompress(packed).partition(b"\n")
    header = json.loads(line)
    sight = np.frombuffer(cells, np.uint8).reshape(header["shape"])
    return Knowledge(Hex(*header["corner"]), sight, frozenset(header["facts"]))
