"""Each command that reads a map, as a user runs it: start-up included."""

import json
from pathlib import Path

from benchmarks.support.maps import Bench, BenchMap
from benchmarks.support.trips import FOUR_RACES, random_trips
from benchmarks.timing import command, print_table


def run(bench: Bench) -> None:
    rows = []
    for on in bench.maps:
        trips = _trip_files(on, bench)
        times = (
            command("plan", trips[0]),
            command("plan", "--json", *trips),
            command("plan", "--advice", trips[0]),
            command("reach", trips[0], "--days=7"),
            command("convert", on.file, bench.folder / "converted.json"),
        )
        rows.append([str(on), *(f"{ms / 1000:.2f}" for ms in times)])
    header = ["map", "plan", "plan, 20 trips", "plan --advice", "reach", "convert"]
    print_table("Commands, in seconds, for trips of 5-25 hexes (no target is set)", header, rows)


def _trip_files(on: BenchMap, bench: Bench) -> list[Path]:
    paths = []
    for number, trip in enumerate(random_trips(on.ground, FOUR_RACES, "5-25", bench.seed)[:20]):
        party = [{"name": one.name, "kind": one.kind, "items": [{"load": float(one.load)}]} for one in trip.party]
        paths.append(bench.folder / f"trip-{number}.json")
        stops = [{"at": stop.hex} for stop in trip.stops]
        paths[-1].write_text(json.dumps({"map": str(on.file), "party": party, "stops": stops}))
    return paths
