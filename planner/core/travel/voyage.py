"""The parts of a journey that are made on water, and where they begin and end."""

from collections.abc import Iterator
from dataclasses import dataclass

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Way
from planner.core.travel.itinerary import Itinerary, Stride
from planner.core.travel.step_grid import StepGrid


@dataclass(frozen=True)
class Transfer:
    """Boarding before a `stride`, or landing after it."""

    stride: Stride
    hex: Hex
    vessel: str
    boards: bool

    def in_words(self, names: HexMap) -> str:
        deed = f"boards the {self.vessel}" if self.boards else "lands"
        return f"{deed} at {names.describe(self.hex)}"


def is_afloat(ground: StepGrid, at: Hex) -> bool:
    """On water, with no bridge or causeway to stand on."""
    hexmap = ground.hexmap
    terrain = hexmap.terrain_at(at)
    if terrain is None or not ground.rules.is_water(terrain):
        return False
    return all(way in (0, Way.FERRY) for way in hexmap.ways[hexmap.grid.index(at)].tolist())


def transfers(itinerary: Itinerary, *, is_one_move: bool = False) -> Iterator[Transfer]:
    """One move along a river cannot tell whether the canoe was in use before it, or will be after."""
    costs, path = itinerary.costs, itinerary.path
    strides = [stride for day in itinerary.days for stride in day.strides]
    passages = [costs.passage(stride.kind) for stride in strides]
    vessels = [passage and passage.vessel for passage in passages]
    for index, (stride, passage) in enumerate(zip(strides, passages, strict=True)):
        if passage is None or (is_one_move and passage.is_on_a_river):
            continue
        if vessels[index - 1] != passage.vessel if index else not is_afloat(costs.ground, path[0]):
            yield Transfer(stride, path[index], passage.vessel, boards=True)
        if index + 1 < len(strides):
            leaves = vessels[index + 1] != passage.vessel
        else:
            leaves = not passage.is_on_a_river or len(itinerary.ahead) == 1
        if leaves and not is_afloat(costs.ground, stride.hex):
            yield Transfer(stride, stride.hex, passage.vessel, boards=False)
