"""A route that was chosen, hex for hex, in a form that is short enough for an address."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Self

from planner.core.map.hexes import Hex, Layout

MAX_STEPS = 5000
_TEXT = re.compile(rf"(-?[0-9]{{1,7}}),(-?[0-9]{{1,7}})_([0-5]{{1,{MAX_STEPS}}})")


@dataclass(frozen=True)
class Track:
    """`sides` has a digit for each step: the side that it leaves its hex by."""

    start: Hex
    sides: str

    @classmethod
    def along(cls, path: Sequence[Hex], layout: Layout) -> Self:
        return cls(path[0], "".join(str(layout.side_towards(*step)) for step in pairwise(path)))

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _TEXT.fullmatch(text)
        return cls(Hex(int(match[1]), int(match[2])), match[3]) if match else None

    def __str__(self) -> str:
        return f"{self.start.column},{self.start.row}_{self.sides}"

    def legs(self, stops: Sequence[Hex], layout: Layout) -> list[Sequence[Hex]]:
        """Empty unless it passes every stop in order and ends at the last. The first may lie part of the way along."""
        path = list(accumulate(map(int, self.sides), layout.neighbour, initial=self.start))
        backwards = reversed(range(len(path)))
        ends = [next((index for index in backwards if path[index] == stop), -1) for stop in reversed(stops)][::-1]
        if ends[0] < 0 or ends[-1] != len(path) - 1:
            return []
        return [path[first : last + 1] for first, last in pairwise(ends)]

    def backwards(self, stops: Sequence[Hex], layout: Layout) -> Self | None:
        """From the last of these stops to the first, if it passes them."""
        legs = self.legs(stops, layout)
        return self.along([stops[0], *(at for leg in legs for at in leg[1:])][::-1], layout) if legs else None
