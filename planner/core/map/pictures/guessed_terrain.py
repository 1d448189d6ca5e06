"""A guess at a map's terrain: how it would look, and painting it as one edit."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from numpy.typing import NDArray
from pydantic import InstanceOf

from planner.core.errors import Refused
from planner.core.fog.knowledge import paste
from planner.core.map.editing.actions import Action, TerrainCodes
from planner.core.map.editing.workbench import CHUNK, TERRAIN, Workbench, corner_of
from planner.core.map.hexes import Grid, Hex
from planner.core.map.hexmap import MAX_TERRAINS, VOID, HexMap, Layer, MapTerrain
from planner.core.map.pictures.guessing import UNGUESSED
from planner.core.text.figures import counted


@dataclass(frozen=True, eq=False)
class Guess:
    """`layer` holds UNGUESSED, or a position in `terrains`, where None is void."""

    grid: Grid
    terrains: tuple[MapTerrain | None, ...]
    layer: NDArray[np.int16]

    @property
    def is_guessed(self) -> NDArray[np.bool_]:
        return np.not_equal(self.layer, UNGUESSED)

    def coded(self, codes: list[int]) -> Layer:
        return np.array(codes, np.uint8)[self.layer]

    def laid_on(self, hexmap: HexMap) -> HexMap:
        terrains = tuple(dict.fromkeys([*hexmap.terrains, *filter(None, self.terrains)]))
        if len(terrains) > MAX_TERRAINS:
            raise Refused(f"A map can have {MAX_TERRAINS} terrains at most.")
        guessed = self.coded([terrains.index(one) + 1 if one else VOID for one in self.terrains])
        return replace(hexmap, terrains=terrains, terrain=np.where(self.is_guessed, guessed, hexmap.terrain))


class PaintGuess(Action):
    guess: InstanceOf[Guess]

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        guess, grid = self.guess, self.guess.grid
        codes = guess.coded([code_of(one.name) if one else VOID for one in guess.terrains])
        is_guessed, first = guess.is_guessed, corner_of(grid.origin)
        columns, rows = (range(start, last + 1, CHUNK) for start, last in zip(first, grid.last, strict=True))
        for corner in map(Hex._make, product(columns, rows)):
            new, is_new = np.zeros((2, CHUNK, CHUNK), np.uint8)
            paste(codes, grid.origin, new, corner)
            paste(is_guessed.view(np.uint8), grid.origin, is_new, corner)
            np.copyto(bench.chunk(corner)[:, :, TERRAIN], new, where=is_new != 0)
        return f"Guessed {counted(int(is_guessed.sum()), 'hex', 'hexes')} from the picture"
