from dataclasses import dataclass
from enum import StrEnum

from planner.core.errors import Refused
from planner.core.map.hexes import Grid, Hex, Layout
from planner.core.map.hexmap import DEFAULT_SIZE
from planner.core.map.lengths import Length

MAX_SEED = 2**64 - 1
LEAST_SIDE = 10
MOST_SEA = 90


class Mountains(StrEnum):
    NONE = "none"
    FEW = "few"
    SOME = "some"
    MANY = "many"


class Climate(StrEnum):
    COLD = "cold"
    TEMPERATE = "temperate"
    DRY = "dry"
    TROPICAL = "tropical"
    VARIED = "varied"


@dataclass(frozen=True)
class Choices:
    """All that a generated map depends on. `sea` is a percentage of its hexes."""

    seed: int
    columns: int = 72
    rows: int = 48
    sea: int = 35
    mountains: Mountains = Mountains.SOME
    climate: Climate = Climate.TEMPERATE
    layout: Layout = Layout.ODD_Q
    size: Length = DEFAULT_SIZE

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MAX_SEED:
            raise Refused(f"The seed must be a whole number from 0 to {MAX_SEED}.")
        if min(self.columns, self.rows) < LEAST_SIDE:
            raise Refused(f"A generated map needs at least {LEAST_SIDE} columns and {LEAST_SIDE} rows.")
        if not 0 <= self.sea <= MOST_SEA:
            raise Refused(f"The share of sea must be from 0 to {MOST_SEA} percent.")
        self.grid()

    def grid(self) -> Grid:
        return Grid(self.layout, Hex(0, 0), self.columns, self.rows)
