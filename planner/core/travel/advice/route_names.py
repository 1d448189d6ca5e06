"""Names that tell routes apart: by a place that only one of them passes, or else by the side on which it runs."""

from collections.abc import Sequence
from math import atan2, pi, sqrt

import numpy as np

from planner.core.map.hexes import Hex, Layout
from planner.core.travel.advice.alternatives import farthest_from
from planner.core.travel.itinerary import Itinerary

_POINTS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")


def route_names(present: Itinerary, others: Sequence[Itinerary]) -> list[str]:
    """One for each of the others. Those that would be alike also name a hex."""
    hexmap = present.costs.ground.hexmap
    rivals = [[one.path for one in (present, *others) if one is not route] for route in others]
    names = [_name(route, present, paths) for route, paths in zip(others, rivals, strict=True)]
    return [
        f"{name}, through {hexmap.numbering.label(farthest_from(route.path, paths, hexmap.grid.layout))}"
        if names.count(name) > 1
        else name
        for name, route, paths in zip(names, others, rivals, strict=True)
    ]


def _name(route: Itinerary, present: Itinerary, rivals: Sequence[Sequence[Hex]]) -> str:
    costs, hexmap = route.costs, route.costs.ground.hexmap
    layout, shared = hexmap.grid.layout, set().union(*rivals)
    own = [stride for day in route.days for stride in day.strides if stride.hex not in shared]
    if named := [stride.hex for stride in own if hexmap.name_at(stride.hex)]:
        return f"By {hexmap.name_at(farthest_from(named, rivals, layout))}"
    side = _compass_point(present.path, route.path, layout)
    is_on_roads = 2 * sum(costs.is_on_road(stride.kind) for stride in own) > len(own)
    return f"By the {side} road" if is_on_roads else f"Further {side}"


def _compass_point(start: Sequence[Hex], end: Sequence[Hex], layout: Layout) -> str:
    """From the middle of one path to the middle of another."""
    before, after = (np.mean([layout.axial(*at) for at in path], axis=0) for path in (start, end))
    q, r = map(float, after - before)
    east, south = (sqrt(3) * q, 2 * r + q) if layout.flat_topped else (2 * q + r, sqrt(3) * r)
    return _POINTS[round(atan2(-south, east) / (pi / 4)) % 8]
