"""The same trips through what users call: the page's fragment, and the `plan` command."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from benchmarks.timing import print_table, timed
from benchmarks.trips import BANDS, FOUR_RACES, random_trips
from planner.core.ground import Ground
from planner.core.hexes import Numbering
from planner.core.planning import plan
from planner.core.trip import Trip
from planner.formats import map_file


def run(ground: Ground, seed: int, folder: Path) -> None:
    content = map_file.write(ground.hexmap).content
    (folder / "map.json").write_bytes(content)
    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})
    opening, opened = timed(lambda: client.post("/maps/", {"file": SimpleUploadedFile("map.json", content)}))
    url = opened.headers["Location"]
    first_page, _ = timed(lambda: client.get(url))
    drawing, drawn = timed(lambda: client.get(url + "drawing"))
    print_table(
        "Opening the map in the page",
        ["upload, ms", "first page, ms", "drawing, ms", "drawing, kB compressed"],
        [[f"{opening:.0f}", f"{first_page:.0f}", f"{drawing:.0f}", f"{len(drawn.content) / 1000:.0f}"]],
    )

    rows = []
    for band in BANDS:
        trips = random_trips(ground, FOUR_RACES, band, seed)
        if len(trips) > 1:
            engine = median(timed(partial(plan, ground, trip))[0] for trip in trips)
            ask = partial(client.get, url, headers={"HX-Request": "true"})
            page = [timed(partial(ask, trip_query(trip)))[0] for trip in trips]
            command = timed(partial(_plan_command, trips, folder))[0]
            slowest = quantiles(page, n=20, method="inclusive")[-1]
            figures = (f"{median(page):.1f}", f"{median(page) / engine:.1f}x", f"{slowest:.1f}", f"{command:.0f}")
            rows.append([band, str(len(trips)), f"{engine:.1f}", *figures])
    print_table(
        "A party of four races, through each interface",
        ["hexes apart", "trips", "engine, ms", "page, ms", "page / engine", "page, 95%", "one `plan` for all, ms"],
        rows,
    )


def trip_query(trip: Trip) -> dict[str, list[str]]:
    start, goal = (Numbering.COMMA.label(stop.hex) for stop in trip.stops)
    party = {key: [str(getattr(mover, key)) for mover in trip.party] for key in ("name", "kind", "load")}
    return {"from": [start], "to": [goal], **party}


def _plan_command(trips: list[Trip], folder: Path) -> None:
    paths = [folder / f"trip-{number}.json" for number in range(len(trips))]
    for path, trip in zip(paths, trips, strict=True):
        party = [{"name": one.name, "kind": one.kind, "items": [{"load": float(one.load)}]} for one in trip.party]
        path.write_text(json.dumps({"map": "map.json", "party": party, "stops": [{"at": s.hex} for s in trip.stops]}))
    subprocess.run([sys.executable, "manage.py", "plan", "--json", *paths], check=True, capture_output=True)
