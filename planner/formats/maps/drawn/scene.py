"""A picture, as symbols stamped in many places and text. All paint is opaque, and y runs downward."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

Colour = tuple[int, int, int]
# A point is x + yj, so that moving, turning and scaling are arithmetic.
Line = Sequence[complex]
Points = NDArray[np.complex128]


class Shape(NamedTuple):
    """Its lines have round ends and corners."""

    lines: Sequence[Line]
    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0


Symbol = Sequence[Shape]


class Style(NamedTuple):
    size: float
    colour: Colour
    face: str = "regular"
    halo: Colour | None = None
    is_centred: bool = False


@dataclass(frozen=True)
class Stamps:
    symbol: Symbol
    points: Points

    def only(self, kept: NDArray[np.bool_]) -> Self:
        return replace(self, points=self.points[kept])


@dataclass(frozen=True)
class Texts:
    """Each point is halfway up its words' capitals."""

    style: Style
    words: Sequence[str]
    points: Points

    def only(self, kept: NDArray[np.bool_]) -> Self:
        return replace(self, words=[self.words[at] for at in np.flatnonzero(kept).tolist()], points=self.points[kept])

    def baselines(self) -> Iterable[tuple[str, complex]]:
        return zip(self.words, (self.points + 0.35j * self.style.size).tolist(), strict=True)


@dataclass(frozen=True)
class Photo:
    """An RGBA image, stretched to `size`. Its one point is its top left corner."""

    image: Image
    size: complex
    points: Points

    def within(self, low: complex, high: complex) -> list["Photo"]:
        """The part of it in a box, if there is one."""
        pitch, corner = np.array([self.size.real, self.size.imag]) / self.image.size, self.points[0]
        ends = np.array([[end.real, end.imag] for end in (low - corner, high - corner)])
        start, stop = np.clip(np.rint(ends / pitch), 0, self.image.size).astype(int)
        if (stop <= start).any():
            return []
        image = self.image.crop((start[0], start[1], stop[0], stop[1]))
        return [Photo(image, complex(*(stop - start) * pitch), self.points + complex(*start * pitch))]


Item = Stamps | Texts | Photo


@dataclass(frozen=True)
class Scene:
    """Items are painted in order, on white."""

    width: float
    height: float
    items: Sequence[Item]

    def at(self, corner: complex) -> list[Item]:
        return [replace(item, points=item.points + corner) for item in self.items]


def stamp(symbol: Symbol, *points: complex) -> Stamps:
    return Stamps(symbol, np.array(points, complex))


def text(words: str, point: complex, style: Style) -> Texts:
    return Texts(style, [words], np.array([point], complex))


def reach(symbol: Symbol) -> float:
    """No paint lies further from the origin than this, across or down."""
    extents = (
        max(abs(point.real), abs(point.imag)) + shape.width
        for shape in symbol
        for line in shape.lines
        for point in line
    )
    return max(extents, default=0)
