"""Rivers. Each crosses a side at right angles, at a point that both hexes agree on, so the curves join smoothly."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from planner.core.map.hexes import SIDES, Hex, opposite
from planner.formats.maps.drawn.art import FIGURES, FROM_RADIUS, colour, size_of
from planner.formats.maps.drawn.curves import curve
from planner.formats.maps.drawn.frame import Frame
from planner.formats.maps.drawn.scene import Line, Shape, Stamps, Symbol, stamp


class _Gate(NamedTuple):
    """`shift` is -1, 0 or 1, along the side."""

    side: int
    shift: int


def rivers(frame: Frame) -> Iterator[Stamps]:
    alike = defaultdict(list)
    for at, start, end, flow in _reaches(frame):
        is_stub = bool(frame.is_fog[frame.grid.index(at)])
        alike[start, end, river_width(flow, frame.radius), is_stub].append(frame.centre(at))
    coats = [
        (river(_course(frame, start, end, is_stub), frame.radius, width), centres)
        for (start, end, width, is_stub), centres in alike.items()
    ]
    for coat in (0, 1):
        yield from (stamp(symbol[coat : coat + 1], *centres) for symbol, centres in coats)


def river_width(flow: float, radius: float) -> float:
    steps, width = FIGURES["riverStepsToPixel"], size_of("river", radius) * size_of("riverByFlow", flow)
    return float(max(FIGURES["thinnestRiver"], round(width * steps) / steps))


def river(line: Line, radius: float, width: float) -> Symbol:
    if radius < FROM_RADIUS["edges"]:
        return [Shape([line], stroke=colour("farRiver"), width=width)]
    bank = Shape([line], stroke=colour("riverBank"), width=width + size_of("riverBank", radius))
    return [bank, Shape([line], stroke=colour("river"), width=width)]


def _course(frame: Frame, start: _Gate | None, end: _Gate | None, is_stub: bool) -> Line:
    def controls(gate: _Gate | None) -> list[complex]:
        if gate is None:
            return [0j]
        middle = frame.middles[gate.side]
        point = middle + 0.24 * gate.shift * (frame.corners[gate.side + 1] - frame.corners[gate.side])
        return [point, point - (0.4 if is_stub else 0.62) * middle]

    if is_stub:
        return controls(start or end)
    return (
        curve([*controls(start), *reversed(controls(end))])
        if start or end
        else [-0.1 * frame.radius, 0.1 * frame.radius]
    )


def _reaches(frame: Frame) -> Iterator[tuple[Hex, _Gate | None, _Gate | None, float]]:
    hexmap, grid, neighbour = frame.hexmap, frame.grid, frame.grid.layout.neighbour
    wet = (grid.hex_at(row, column) for row, column in np.argwhere(hexmap.rivers).tolist())
    outflows = {at: [side for side in SIDES if hexmap.rivers[grid.index(at)] >> side & 1] for at in wet}
    inflows = defaultdict(list)
    for at, sides in outflows.items():
        for side in sides:
            inflows[neighbour(at, side)].append(opposite(side))
    flow = _flow(frame, outflows)

    def gate(at: Hex, side: int) -> _Gate:
        """It keeps off the middle of a side that a way crosses."""
        owner = at if side < 3 else neighbour(at, side)
        shift = (1 if side % 3 else -1) if hexmap.ways[(*grid.index(at), side)] else hash((*owner, side % 3)) % 3 - 1
        return _Gate(side, shift if side < 3 else -shift)

    def is_water(at: Hex) -> bool:
        return at in grid and bool(frame.is_water[grid.index(at)])

    for at, sides in outflows.items():
        if is_water(at) or not hexmap.terrain_at(at):
            continue
        starts, ends = [gate(at, side) for side in inflows[at]], [gate(at, side) for side in sides]
        if frame.is_fog[grid.index(at)]:
            yield from ((at, one, None, flow[at]) for one in starts + ends)
            continue
        if not ends:
            # A river that ends beside water is drawn running into it.
            mouths = [side for side in SIDES if side not in inflows[at] and is_water(neighbour(at, side))]
            mouths.sort(key=lambda side: abs(3 - abs(side - (starts[0].side if starts else 0))))
            ends = [_Gate(side, 0) for side in mouths[:1]]
        first, last = next(iter(starts), None), next(iter(ends), None)
        yield from ((at, start, last, flow.get(neighbour(at, start.side), 0) + 1) for start in starts)
        yield from ((at, first, end, flow[at] / len(ends)) for end in ends[1:])
        if not starts:
            yield at, None, last, 1


def _flow(frame: Frame, outflows: dict[Hex, list[int]]) -> dict[Hex, float]:
    below = {at: [frame.grid.layout.neighbour(at, side) for side in sides] for at, sides in outflows.items()}
    waiting, flow = Counter(at for hexes in below.values() for at in hexes), dict.fromkeys(outflows, 1.0)
    ready = [at for at in outflows if not waiting[at]]
    for at in ready:
        for lower in filter(flow.__contains__, below[at]):
            flow[lower] += flow[at] / len(below[at])
            waiting[lower] -= 1
            if not waiting[lower]:
                ready.append(lower)
    return flow
