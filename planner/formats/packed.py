"""How the engine's values are packed into database rows. What is stored this way must always stay readable."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from io import BytesIO
from itertools import product
from typing import Any, TypeVar

import numpy as np
from pydantic import TypeAdapter

from planner.core.fog.knowledge import Knowledge, paste
from planner.core.map.editing.workbench import (
    BARRIERS,
    CHUNK,
    CHUNK_SHAPE,
    REGION,
    RIVERS,
    TERRAIN,
    WAYS,
    Cells,
    Change,
    RecordChange,
    RecordKind,
    corner_of,
)
from planner.core.map.hexes import SIDES, Grid, Hex, opposite
from planner.core.map.hexmap import HAS_RIVER, HexMap, Layer

Value = TypeVar("Value")

# A stored chunk has its regions after all the rest, or not at all, so that the first release's positions still hold.
_SPOTS = np.arange(np.prod(CHUNK_SHAPE), dtype=np.uint16).reshape(CHUNK_SHAPE)
_FROM_STORED = np.concatenate([_SPOTS[:, :, :REGION].ravel(), _SPOTS[:, :, REGION].ravel()])
_TO_STORED = np.argsort(_FROM_STORED).astype("<u2")


def chunks(hexmap: HexMap) -> Iterator[tuple[Hex, bytes]]:
    """Squares of hexes, each with the number of its first, so that growing the map moves none of them."""
    grid, layers = hexmap.grid, _with_a_rim(hexmap)
    first, last = grid.hex_at(-1, -1), grid.hex_at(grid.rows, grid.columns)
    spans = (range(low, high + 1, CHUNK) for low, high in zip(corner_of(first), last, strict=True))
    for column, row in product(*spans):
        chunk = unpack_chunk(None)
        paste(layers, first, chunk, Hex(column, row))
        if chunk.any():
            yield Hex(column, row), pack_chunk(chunk)


def _with_a_rim(hexmap: HexMap) -> Layer:
    """What runs off the map's edge gets its other half, just outside, ready for the day that the map grows."""
    grid = hexmap.grid
    stack = np.dstack([hexmap.terrain, hexmap.rivers, hexmap.ways, hexmap.barriers, hexmap.regions.on(grid)])
    layers = np.pad(stack, [(1, 1), (1, 1), (0, 0)])
    on_edge = layers[1:-1, 1:-1, RIVERS:REGION].max(axis=-1)
    on_edge[1:-1, 1:-1] = 0
    for (row, column), side in product(np.argwhere(on_edge).tolist(), SIDES):
        down, across = grid.index(grid.layout.neighbour(grid.hex_at(row, column), side))
        inner, outer = layers[row + 1, column + 1], layers[down + 1, across + 1]
        for layer in (WAYS, BARRIERS):
            outer[layer + opposite(side)] = inner[layer + side]
        outer[RIVERS] |= HAS_RIVER * (inner[RIVERS] >> side & 1)
    return layers


def layers(grid: Grid, packed_chunks: Iterable[tuple[Hex, bytes]]) -> list[Layer]:
    """Terrain, rivers, ways, barriers and regions."""
    whole = np.zeros((*grid.shape, CHUNK_SHAPE[2]), np.uint8)
    for corner, packed in packed_chunks:
        paste(unpack_chunk(packed), corner, whole, grid.origin)
    parts: list[int | slice] = [TERRAIN, RIVERS, slice(WAYS, BARRIERS), slice(BARRIERS, REGION), REGION]
    return [whole[:, :, part].copy() for part in parts]


def pack_chunk(chunk: Layer) -> bytes:
    regions = chunk[:, :, REGION]
    return zlib.compress(chunk[:, :, :REGION].tobytes() + (regions.tobytes() if regions.any() else b""))


def unpack_chunk(packed: bytes | None) -> Layer:
    """A chunk that was never stored is void."""
    chunk = np.zeros(CHUNK_SHAPE, np.uint8)
    if packed is not None:
        ground, regions = np.split(np.frombuffer(zlib.decompress(packed), np.uint8), [CHUNK * CHUNK * REGION])
        chunk[:, :, :REGION] = ground.reshape(CHUNK, CHUNK, REGION)
        if regions.size:
            chunk[:, :, REGION] = regions.reshape(CHUNK, CHUNK)
    return chunk


def pack_change(change: Change) -> bytes:
    header = {"cells": [(cells.corner, len(cells.positions)) for cells in change.cells], "records": change.records}
    body = [part.tobytes() for _, at, before, after in change.cells for part in (_TO_STORED[at], before, after)]
    return zlib.compress(b"".join([json.dumps(header).encode(), b"\n", *body]))


def unpack_change(packed: bytes) -> Change:
    stream = BytesIO(zlib.decompress(packed))
    header, cells = json.loads(stream.readline()), []
    for corner, count in header["cells"]:
        positions = _FROM_STORED[np.frombuffer(stream.read(2 * count), "<u2")]
        before, after = (np.frombuffer(stream.read(count), np.uint8) for _ in range(2))
        cells.append(Cells(Hex(*corner), positions, before, after))
    records = [RecordChange(RecordKind(table), *rest) for table, *rest in header["records"]]
    for record in records:
        if record.table is RecordKind.PLACE and not (record.before and record.after):
            # Earlier releases' places lacked these, and an undo compares a whole place with the one that is stored.
            whole = record.before or record.after or {}
            whole.update({"landmark": 0, "cleared": False} | whole)
    return Change(cells, records)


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
