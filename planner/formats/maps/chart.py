"""What a picture of a map is to show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Self

import numpy as np

from planner.core.fog.knowledge import Sight
from planner.core.fog.known_map import KnownMap
from planner.core.map.hexes import Grid, Hex
from planner.core.map.hexmap import HexMap, Layer
from planner.core.map.pictures.placement import Placement
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.voyage import Transfer
from planner.formats.reports.report import Report

if TYPE_CHECKING:
    from PIL.Image import Image

PAPERS = {"A4": (595.28, 841.89), "Letter": (612.0, 792.0)}
_LEAST_HEXES_ACROSS = 12


@dataclass(frozen=True)
class Route:
    """`camps` has each day's number, and where it ends."""

    path: Sequence[Hex]
    stops: Sequence[Hex]
    camps: Sequence[tuple[int, Hex]]
    itinerary: Report
    transfers: Sequence[Transfer] = ()


@dataclass(frozen=True)
class Chart:
    """All of `hexmap` is shown, so for a party it must be the party's own. `view` says whose it is."""

    hexmap: HexMap
    rules: Ruleset
    view: str = ""
    route: Route | None = None
    parties: Sequence[tuple[str, Hex]] = ()
    picture: tuple["Image", Placement] | None = None
    has_numbers: bool = True
    saves_ink: bool = False
    paper: str = "A4"
    tiled_hex_mm: int = 10

    @property
    def fog(self) -> Layer:
        is_fog = np.array([False, *(terrain.is_guess for terrain in self.hexmap.terrains)], np.uint8)
        return is_fog[self.hexmap.terrain]

    @property
    def haze(self) -> Layer:
        """Not 0 where the ground was seen only from afar."""
        if isinstance(self.hexmap, KnownMap):
            return self.hexmap.sight & np.uint8(Sight.AFAR)
        return np.zeros_like(self.hexmap.terrain)

    def without_far_fog(self) -> Self:
        hexmap, fog = self.hexmap, self.fog
        if not fog.any():
            return self
        known = np.argwhere(fog == 0)
        hexes = [hexmap.grid.hex_at(*end(known, axis=0).tolist()) for end in (np.min, np.max) if len(known)]
        hexes += [place.hex for place in hexmap.places] + [at for _, at in self.parties]
        return self.around([*hexes, *(self.route.path if self.route else ())] or [hexmap.grid.origin])

    def around(self, hexes: Iterable[Hex], columns_to_a_row: float | None = None) -> Self:
        """Cut down to these hexes and a margin, which is widened to the shape given."""
        hexmap, grid = self.hexmap, self.hexmap.grid
        indexes = np.array([grid.index(at) for at in hexes])
        low, high = indexes.min(axis=0), indexes.max(axis=0) + 1
        size = np.maximum(high - low + 6, _LEAST_HEXES_ACROSS)
        if columns_to_a_row:
            size = np.maximum(size, (size[::-1] * [1 / columns_to_a_row, columns_to_a_row]).astype(int))
        size = np.minimum(size, grid.shape)
        (top, left), (rows, columns) = np.clip((low + high - size) // 2, 0, grid.shape - size).tolist(), size.tolist()
        window, cut = (
            np.s_[top : top + rows, left : left + columns],
            Grid(grid.layout, grid.hex_at(top, left), columns, rows),
        )
        part = HexMap(
            hexmap.name,
            cut,
            hexmap.size,
            hexmap.numbering,
            hexmap.terrains,
            terrain=hexmap.terrain[window],
            ways=hexmap.ways[window],
            barriers=hexmap.barriers[window],
            rivers=hexmap.rivers[window],
            places=tuple(place for place in hexmap.places if place.hex in cut),
            labels=tuple(label for label in hexmap.labels if label.hex in cut),
        )
        if isinstance(hexmap, KnownMap):
            whole = {field.name: getattr(part, field.name) for field in fields(part)}
            part = KnownMap(**whole, sight=hexmap.sight[window], explored=cut)
        return replace(self, hexmap=part, parties=[(name, at) for name, at in self.parties if at in cut])
