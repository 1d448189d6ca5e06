"""The sheet that Worldographer and Hexographer both draw on, where every hex is a box of 300 by 300."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import MAX_HEX_NUMBER, Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import DEFAULT_SIZE, VOID, Traits
from planner.core.map.lengths import Length
from planner.core.text.figures import counted
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.left_out import LeftOut
from planner.formats.maps.common.terrain_table import TerrainChoice, TerrainTable
from planner.formats.maps.freehand.snapping import centre_near
from planner.formats.reading import SIZE_IS_GUESSED, Corrections, Reading

_FARTHEST = 1e9
_UNPAINTED = Traits(colour="#f4f1e8", glyph="sand")


class WorldTile(NamedTuple):
    name: str
    is_icy: bool = False
    is_gm_only: bool = False

    @property
    def is_blank(self) -> bool:
        return self.name.casefold() in ("", "blank", "empty")


@dataclass(frozen=True)
class PixelFrame:
    """The grid as the file states it. `first` is the number of its top left hex."""

    columns: int
    rows: int
    flat_topped: bool
    first: Hex
    separator: str
    row_comes_first: bool

    @property
    def layout(self) -> Layout:
        """The second column or row is the shifted one, whatever its number."""
        if self.flat_topped:
            return Layout.EVEN_Q if self.first.column % 2 else Layout.ODD_Q
        return Layout.EVEN_R if self.first.row % 2 else Layout.ODD_R

    @property
    def numbering(self) -> Numbering:
        return {"": Numbering.DIGITS, ".": Numbering.DOTTED}.get(self.separator.strip(), Numbering.COMMA)


def number(text: str | None, what: str) -> float:
    try:
        if abs(value := float(text or "")) <= _FARTHEST:
            return value
    except ValueError:
        pass
    raise Refused(f"The file is damaged: {what} is {quoted(text or '')}, which is not a number that can be used.")


class WorldSheet:
    def __init__(self, frame: PixelFrame, known_terrains: Collection[str], corrections: Corrections) -> None:
        if min(frame.columns, frame.rows) < 1:
            raise Refused("The map has no hexes.")
        grid = Grid(corrections.layout or frame.layout, frame.first, frame.columns, frame.rows)
        if max(map(abs, (*grid.origin, *grid.last))) >= MAX_HEX_NUMBER:
            raise Refused(f"The map's hex numbers must be within {MAX_HEX_NUMBER:,} of 0.")
        self.frame, self.draft = frame, MapBuilder(grid, frame.numbering)
        self.layout = frame.layout
        self.remarks: list[str] = []
        self.left_out = LeftOut()
        self.gm_only_ground = np.zeros(grid.shape, np.bool_)
        self._known, self._size = known_terrains, corrections.size
        self._table = TerrainTable(known_terrains, corrections.terrains)

    def point(self, x: str | None, y: str | None, scale: float = 1) -> complex:
        """A position in the file, as `snapping` has it."""
        right, down = number(x, "a position") * scale - 150, number(y, "a position") * scale - 150
        if self.frame.flat_topped:
            return complex(right / 225, down / 300 - right / 450)
        return complex(right / 300 - down / 450, down / 225)

    def hex_centred(self, centre: complex) -> Hex:
        q, r = int(centre.real), int(centre.imag)
        column, row = (q, r + q // 2) if self.frame.flat_topped else (q + r // 2, r)
        return self.draft.grid.hex_at(row, column)

    def hex_at(self, point: complex) -> Hex:
        return self.hex_centred(centre_near(point))

    def paint(self, tiles: Sequence[WorldTile], positions: Sequence[int]) -> None:
        """`positions` has, column by column, where each hex's tile is in `tiles`."""
        laid = np.array(positions).reshape(self.frame.columns, self.frame.rows).T
        counts = np.bincount(laid.ravel(), minlength=len(tiles)).tolist()
        codes = [self._code(tile, count) if count else VOID for tile, count in zip(tiles, counts, strict=True)]
        self.draft.terrain[:] = np.array(codes, np.uint8)[laid]
        self.gm_only_ground = np.array([tile.is_gm_only for tile in tiles])[laid]
        hidden = np.argwhere(self.gm_only_ground & (self.draft.terrain != VOID))
        self.draft.add_secret_ground(self.draft.grid.hex_at(*at) for at in hidden.tolist())
        if len(hidden):
            hexes = counted(len(hidden), "hex", "hexes")
            self.remarks.append(f"Secret ground: {hexes}, whose terrain is GM-only or on a hidden layer.")

    def finish(self, stated_size: Length | None = None) -> Reading:
        size = self._size or stated_size
        return Reading(self.draft.finish("", size or DEFAULT_SIZE), tuple(self._all_remarks(size)), self._table.rows)

    def _code(self, tile: WorldTile, count: int) -> int:
        """Icy hexes have rows of their own in the table, so that the GM can choose for them apart."""
        name, guess = tile.name[:MAX_NAME] or "Blank", None
        if tile.is_icy:
            beneath = terrain_names.guess(name, self._known)
            name, guess = f"{name} (icy)", TerrainChoice(beneath) if beneath else None
        terrain = self._table.terrain(name, count, guess)
        if terrain and terrain.like and tile.is_blank:
            terrain = replace(terrain, own=_UNPAINTED)
        return self.draft.code(terrain) if terrain else VOID

    def _all_remarks(self, size: Length | None) -> Iterator[str]:
        if size is None:
            yield SIZE_IS_GUESSED
        yield from self._table.remarks()
        if any(row.name.endswith("(icy)") and row.choice == row.guess for row in self._table.rows):
            yield "Icy hexes have the terrain that is under the ice. You can choose ice or snow for the “(icy)” names."
        if self.frame.row_comes_first:
            yield "The file shows a hex's row before its column. Here the column comes first."
        yield from self.remarks
        yield from self.left_out.remarks()
