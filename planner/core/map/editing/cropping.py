"""What a new size would leave off a map."""

from dataclasses import dataclass
from zlib import crc32

from planner.core.map.hexes import Grid
from planner.core.map.hexmap import HexMap


@dataclass(frozen=True)
class Crop:
    grid: Grid
    dropped: list[str]

    @property
    def mark(self) -> str:
        """A confirmation carries it, so that it holds only for the list that the GM saw."""
        return f"{crc32(repr(self).encode()):08x}"


def crop_to(truth: HexMap, grid: Grid) -> Crop:
    named = [(place.title, place.hex) for place in truth.places]
    named += [(f"The label “{label.text}”", label.hex) for label in truth.labels]
    return Crop(grid, sorted(f"{name} ({truth.numbering.label(at)})" for name, at in named if at not in grid))
