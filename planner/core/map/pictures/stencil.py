"""Which pixels of a picture lie on ground that a party has seen."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from planner.core.fog.knowledge import close_up, paste
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import Layer
from planner.core.map.pictures.placement import Placement
from planner.core.map.pictures.pyramid import Box


@dataclass(frozen=True)
class Stencil:
    """A rectangle of hexes from `corner`, with 1 for each that is seen. It is bytes so that it can key a cache."""

    placement: Placement
    corner: Hex
    columns: int
    seen: bytes

    @classmethod
    def of(cls, placement: Placement, corner: Hex, sight: Layer) -> Self:
        return cls(placement, corner, sight.shape[1], (close_up(sight) != 0).tobytes())

    @property
    def shows_all(self) -> bool:
        return 0 not in self.seen

    @property
    def shows_nothing(self) -> bool:
        return 1 not in self.seen

    def over(self, box: Box) -> Self:
        """The part that holds every hex which reaches into the box. A hex outside this stencil is unseen."""
        columns, rows = self.placement.hexes_at(box[::2], box[1::2])
        corner = Hex(int(columns[0]) - 1, int(rows[0]) - 1)
        part = np.zeros((rows[1] + 2 - corner.row, columns[1] + 2 - corner.column), np.uint8)
        paste(self._layer, self.corner, part, corner)
        return self.of(self.placement, corner, part)

    def pixels(self, box: Box) -> NDArray[np.bool_]:
        """A pixel is shown only if all four of its corners are on seen hexes."""
        left, top, right, bottom = box
        part = self.over(box)
        columns, rows = self.placement.hexes_at(np.arange(left, right + 1), np.arange(top, bottom + 1)[:, None])
        corners = part._layer[rows - part.corner.row, columns - part.corner.column].view(np.bool_)
        return corners[:-1, :-1] & corners[:-1, 1:] & corners[1:, :-1] & corners[1:, 1:]

    @property
    def _layer(self) -> Layer:
        return np.frombuffer(self.seen, np.uint8).reshape(-1, self.columns)
