"""Tile layers, laid over one another as Tiled draws them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Grid, Hex
from planner.formats.maps.common.left_out import LeftOut
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.freehand.pen import is_travelled
from planner.formats.maps.tiled.document import MAX_OBJECTS
from planner.formats.maps.tiled.layers import Gids, Nested
from planner.formats.maps.tiled.marks import is_marked_secret, notes_of
from planner.formats.maps.tiled.tilesets import TileName, Tilesets

MOST_TILES = 20_000
TOO_MANY_TILES = f"The map has more than {MOST_TILES:,} different tiles, which is the most that can be read."
_FEW = 100
_MARKING_WORDS = {"fog", "grid", "border", "borders", "label", "labels", "unit", "units", "token", "tokens"}
_MARKING_WORDS |= {"building", "buildings", "rail", "railway", "railways", "faction", "factions", "collision"}


@dataclass(frozen=True)
class TileLayer:
    name: str
    nested: Nested
    blocks: Sequence[tuple[Hex, Gids]]
    is_secret: bool

    @cached_property
    def holds_markings(self) -> bool:
        return _is_marking(self.name) and not self.nested.is_named_as_ground


class LayerPaint(NamedTuple):
    """A tile as one layer has it."""

    gid: int
    title: TileName


class PlacedTile(NamedTuple):
    gid: int
    hex: Hex
    layer: TileLayer


class _Block(NamedTuple):
    window: tuple[slice, slice]
    has_tile: NDArray[np.bool_]
    paints: NDArray[np.uint16]
    is_place: NDArray[np.bool_]
    is_secret: NDArray[np.bool_]


class LayerStack:
    """`ground` has each hex's terrain, and `cover` a tile of no known terrain on that, as positions in `paints`."""

    def __init__(self, grid: Grid, tilesets: Tilesets, left_out: LeftOut) -> None:
        self._grid, self._tilesets, self._left_out = grid, tilesets, left_out
        self.paints = [LayerPaint(0, TileName("", None))]
        self.ground, self.cover = np.zeros(grid.shape, np.uint16), np.zeros(grid.shape, np.uint16)
        self.is_secret = np.zeros(grid.shape, np.bool_)
        self.places: list[PlacedTile] = []
        self._positions: dict[LayerPaint, int] = {}
        self._is_terrain = np.zeros(MOST_TILES + 1, np.bool_)
        self._roles: dict[tuple[str, int], tuple[int, bool, bool]] = {}

    def lay(self, layer: TileLayer, *, is_base: bool) -> None:
        """Every tile of the base is terrain. Those of other layers may be places, or markings such as roads."""
        for window, has_tile, paints, is_place, is_secret in self._blocks(layer, is_base=is_base):
            ground, cover = self.ground[window], self.cover[window]
            is_over = ~self._is_terrain[paints] & (self._is_terrain[ground] | (is_place & (ground > 0)))
            is_laid, is_cover = (paints > 0) & ~is_over, (paints > 0) & is_over & ~is_place
            ground[is_laid], cover[is_laid], cover[is_cover] = paints[is_laid], 0, paints[is_cover]
            self.is_secret[window][is_laid] = is_secret[is_laid]
            self.is_secret[window] |= is_cover & is_secret
            self._leave_out(has_tile & (paints == 0) & ~is_place, "of roads, rivers or other markings", layer)

    def slip_under(self, layer: TileLayer) -> None:
        """A hidden layer changes nothing that shows. Its places are kept, and its terrain where there is no other."""
        for window, has_tile, paints, is_place, _ in self._blocks(layer, is_base=False):
            is_laid = self._is_terrain[paints] & (self.ground[window] == 0)
            self.ground[window][is_laid] = paints[is_laid]
            self.is_secret[window] |= is_laid
            self._leave_out(has_tile & ~is_laid & ~is_place, "on hidden layers", layer)

    def _blocks(self, layer: TileLayer, *, is_base: bool) -> Iterator[_Block]:
        """The places in each are added as it goes by."""
        for corner, gids in layer.blocks:
            used, positions, counts = np.unique(gids, return_inverse=True, return_counts=True)
            roles = [self._role(layer, gid, is_base=is_base) for gid in used.tolist()]
            paints, may_be_place, is_secret = map(np.array, zip(*roles, strict=True))
            positions = positions.reshape(gids.shape)
            # A tile that fills its layer, as "no port" may, is not a place in every hex.
            is_place = (may_be_place & (counts <= max(_FEW, gids.size // 2)))[positions]
            self._add_places(layer, corner, gids, is_place)
            row, column = self._grid.index(corner)
            window = slice(row, row + gids.shape[0]), slice(column, column + gids.shape[1])
            yield _Block(window, gids > 0, paints.astype(np.uint16)[positions], is_place, is_secret[positions])

    def _role(self, layer: TileLayer, gid: int, *, is_base: bool) -> tuple[int, bool, bool]:
        """The tile's position in `paints` or 0, whether it is a place, and whether it is secret."""
        if not gid:
            return 0, False, False
        if (layer.name, gid) not in self._roles:
            if len(self._roles) == MOST_TILES:
                raise Refused(TOO_MANY_TILES)
            self._roles[layer.name, gid] = (
                self._paint(layer, gid, is_base=is_base),
                not is_base and self._is_place(gid),
                layer.is_secret or self._tilesets.is_secret(gid),
            )
        return self._roles[layer.name, gid]

    def _leave_out(self, cells: NDArray[np.bool_], which: str, layer: TileLayer) -> None:
        if count := int(cells.sum()):
            self._left_out.add("tile", which, layer.name, count)

    def _paint(self, layer: TileLayer, gid: int, *, is_base: bool) -> int:
        title = self._tilesets.name_in(layer.nested, gid)
        if not is_base and not title.guess and (layer.holds_markings or _is_marking(title.name)):
            return 0
        paint = LayerPaint(gid, title)
        if paint not in self._positions:
            self._positions[paint] = len(self.paints)
            self._is_terrain[len(self.paints)] = title.guess is not None
            self.paints.append(paint)
        return self._positions[paint]

    def _is_place(self, gid: int) -> bool:
        sheet, number = self._tilesets.find(gid)
        tile = self._tilesets.tile(gid)
        says_more = bool(notes_of(tile)) or is_marked_secret(tile)
        return bool(sheet.place_kind(number)) or (says_more and not self._tilesets.name(gid).guess)

    def _add_places(self, layer: TileLayer, corner: Hex, gids: Gids, is_place: NDArray[np.bool_]) -> None:
        if len(self.places) + np.count_nonzero(is_place) > MAX_OBJECTS:
            raise Refused(
                f"With the layer {quoted(layer.name)}, more than {MAX_OBJECTS:,} tiles are places, which is the most"
                " that can be read."
            )
        for row, column in np.argwhere(is_place).tolist():
            self.places.append(PlacedTile(int(gids[row, column]), Hex(corner.column + column, corner.row + row), layer))


def _is_marking(name: str) -> bool:
    return is_travelled(name) or not _MARKING_WORDS.isdisjoint(words_of(name))
