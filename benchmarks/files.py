"""Every map format, read and written, on each size of map."""

from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

from benchmarks.support.foreign_files import MAKERS
from benchmarks.support.maps import Bench, BenchMap
from benchmarks.timing import at_most, print_table, timed
from planner.core.errors import Refused
from planner.formats.maps.chart import Chart
from planner.formats.maps.exports import EXPORTS, FileExport
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections


def run(bench: Bench) -> None:
    small, middle, large = (dict(_seconds(on)) for on in bench.maps)
    ratios = {job: larger / ours for job, ours in middle.items() if ours and (larger := large[job])}
    rows = [
        [job, *(_shown(times[job]) for times in (small, middle, large)), f"{ratios[job]:.1f}" if job in ratios else ""]
        for job in middle
    ]
    print_table("Map files, in seconds of CPU", ["job", *map(str, bench.maps), "ten times the hexes"], rows)
    slowest, steepest = max(middle, key=lambda job: middle[job] or 0), max(ratios, key=ratios.__getitem__)
    at_most(5, " s", f"the slowest on {bench.middle} ({slowest})", middle[slowest] or 0)
    at_most(12, "x", f"ten times the hexes ({steepest})", ratios[steepest])


def _shown(seconds: float | None) -> str:
    return "refused" if seconds is None else f"{seconds:.2f}"


def _seconds(on: BenchMap) -> Iterator[tuple[str, float | None]]:
    """The handout shows a route, so it is timed with the pages."""
    rules, files = on.ground.rules, {suffix: make(on.hexmap) for suffix, make in MAKERS.items()}
    for key, export in EXPORTS.items():
        if isinstance(export, FileExport):
            ms, writing = timed(partial(export.write, on.hexmap), clock=process_time)
            files[export.suffix] = writing.content
            yield f"write {key}", ms / 1000
        elif key != "handout":
            yield f"write {key}", _unless_refused(partial(export.write, Chart(on.ground.hexmap, rules)))
    for suffix, content in files.items():
        yield (
            f"read {suffix}",
            _unless_refused(partial(read_map, content, f"map{suffix}", rules.terrains, Corrections())),
        )


def _unless_refused(work: Callable[[], object]) -> float | None:
    try:
        return timed(work, clock=process_time)[0] / 1000
    except Refused:
        return None
