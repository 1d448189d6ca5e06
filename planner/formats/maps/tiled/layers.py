"""A map's layers, taken out of their groups, and the tiles in them."""

import re
import sys
from base64 import b64decode
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Grid, Hex, Layout
from planner.formats.maps.common import xml_file
from planner.formats.maps.common.secret_words import speaks_of_secrecy
from planner.formats.maps.common.see_through import is_see_through
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.tiled.companions import Companions
from planner.formats.maps.tiled.document import MAX_LAYERS, Chunk, Layer
from planner.formats.maps.tiled.marks import is_marked_secret
from planner.formats.reading import MAX_UNPACKED_BYTES

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# The four bits above these say how a tile is flipped and turned.
TILE_BITS = 0x0FFFFFFF
_CELL_BYTES = 4
_GROUND_WORDS = {"terrain", "terrains", "ground", "land", "base", "biome", "biomes"}
_TINT_WITH_ALPHA = re.compile(r"#([0-9a-fA-F]{2})[0-9a-fA-F]{6}")
_TOO_MANY = "It has more tiles than its size allows."

Gids = NDArray[np.uint32]


@dataclass(frozen=True)
class Nested:
    """A layer, as the last of a path through its groups."""

    path: tuple[Layer, ...]

    @property
    def layer(self) -> Layer:
        return self.path[-1]

    @property
    def offset(self) -> complex:
        return sum((complex(layer.offsetx, layer.offsety) for layer in self.path), 0j)

    @cached_property
    def opacity(self) -> float:
        tints = (_TINT_WITH_ALPHA.fullmatch(layer.tintcolor) for layer in self.path)
        return prod(layer.opacity for layer in self.path) * prod(int(tint[1], 16) / 255 for tint in tints if tint)

    @cached_property
    def is_visible(self) -> bool:
        return all(layer.visible for layer in self.path) and not is_see_through(self.opacity)

    @cached_property
    def is_secret(self) -> bool:
        return not self.is_visible or any(
            is_marked_secret(layer) or speaks_of_secrecy(layer.name) for layer in self.path
        )

    @cached_property
    def is_named_as_ground(self) -> bool:
        return any(_GROUND_WORDS.intersection(words_of(f"{layer.name} {layer.type}")) for layer in self.path)

    @cached_property
    def properties(self) -> dict[str, str]:
        """Its own, over those of its groups."""
        return {key: value for layer in self.path for key, value in layer.properties.items()}


def ungrouped(layers: Sequence[Layer], companions: Companions, groups: tuple[Layer, ...] = ()) -> Iterator[Nested]:
    for layer in layers:
        path = (*groups, companions.with_defaults(layer))
        yield Nested(path)
        yield from ungrouped(layer.layers, companions, path)


def tile_layers(layers: Sequence[Nested]) -> dict[str, Nested]:
    """By names that tell them apart, the lowest first."""
    if len(layers) > MAX_LAYERS:
        raise Refused(f"The map has more than {MAX_LAYERS:,} layers, which is the most that can be read.")
    named: dict[str, Nested] = {}
    repeats: Counter[str] = Counter()
    for nested in layers:
        if nested.layer.role == "tilelayer":
            name = stem = "/".join(layer.name or "Unnamed" for layer in nested.path)
            while name in named:
                repeats[stem] += 1
                name = f"{stem} ({repeats[stem] + 1})"
            named[name] = nested
    cells = sum(chunk.width * chunk.height for nested in named.values() for chunk in _chunks(nested.layer))
    if cells * _CELL_BYTES > MAX_UNPACKED_BYTES:
        raise Refused(
            f"The layers unpack to more than {MAX_UNPACKED_BYTES >> 20} MB, which is the most that can be read."
        )
    return named


def painted(layer: Layer) -> Iterator[tuple[Hex, Gids]]:
    """Each block of the layer that has a tile, cut down to its tiles, with the hex at its top left. 0 is no tile."""
    for chunk in _chunks(layer):
        try:
            gids = _decoded(layer, chunk).reshape(chunk.height, chunk.width)
        except Refused as refusal:
            raise Refused(f"Layer {quoted(layer.name)}: {refusal}") from None
        rows, columns = np.flatnonzero(gids.any(axis=1)), np.flatnonzero(gids.any(axis=0))
        if rows.size:
            corner = Hex(chunk.x + int(columns[0]), chunk.y + int(rows[0]))
            yield corner, gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def grid_round(blocks: Sequence[tuple[Hex, Gids]], layout: Layout, extent: Sequence[Hex]) -> Grid:
    """The smallest that holds the blocks and the hexes of `extent`."""
    ends = [Hex(at.column + gids.shape[1] - 1, at.row + gids.shape[0] - 1) for at, gids in blocks]
    columns, rows = zip(*extent, *ends, *(at for at, _ in blocks), strict=True)
    return Grid(layout, Hex(min(columns), min(rows)), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


def _chunks(layer: Layer) -> Sequence[Chunk]:
    """An infinite map's empty layer has a size, but neither chunks nor data."""
    return [layer] if layer.data.strip() else layer.chunks


def _decoded(layer: Layer, chunk: Chunk) -> Gids:
    count, data = chunk.width * chunk.height, chunk.data
    try:
        if layer.encoding == "csv":
            gids = np.fromiter(map(int, data.strip().rstrip(",").split(",", count)), np.int64)
        elif layer.encoding == "base64":
            gids = np.frombuffer(_unpacked(b64decode(data), layer.compression, count), "<u4")
        else:
            raise Refused(f"Its tiles are in an encoding that Tiled does not have: {quoted(layer.encoding)}.")
    except (ValueError, OverflowError):
        raise Refused("Its tiles are damaged: they are not a list of whole numbers of the layer's size.") from None
    if gids.size != count:
        raise Refused(f"It has {gids.size:,} tiles, where {chunk.width:,} by {chunk.height:,} were expected.")
    return (gids & TILE_BITS).astype(np.uint32)


def _unpacked(packed: bytes, compression: str, count: int) -> bytes:
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        return xml_file.unpack(packed, count * _CELL_BYTES, too_much=_TOO_MANY)
    if compression == "zstd":
        return _unpacked_zstd(packed, count * _CELL_BYTES)
    raise Refused(
        f"It is compressed with {quoted(compression)}, which cannot be read. In Tiled, open Map Properties, set"
        " Tile Layer Format to CSV or to zlib, and save the map again."
    )


def _unpacked_zstd(packed: bytes, most: int) -> bytes:
    try:
        content = zstd.ZstdDecompressor().decompress(packed, most + 1)
    except zstd.ZstdError:
        raise Refused("Its tiles are damaged: they cannot be unpacked.") from None
    if len(content) > most:
        raise Refused(_TOO_MANY)
    return content
