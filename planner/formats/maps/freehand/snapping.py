"""Freehand lines, snapped to hexes or to their sides.

A point is q + r·j in axial coordinates, so a hex's centre is a point whose parts are whole.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, floor

# A straight segment has two points, and a Bezier curve has its control points between them.
Segment = Sequence[complex]

_SAMPLES_A_HEX = 8
# A point that is exactly on a side then always falls in the same hex.
_NUDGE = 1e-6 + 3e-6j
# These are measured by `_outwardness`.
_GRAZING, _ON_A_SIDE, _CLEAR_OF_THE_CENTRE = 0.8, 0.84, 0.45
# A corner is 2/3 from the centre along one of the three axes, and the middle of a side 1/2.
_AT_A_CORNER = 0.58


def centre_near(point: complex) -> complex:
    point += _NUDGE
    q, r, s = round(point.real), round(point.imag), round(-point.real - point.imag)
    if q + r + s:
        misses = abs(q - point.real), abs(r - point.imag), abs(s + point.real + point.imag)
        q, r = ((-r - s, r), (q, -q - s), (q, r))[misses.index(max(misses))]
    return complex(q, r)


def length_at_most(segment: Segment) -> float:
    """In hexes."""
    return sum(_reach(end - start) for start, end in pairwise(segment))


def centres_along(path: Sequence[Segment]) -> list[complex]:
    """Neighbours, in order. A hex that the line only grazes is left out, where that leaves no gap."""
    centres: list[complex] = []
    only_grazed = False
    for centre, points in groupby(_samples(path), centre_near):
        if only_grazed and len(centres) > 1 and _reach(centre - centres[-2]) <= 1:
            centres.pop()
        if centres and centres[-1] == centre:
            only_grazed = False
        else:
            centres.append(centre)
            only_grazed = all(_outwardness(point - centre) > _GRAZING for point in points)
    return centres


def follows_sides(path: Sequence[Segment]) -> bool:
    """Whether it was drawn between the hexes, from corner to corner, and not through them."""
    anchors = [point - centre_near(point) for point in (path[0][0], *(segment[-1] for segment in path))]
    return (
        all(_outwardness(anchor) > _ON_A_SIDE for anchor in anchors)
        and any(_reach(anchor) > _AT_A_CORNER for anchor in anchors)
        and all(_outwardness(point - centre_near(point)) > _CLEAR_OF_THE_CENTRE for point in _samples(path))
    )


def sides_along(path: Sequence[Segment]) -> Iterator[frozenset[complex]]:
    """Each side as the centres of the two hexes that it parts."""
    corners = (corner for corner, _ in groupby(_samples(path), _corner_near))
    return (side for one, other in pairwise(corners) if len(side := one & other) == 2)


def _corner_near(point: complex) -> frozenset[complex]:
    """A corner is known by the three hexes that meet at it."""
    base = complex(floor(point.real), floor(point.imag))
    rest = point - base
    return frozenset((base + 1, base + 1j, base if rest.real + rest.imag < 1 else base + 1 + 1j))


def _samples(path: Sequence[Segment]) -> Iterator[complex]:
    """Close enough together that no hex is skipped: a Bezier curve moves at most three times its length's pace."""
    yield path[0][0]
    for segment in path:
        count = ceil(length_at_most(segment) * _SAMPLES_A_HEX)
        for step in range(1, count + 1):
            t, u = step / count, 1 - step / count
            if len(segment) == 2:
                yield u * segment[0] + t * segment[1]
            else:
                yield u**3 * segment[0] + 3 * u * t * (u * segment[1] + t * segment[2]) + t**3 * segment[3]


def _reach(vector: complex) -> float:
    return max(abs(vector.real), abs(vector.imag), abs(vector.real + vector.imag))


def _outwardness(from_centre: complex) -> float:
    """0 at a hex's centre, and 1 all round its sides."""
    q, r = from_centre.real, from_centre.imag
    return max(abs(q - r), abs(q + 2 * r), abs(2 * q + r))
