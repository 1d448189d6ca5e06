"""A stack of tiles, made into the map's terrain."""

from collections.abc import Iterator
from colorsys import hls_to_rgb
from dataclasses import replace

import numpy as np

from planner.core.errors import Refused
from planner.core.fields import MAX_NAME
from planner.core.map.builder import MapBuilder
from planner.core.map.hexmap import VOID, Traits
from planner.core.text.figures import counted
from planner.formats.maps.common.terrain_table import TerrainChoice, TerrainTable
from planner.formats.maps.tiled.stack import MOST_TILES, TOO_MANY_TILES, LayerStack

_GOLDEN_TURN = 0.382


def paint(draft: MapBuilder, stack: LayerStack, table: TerrainTable, open_ground: str) -> None:
    pairs = stack.cover.astype(np.int64) * len(stack.paints) + stack.ground
    used, positions, counts = np.unique(pairs, return_inverse=True, return_counts=True)
    if used.size > MOST_TILES:
        raise Refused(TOO_MANY_TILES)
    codes = np.full(used.size, VOID, np.uint8)
    tints: dict[str, Traits] = {}
    for index in np.argsort(-counts, kind="stable"):
        cover, ground = divmod(int(used[index]), len(stack.paints))
        if not ground:
            continue
        gid, (name, guess) = stack.paints[ground]
        if cover and guess:
            # It may be a blight or only a signpost, so it has a row of its own, for the GM to choose.
            name, guess = f"{stack.paints[cover].title.name} on {name}"[:MAX_NAME], TerrainChoice(guess.terrain)
        if terrain := table.terrain(name, int(counts[index]), guess):
            if guess is None and terrain.like == open_ground:
                terrain = replace(terrain, own=tints.setdefault(terrain.name, _tint(gid)))
            codes[index] = draft.code(terrain)
    draft.terrain[:] = codes[positions].reshape(pairs.shape)
    stack.is_secret &= draft.terrain != VOID
    draft.add_secret_ground(draft.grid.hex_at(*at) for at in np.argwhere(stack.is_secret).tolist())


def remarks(stack: LayerStack) -> Iterator[str]:
    if count := int(stack.is_secret.sum()):
        yield f"Secret ground: {counted(count, 'hex', 'hexes')}, whose tiles or layers are hidden or marked for the GM."


def _tint(gid: int) -> Traits:
    """Tiles that have only numbers would all look like open ground, and the GM could not tell which is which."""
    shades = hls_to_rgb(gid * _GOLDEN_TURN % 1, 0.62 + gid % 3 * 0.08, 0.45)
    return Traits(colour="#" + bytes(round(255 * shade) for shade in shades).hex())
