"""Roads, trails, paths and ferries, which cross a hex's sides, and barriers, which lie along them."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

import numpy as np

from planner.core.map.hexes import SIDES
from planner.core.map.hexmap import Barrier, Way
from planner.formats.maps.drawn.art import ART, FIGURES, FROM_RADIUS, colour, size_of
from planner.formats.maps.drawn.curves import curve, dashed
from planner.formats.maps.drawn.frame import Frame
from planner.formats.maps.drawn.scene import Line, Shape, Stamps, Symbol

# Paint is opaque, so a track's translucent edge is as it would look over this.
_USUAL_GROUND = (218, 212, 170)
_PAIRS = list(combinations(SIDES, 2))
_DEAD_END, _INTO_FOG = len(_PAIRS), len(_PAIRS) + 1


def ways(frame: Frame) -> Iterator[Stamps]:
    """In each hex the best and straightest pair runs through, and the others join it."""
    kinds = frame.hexmap.ways
    has_way = kinds.any(axis=-1) & (frame.hexmap.terrain != 0)
    codes = np.where(kinds[has_way], kinds[has_way], 100).astype(int)
    ranks = np.array([4 * (codes[:, one] + codes[:, other]) + abs(3 - other + one) for one, other in _PAIRS])
    through = np.zeros(frame.grid.shape, int)
    through[has_way] = np.where(ranks.min(axis=0) < 400, ranks.argmin(axis=0), _DEAD_END)
    through[frame.is_fog] = _INTO_FOG

    def stretch(kind: Way, coat: int, side: int, pair: int) -> Symbol:
        return way(kind, _stretch(frame, side, pair), frame.radius)[coat : coat + 1]

    for kind in reversed(Way):
        for coat in (0, 1):
            for side in SIDES:
                yield from frame.stamps(
                    has_way & (kinds[:, :, side] == kind), partial(stretch, kind, coat), side, through
                )


def way(kind: Way, line: Line, radius: float) -> Symbol:
    """Its edge, if it has one, and then its middle."""
    pen = size_of("wayPen", radius)
    if kind is Way.ROAD:
        if radius < FROM_RADIUS["edges"]:
            return [Shape([line], stroke=colour("track"), width=pen)]
        edge = Shape([line], stroke=colour("roadEdge"), width=pen + size_of("roadEdge", radius))
        return [edge, Shape([line], stroke=colour("road"), width=pen)]
    how = ART["brokenLines"][kind.word]
    dashes = dashed(line, [pen * length for length in how["dashes"]])
    middle = Shape(dashes, stroke=colour(how["colour"]), width=pen * how["width"])
    if "edge" not in how:
        return [middle]
    edge = Shape([line], stroke=colour(how["edge"], _USUAL_GROUND), width=pen * (how["width"] + FIGURES["trackEdge"]))
    return [edge, middle]


def _stretch(frame: Frame, side: int, pair: int) -> Line:
    middle = frame.middles[side]
    if pair in (_DEAD_END, _INTO_FOG):
        return [middle, 0j if pair == _DEAD_END else 0.55 * middle]
    one, other = _PAIRS[pair]
    main = curve([frame.middles[one], 0, frame.middles[other]], 10)
    if side in (one, other):
        return main[:6] if side == one else main[:4:-1]
    return curve([middle, 0.54 * middle, main[5]], 5)


def barriers(frame: Frame) -> Iterator[Stamps]:
    def on_side(kind: int, side: int) -> Symbol:
        return barrier(Barrier(kind), frame.corners[side], frame.corners[side + 1])

    is_ground = frame.hexmap.terrain != 0
    for side in SIDES:
        kinds = frame.hexmap.barriers[:, :, side]
        neighbour_draws_it = frame.beyond(is_ground, side) & (side < 3)
        yield from frame.stamps(is_ground & (kinds != 0) & ~neighbour_draws_it, on_side, kinds, side)


def barrier(kind: Barrier, start: complex, end: complex) -> Symbol:
    return [
        Shape(
            [[start + (end - start) * complex(*at) for at in line] for line in lines],
            None,
            colour(tone),
            width * abs(end - start),
        )
        for lines, tone, width, *_ in ART["barriers"][kind.word]
    ]
