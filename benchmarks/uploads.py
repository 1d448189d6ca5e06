"""Files through the pages, with the database's work: a map over a stored one, and a whole campaign out and in."""

from dataclasses import replace
from itertools import product

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.support.site import Game, content_of
from benchmarks.timing import at_most, print_table, timed
from planner.core.map.hexmap import HexMap, Place
from planner.formats.maps import map_file


def run(bench: Bench) -> None:
    cases = [(str(on), on.hexmap) for on in bench.maps]
    times = {name: (*_import_over(hexmap, replace(hexmap, places=())), *_out_and_in(hexmap)) for name, hexmap in cases}
    times["with a place on every hex"] = _import_over(_crowded(bench.middle.hexmap), bench.middle.hexmap)
    print_table(
        "Through the pages, in seconds",
        ["map", "upload and preview", "import over a map", "campaign file, out", "campaign file, in"],
        [[name, *(f"{ms / 1000:.2f}" for ms in row), *[""] * (4 - len(row))] for name, row in times.items()],
    )
    at_most(5, " s", f"each of these on {bench.middle}", max(times[str(bench.middle)]) / 1000)
    at_most(5, " s", f"{bench.middle} with a place on every hex", max(times["with a place on every hex"]) / 1000)


def _crowded(hexmap: HexMap) -> HexMap:
    cells = enumerate(product(*map(range, hexmap.grid.shape)))
    return replace(hexmap, places=tuple(Place(f"Place {n}", hexmap.grid.hex_at(*cell), "ruin") for n, cell in cells))


def _import_over(hexmap: HexMap, under: HexMap) -> tuple[float, ...]:
    game, file = Game(under), SimpleUploadedFile("map.json", map_file.write(hexmap).content)
    address = reverse("import-over-map", args=[game.map.id])
    previewing, preview = timed(lambda: game.gm.post(address, {"file": file}, follow=True))
    importing, _ = timed(lambda: game.gm.post(preview.redirect_chain[-1][0], {"import": "on"}))
    assert game.map.places.count() == len(hexmap.places)
    return previewing, importing


def _out_and_in(hexmap: HexMap) -> tuple[float, float]:
    game = Game(hexmap)
    address = reverse("download-campaign", args=[game.campaign.id])
    leaving, content = timed(lambda: content_of(game.gm.get(address)))
    file = SimpleUploadedFile("campaign.arcadia", content)
    entering, answer = timed(lambda: game.gm.post(reverse("import-campaign"), {"file": file}))
    assert answer.status_code == 302
    return leaving, entering
