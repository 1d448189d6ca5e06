"""Every map format, read and written, at 348 x 204 and at ten times the hexes."""

from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from benchmarks.foreign_files import MAKERS
from benchmarks.maps import generated
from benchmarks.timing import print_table, timed
from planner import builtin
from planner.core.hexmap import HexMap
from planner.formats.chart import Chart
from planner.formats.exports import EXPORTS, MapFile
from planner.formats.maps import read_map
from planner.formats.reading import Corrections


def run() -> None:
    small, large = dict(_times(generated(348, 204))), dict(_times(generated(1100, 645)))
    rows = [
        [job, f"{ms / 1000:.2f}", f"{large[job] / 1000:.2f}", f"{large[job] / ms:.1f}"] for job, ms in small.items()
    ]
    print_table("Map files, in seconds of CPU", ["job", "348 x 204", "1100 x 645", "ratio"], rows)


def _times(hexmap: HexMap) -> Iterator[tuple[str, float]]:
    def cpu(work: Callable[[], object]) -> float:
        return timed(work, clock=process_time)[0]

    files = {suffix: make(hexmap) for suffix, make in MAKERS.items()}
    for key, export in EXPORTS.items():
        if isinstance(export, MapFile):
            files[export.suffix] = export.write(hexmap).content
            yield f"write {key}", cpu(partial(export.write, hexmap))
        elif key != "handout":  # It shows a route and the country near it, whatever the map's size.
            yield f"write {key}", cpu(partial(export.write, Chart(hexmap, builtin.rules())))
    for suffix, content in files.items():
        yield f"read {suffix}", cpu(partial(read_map, content, f"map{suffix}", builtin.rules().terrains, Corrections()))
