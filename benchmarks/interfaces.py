"""The same trips through the engine and through the fragment that a click fetches."""

from functools import partial
from statistics import median

from django.core.files.uploadedfile import SimpleUploadedFile

from benchmarks.support.maps import Bench
from benchmarks.support.site import FRAGMENT, Member
from benchmarks.support.trips import BANDS, FOUR_RACES, random_trips, trip_query
from benchmarks.timing import at_most, p95, print_table, timed
from planner.core.travel.planning import plan
from planner.formats.maps import map_file


def run(bench: Bench) -> None:
    client, openings, clicks, slowest = Member(), [], [], 0.0
    for on in bench.maps:
        file = SimpleUploadedFile("map.json", map_file.write(on.hexmap).content)
        uploading, opened = timed(partial(client.post, "/maps/", {"file": file}))
        url = opened.headers["Location"]
        first_page, _ = timed(partial(client.get, url))
        drawing, drawn = timed(partial(client.get, url + "drawing"))
        openings.append(
            [str(on), *(f"{one:.0f}" for one in (uploading, first_page, drawing, len(drawn.content) / 1000))]
        )
        for band in BANDS:
            if len(trips := random_trips(on.ground, FOUR_RACES, band, bench.seed)[:20]) > 1:
                engine = median(timed(partial(plan, on.ground, trip))[0] for trip in trips)
                page = [timed(partial(client.get, url, trip_query(trip), headers=FRAGMENT))[0] for trip in trips]
                clicks.append([str(on), band, *(f"{ms:.1f}" for ms in (engine, median(page), p95(page)))])
                if on is bench.middle and band != "200+":
                    slowest = max(slowest, p95(page))
    print_table(
        "Opening a map file in the page",
        ["map", "upload, ms", "first page, ms", "drawing, ms", "drawing, kB compressed"],
        openings,
    )
    at_most(150, " kB", f"the drawing of {bench.middle}", float(openings[1][-1]))
    print_table(
        "A party of four races (medians)", ["map", "hexes apart", "engine, ms", "fragment, ms", "fragment, 95%"], clicks
    )
    at_most(100, " ms", f"95% of fragments for up to 90 hexes on {bench.middle}", slowest)
