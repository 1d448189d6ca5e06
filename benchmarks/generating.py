"""The `generate` command, as a user runs it: start-up and writing the file included."""

from benchmarks.support.maps import Bench
from benchmarks.timing import at_most, print_table


def run(bench: Bench) -> None:
    rows = [
        [str(one), f"{len(one.hexmap.places):,}", f"{one.generating_ms / 1000:.1f}" if one.generating_ms else "given"]
        for one in bench.maps
    ]
    print_table("The run's maps, made by the `generate` command", ["map", "places", "seconds"], rows)
    if bench.middle.generating_ms:
        at_most(5, " s", f"generating {bench.middle}", bench.middle.generating_ms / 1000)
