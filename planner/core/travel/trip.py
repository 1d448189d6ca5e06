from dataclasses import dataclass
from itertools import groupby

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.parts import Leftover
from planner.core.travel.party import Mover
from planner.core.travel.track import Track
from planner.core.travel.travel_mode import USUAL_MODE, TravelMode

MAX_STOPS = 50


@dataclass(frozen=True)
class Stop:
    hex: Hex
    nights: int = 0


@dataclass(frozen=True)
class Trip:
    """The question. With no `leftover`, the game's own rule holds. A `track` is followed where it can be."""

    party: tuple[Mover, ...]
    stops: tuple[Stop, ...]
    avoid: frozenset[Hex] = frozenset()
    rest_every: int | None = None
    leftover: Leftover | None = None
    mode: TravelMode = USUAL_MODE
    keeps_to_roads: bool = False
    track: Track | None = None

    def checked_stops(self, hexmap: HexMap) -> list[Stop]:
        """The stops, with each run of them on one hex made into one."""
        if not self.stops:
            raise Refused("The trip has no stop. Give at least a hex to start from.")
        if len(self.stops) > MAX_STOPS:
            raise Refused(f"The trip has {len(self.stops)} stops; the most is {MAX_STOPS}.")
        for stop in self.stops:
            check_on_map(stop.hex, hexmap)
            if stop.hex in self.avoid:
                raise Refused(f"{hexmap.describe(stop.hex)} is both a stop and a hex to avoid. It can only be one.")
        runs = groupby(self.stops, key=lambda stop: stop.hex)
        return [Stop(at, sum(stop.nights for stop in run)) for at, run in runs]


def check_on_map(at: Hex, hexmap: HexMap) -> None:
    grid, label = hexmap.grid, hexmap.numbering.label
    if at not in grid:
        raise Refused(f"Hex {label(at)} is off the map, which runs from {label(grid.origin)} to {label(grid.last)}.")
    if hexmap.terrain_at(at) is None:
        raise Refused(f"Hex {label(at)} is void: it is not part of the map.")
