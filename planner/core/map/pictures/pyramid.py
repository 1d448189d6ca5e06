"""A picture as square tiles. Level 0 is its own pixels, and each level above is half as wide, up to a single tile."""

from dataclasses import dataclass
from typing import NamedTuple

TILE = 512

Box = tuple[int, int, int, int]


class Tile(NamedTuple):
    level: int
    x: int
    y: int


@dataclass(frozen=True)
class Pyramid:
    width: int
    height: int

    @property
    def top(self) -> Tile:
        return Tile(((max(self.width, self.height) - 1) // TILE).bit_length(), 0, 0)

    def __contains__(self, tile: Tile) -> bool:
        if min(tile) < 0 or tile.level > self.top.level:
            return False
        left, top, _, _ = self.box(tile)
        return left < self.width and top < self.height

    def box(self, tile: Tile) -> Box:
        """Left, top, right and bottom, in the picture's own pixels."""
        side = TILE << tile.level
        left, top = tile.x * side, tile.y * side
        return left, top, min(left + side, self.width), min(top + side, self.height)

    def size(self, tile: Tile) -> tuple[int, int]:
        left, top, right, bottom = self.box(tile)
        return -((left - right) >> tile.level), -((top - bottom) >> tile.level)

    def quarters(self, tile: Tile) -> dict[Tile, tuple[int, int]]:
        """The tiles below this one, each with where it goes in it once halved."""
        below = {
            Tile(tile.level - 1, 2 * tile.x + x, 2 * tile.y + y): (x * TILE // 2, y * TILE // 2)
            for y in (0, 1)
            for x in (0, 1)
        }
        return {quarter: corner for quarter, corner in below.items() if quarter in self}
