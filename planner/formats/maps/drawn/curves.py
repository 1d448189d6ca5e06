from cmath import pi, rect
from math import comb

import numpy as np

from planner.formats.maps.drawn.scene import Line


def curve(controls: Line, pieces: int = 8) -> list[complex]:
    """Points on the Bézier curve with these control points."""
    order = len(controls) - 1
    return [
        sum((comb(order, n) * t**n * (1 - t) ** (order - n) * point for n, point in enumerate(controls)), 0j)
        for t in (piece / pieces for piece in range(pieces + 1))
    ]


def circle(radius: float, centre: complex = 0) -> list[complex]:
    return [centre + rect(radius, step * pi / 12) for step in range(25)]


def rectangle(corner: complex, opposite: complex) -> list[complex]:
    return [corner, complex(opposite.real, corner.imag), opposite, complex(corner.real, opposite.imag), corner]


def dashed(line: Line, pattern: list[float]) -> list[Line]:
    """A whole number of dashes, from mid-gap to mid-gap, so that the pattern carries on into the next line."""
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(np.array(line))))])
    lengths = np.tile(pattern, max(1, round(along[-1] / sum(pattern))))
    ends = (np.cumsum([0, *lengths[:-1]]) + pattern[-1] / 2) * along[-1] / lengths.sum()
    # A dash of no length is a dot, which not every viewer draws.
    marks = np.linspace(ends[::2], ends[1::2] + 0.02, 3).T
    return list(np.interp(marks, along, np.array(line, complex)).tolist())
