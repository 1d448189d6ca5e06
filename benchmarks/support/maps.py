"""The maps of one run. Each is made when it is first wanted, by the `generate` command, from the run's seed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from benchmarks.timing import command
from planner import builtin
from planner.core.map.hexmap import HexMap
from planner.core.travel.step_grid import StepGrid
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections


@dataclass(frozen=True)
class BenchMap:
    file: Path
    hexmap: HexMap
    generating_ms: float | None

    @cached_property
    def ground(self) -> StepGrid:
        return StepGrid(self.hexmap.revealing(self.hexmap.secrets), builtin.rules())

    def __str__(self) -> str:
        return f"{self.hexmap.grid.columns} x {self.hexmap.grid.rows}"


@dataclass(frozen=True)
class Bench:
    seed: int
    folder: Path
    given: Path | None

    @cached_property
    def small(self) -> BenchMap:
        return self._generated(60, 40)

    @cached_property
    def middle(self) -> BenchMap:
        return _read(self.given.resolve(), None) if self.given else self._generated(348, 204)

    @cached_property
    def large(self) -> BenchMap:
        """Ten times the hexes of the middle one."""
        return self._generated(1100, 646)

    @property
    def maps(self) -> tuple[BenchMap, BenchMap, BenchMap]:
        return self.small, self.middle, self.large

    def _generated(self, columns: int, rows: int) -> BenchMap:
        file = self.folder / f"{columns}x{rows}.json"
        choices = (f"--seed={self.seed}", f"--columns={columns}", f"--rows={rows}", "--climate=varied")
        return _read(file, command("generate", file, *choices))


def _read(file: Path, generating_ms: float | None) -> BenchMap:
    reading = read_map(file.read_bytes(), file.name, builtin.rules().terrains, Corrections())
    return BenchMap(file, reading.hexmap, generating_ms)
