"""Every map format, read and written, at 348 x 204 and at ten times the hexes."""

from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from benchmarks.foreign_files import MAKERS
from benchmarks.maps import generated
from benchmarks.timing import print_table, timed
from planner import builtin
from planner.core.errors import Refused
from planner.core.hexmap import HexMap
from planner.formats.chart import Chart
from planner.formats.exports import EXPORTS, MapFile
from planner.formats.maps import read_map
from planner.formats.reading import Corrections


def run() -> None:
    small, large = dict(_times(generated(348, 204))), dict(_times(generated(1100, 645)))
    rows = [[job, *_figures(ms, large[job])] for job, ms in small.items()]
    print_table("Map files, in seconds of CPU", ["job", "348 x 204", "1100 x 645", "ratio"], rows)


def _figures(small: float | None, large: float | None) -> list[str]:
    seconds = ["refused" if ms is None else f"{ms / 1000:.2f}" for ms in (small, large)]
    return [*seconds, f"{large / small:.1f}" if small and large else ""]


def _times(hexmap: HexMap) -> Iterator[tuple[str, float | None]]:
    def cpu(work: Callable[[], object]) -> float | None:
        try:
            return timed(work, clock=process_time)[0]
        except Refused:
            return None

    files = {suffix: make(hexmap) for suffix, make in MAKERS.items()}
    for key, export in EXPORTS.items():
        if isinstance(export, MapFile):
            files[export.suffix] = export.write(hexmap).content
            yield f"write {key}", cpu(partial(export.write, hexmap))
        elif key != "handout":  # It shows a route and the country near it, whatever the map's size.
            yield f"write {key}", cpu(partial(export.write, Chart(hexmap, builtin.rules())))
    for suffix, content in files.items():
        yield f"read {suffix}", cpu(partial(read_map, content, f"map{suffix}", builtin.rules().terrains, Corrections()))
