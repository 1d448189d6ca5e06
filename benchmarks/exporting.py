"""Each export of the whole map, and of a tenth of it."""

from functools import partial
from math import sqrt

from benchmarks.timing import print_table, timed
from planner.core.ground import Ground
from planner.formats.chart import Chart
from planner.formats.exports import EXPORTS, Drawing, MapFile


def run(ground: Ground) -> None:
    whole, grid, rows = Chart(ground.hexmap, ground.rules), ground.hexmap.grid, []
    # `around` adds a margin of six hexes.
    tenth = whole.around([grid.origin, grid.hex_at(*(max(int(count / sqrt(10)) - 7, 0) for count in grid.shape))])
    for key, export in EXPORTS.items():
        if key != "handout":
            small, large = (timed(partial(_write, export, chart), 2)[0] for chart in (tenth, whole))
            rows.append([export.name, f"{small / 1000:.2f}", f"{large / 1000:.2f}", f"{large / small:.1f}"])
    print_table("Exporting a map, in seconds", ["file", "a tenth", "all", "ratio"], rows)


def _write(export: MapFile | Drawing, chart: Chart) -> object:
    return export.write(chart.hexmap) if isinstance(export, MapFile) else export.write(chart)
