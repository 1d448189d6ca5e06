"""What the editor can ask for. Each action says what it did, for the history. A hex is [column, row]."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from planner.core.errors import Refused
from planner.core.fields import HexField, Name, Record, Runs
from planner.core.map.editing.workbench import BARRIERS, RIVERS, TERRAIN, WAYS, RecordKind, Workbench
from planner.core.map.hexes import MAX_HEXES, Hex, opposite
from planner.core.map.hexmap import HAS_RIVER, SIDE_KINDS, VOID, Way
from planner.core.text.figures import counted

RecordId = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
TerrainCodes = Callable[[str], int]
_Line = Annotated[list[HexField], Field(min_length=1, max_length=10_000, fail_fast=True)]


class Action(Record, ABC):
    @abstractmethod
    def work(self, bench: Workbench, code_of: TerrainCodes) -> str: ...


class Stroke(Action):
    runs: Runs

    def paint(self, bench: Workbench, layer: int, code: int) -> str:
        """Says how many hexes that was."""
        grid, painted = bench.grid, 0
        for row, first, last in self.runs:
            start, end = Hex(max(first, grid.origin.column), row), Hex(min(last, grid.last.column), row)
            if start in grid and start <= end:
                painted += end.column - start.column + 1
                if painted > 2 * MAX_HEXES:
                    raise Refused("That stroke covers the map more than twice over.")
                for piece in bench.pieces_of(layer, start, end):
                    piece[:] = code
        return counted(painted, "hex", "hexes")


class Paint(Stroke):
    """With no terrain, it erases to void."""

    do: Literal["paint"]
    terrain: Name | None = None

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        if self.terrain is None:
            return f"Erased {self.paint(bench, TERRAIN, VOID)}"
        return f"Painted {self.paint(bench, TERRAIN, code_of(self.terrain))} as {self.terrain}"


class _AlongHexes(Action):
    hexes: _Line

    def links(self, bench: Workbench) -> Iterator[tuple[Hex, Hex, int]]:
        """A line may end just off the map, as a river does that flows out of it."""
        grid = bench.grid
        for start, end in pairwise(self.hexes):
            side = bench.layout.side_towards(start, end)
            if side is None:
                raise Refused("A line must go from each hex to a neighbour.")
            if start in grid or end in grid:
                yield start, end, side

    def set_sides(self, bench: Workbench, layer: int, value: int) -> None:
        for start, end, side in self.links(bench):
            bench.cell(start)[layer + side] = bench.cell(end)[layer + opposite(side)] = value

    def drain(self, bench: Workbench) -> None:
        for start, end, side in self.links(bench):
            bench.cell(start)[RIVERS] &= ~np.uint8(1 << side)
            bench.cell(end)[RIVERS] &= ~np.uint8(1 << opposite(side))

    @property
    def length(self) -> str:
        return counted(len(self.hexes) - 1, "link")


class Lay(_AlongHexes):
    """A way along the hexes, or a barrier between two. It replaces what was there, unless it has a `secret_id`."""

    do: Literal["lay"]
    kind: Literal["road", "trail", "path", "ferry", "cliff", "wall", "wire", "stream"]
    secret_id: RecordId | None = None

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        kind = SIDE_KINDS[self.kind]
        if not list(self.links(bench)) or not (isinstance(kind, Way) or len(self.hexes) == 2):
            raise Refused("A way runs along two hexes of the map or more, and a barrier lies between just two.")
        if self.secret_id:
            bench.put(RecordKind.SECRET, self.secret_id, {"kind": self.kind, "hexes": [list(at) for at in self.hexes]})
        else:
            self.set_sides(bench, WAYS if isinstance(kind, Way) else BARRIERS, kind)
        what = f"{'secret ' if self.secret_id else ''}{self.kind}"
        return f"Laid a {what}, {self.length}" if isinstance(kind, Way) else f"Put up a {what}"


class Flow(_AlongHexes):
    """A river, from its source down. Along one that flows the other way, it reverses that."""

    do: Literal["flow"]

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        self.drain(bench)
        for start, end, side in self.links(bench):
            bench.cell(start)[RIVERS] |= HAS_RIVER | 1 << side
            bench.cell(end)[RIVERS] |= HAS_RIVER
        return f"Set a river flowing, {self.length}"


class Erase(_AlongHexes):
    do: Literal["erase"]
    what: Literal["way", "river", "barrier"]

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        if self.what == "river":
            self.drain(bench)
            for at in self.hexes:
                if not bench.carries_river(at):
                    bench.cell(at)[RIVERS] = 0
        else:
            self.set_sides(bench, WAYS if self.what == "way" else BARRIERS, 0)
        return f"Erased a {self.what}, {self.length}"
