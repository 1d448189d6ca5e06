"""One tile layer of a Tiled map as terrain, with the objects of all its layers."""

from collections.abc import Collection, Iterator, Mapping
from colorsys import hls_to_rgb
from dataclasses import replace
from typing import Any

import numpy as np

from planner.core.draft import Draft
from planner.core.errors import Refused, quoted, unknown
from planner.core.figures import counted, listed
from planner.core.hexes import Hex
from planner.core.hexmap import DEFAULT_SIZE, VOID, Traits
from planner.formats.reading import SIZE_IS_GUESSED, Corrections, Reading
from planner.formats.terrain_names import open_ground, words_of
from planner.formats.terrain_table import TerrainTable
from planner.formats.tiled.document import Map, checked, load
from planner.formats.tiled.geometry import Canvas, layout_of
from planner.formats.tiled.layers import Gids, Nested, painted, pieced_together, tile_layers, ungrouped
from planner.formats.tiled.objects import Objects
from planner.formats.tiled.tilesets import Tilesets

_MOST_TILES = 20_000
_GOLDEN_TURN = 0.382
_GROUND_WORDS = {"terrain", "terrains", "ground", "land", "base", "biome", "biomes"}
_OTHER_GRIDS = {"orthogonal": "a square", "isometric": "an isometric", "staggered": "an isometric"}


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    data = load(content)
    _check_is_hex_map(data)
    file = checked(Map, data)
    tilesets = Tilesets(file.tilesets, corrections.companions, known_terrains)
    layers = list(ungrouped(file.layers))
    choices = tile_layers(layers)
    name = corrections.layer or _likeliest(choices, tilesets)
    if name not in choices:
        raise Refused(unknown("layer", name, choices))
    blocks = list(painted(choices[name].layer))
    if not blocks:
        raise Refused(f"The layer {quoted(name)} has no tiles. Choose another.")
    corners = [] if file.infinite else [Hex(0, 0), Hex(max(file.width - 1, 0), max(file.height - 1, 0))]
    grid, gids = pieced_together(blocks, corrections.layout or layout_of(file), corners)
    draft, table = Draft(grid), TerrainTable(known_terrains, corrections.terrains)
    missing = _paint(draft, gids, tilesets, table, open_ground(known_terrains))
    canvas = Canvas(draft, file, choices[name].offset)
    objects = Objects(canvas, tilesets)
    for nested in layers:
        objects.add_layer(nested)

    remarks = [*_tileset_remarks(missing, tilesets), *table.remarks(), *objects.remarks()]
    if corrections.size is None:
        remarks.insert(0, SIZE_IS_GUESSED)
    unused = [f"{counted(count, noun)} {which}" for (noun, which), count in canvas.left_out.most_common(12)]
    if left_out := [*_layers_left_out(layers, choices, name), *unused]:
        remarks.append(f"Left out: {'; '.join(left_out)}.")
    hexmap = draft.finish("", corrections.size or DEFAULT_SIZE)
    return Reading(hexmap, tuple(remarks), table.rows, layers=tuple(choices), layer=name)


def _check_is_hex_map(data: dict[str, Any]) -> None:
    orientation = str(data.get("orientation"))
    if orientation in _OTHER_GRIDS:
        raise Refused(f"This Tiled map has {_OTHER_GRIDS[orientation]} grid. Only hexagonal maps can be read.")
    if orientation != "hexagonal":
        raise Refused("This is not a hexagonal Tiled map: it does not give its orientation as “hexagonal”.")


def _likeliest(choices: Mapping[str, Nested], tilesets: Tilesets) -> str:
    """Of the fuller layers, one that is named like the ground, or else one of tiles that are named like terrain."""
    counts, samples = {}, {}
    for name, nested in choices.items():
        tiles = np.concatenate([np.zeros(0, np.uint32), *(gids[gids > 0] for _, gids in painted(nested.layer))])
        counts[name], samples[name] = tiles.size, tiles[:: tiles.size // 50 + 1].tolist()
    most = max(counts.values(), default=0)
    if not most:
        raise Refused("The map has no tiles in any layer. Terrain is read from a tile layer.")

    def rank(name: str) -> tuple[int, ...]:
        is_named_so = not _GROUND_WORDS.isdisjoint(words_of(name))
        terrains = sum(bool(tilesets.name(gid).guess) for gid in samples[name])
        return is_named_so, 2 * terrains > len(samples[name]), counts[name], choices[name].is_visible

    return max((name for name in choices if 3 * counts[name] >= most), key=rank)


def _paint(draft: Draft, gids: Gids, tilesets: Tilesets, table: TerrainTable, ground: str) -> list[str]:
    """Returns the files of the tilesets that were needed and not given."""
    used, positions, counts = np.unique(gids, return_inverse=True, return_counts=True)
    if used.size > _MOST_TILES:
        raise Refused(f"The layer has more than {_MOST_TILES:,} different tiles, which is the most that can be read.")
    codes = np.full(used.size, VOID, np.uint8)
    missing: dict[str, None] = {}
    tints: dict[str, Traits] = {}
    for index in np.argsort(-counts, kind="stable"):
        if not (gid := int(used[index])):
            continue
        name, guess = tilesets.name(gid)
        if terrain := table.terrain(name, int(counts[index]), guess):
            if guess is None and terrain.like == ground:
                terrain = replace(terrain, own=tints.setdefault(terrain.name, _tint(gid)))
            codes[index] = draft.code(terrain)
        if file := tilesets.find(gid)[0].missing_file:
            missing[file] = None
    draft.terrain[:] = codes[positions].reshape(gids.shape)
    return list(missing)


def _tint(gid: int) -> Traits:
    """Tiles that have only numbers would all look like open ground, and the GM could not tell which is which."""
    shades = hls_to_rgb(gid * _GOLDEN_TURN % 1, 0.62 + gid % 3 * 0.08, 0.45)
    return Traits(colour="#" + bytes(round(255 * shade) for shade in shades).hex())


def _tileset_remarks(missing: list[str], tilesets: Tilesets) -> Iterator[str]:
    if missing:
        yield (
            f"The tiles are described in other files, which are never fetched: {listed(list(map(quoted, missing)))}."
            " Give them with the map, and any names in them are used."
        )
    if unused := tilesets.unused_companions:
        yield f"The map does not use these tilesets: {listed(list(map(quoted, unused)))}."


def _layers_left_out(layers: list[Nested], choices: Mapping[str, Nested], chosen: str) -> Iterator[str]:
    if others := [quoted(name) for name in choices if name != chosen]:
        yield f"the tiles of {listed(others)} (terrain is read from the layer {quoted(chosen)})"
    if images := sum(nested.layer.type == "imagelayer" for nested in layers):
        yield counted(images, "image layer")
