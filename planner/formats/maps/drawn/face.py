"""The GM's own picture, laid over the terrain."""

from collections.abc import Iterator

import numpy as np

from planner.formats.maps.drawn.art import colour
from planner.formats.maps.drawn.frame import Frame
from planner.formats.maps.drawn.scene import Item, Photo, Shape, Stamps


def face(frame: Frame) -> Iterator[Item]:
    if not frame.chart.picture:
        return
    (image, placement), origin = frame.chart.picture, frame.grid.origin
    (x,), (y,) = placement.centres(np.array([origin.column]), np.array([origin.row]))
    across, down = frame.radius / placement.across, frame.radius / placement.down
    corner = frame.centre(origin) - complex(x * across, y * down)
    yield from Photo(image, complex(image.width * across, image.height * down), np.array([corner])).within(
        0, frame.size
    )
    outline = Shape([frame.corners], stroke=colour("rim"), width=min(0.4, frame.radius / 50))
    yield Stamps([outline], frame.centres[frame.is_known])
