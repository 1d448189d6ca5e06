"""A map as a CSV hex key: a row for each hex, and one more for each further place or label in it."""

import csv
from collections import defaultdict
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import zip_longest

import numpy as np

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Patch, Place
from planner.formats.cells import guarded
from planner.formats.maps.spreadsheets import settings
from planner.formats.maps.spreadsheets.ground import NO_HEX
from planner.formats.maps.spreadsheets.headings import OUR_HEADINGS
from planner.formats.reading import Writing

_Columns = dict[str, Callable[[Place], str]]
_SELDOM_USED: _Columns = {
    "Landmark range": lambda place: str(place.landmark or ""),
    "Cleared": lambda place: "yes" * place.cleared,
}


def write(hexmap: HexMap) -> Writing:
    file = StringIO()
    writer = csv.writer(file)
    secret_ground = {at for secret in hexmap.secrets if secret.kind is Patch.GROUND for at in secret.hexes}
    used = {heading: cell_of for heading, cell_of in _SELDOM_USED.items() if any(map(cell_of, hexmap.places))}
    extras = [*used, *["Secret ground"] * bool(secret_ground)]
    header = [*OUR_HEADINGS, *extras, *settings.cells_for(hexmap)]
    writer.writerow(header)
    writer.writerows(row + [""] * (len(header) - len(row)) for row in _rows(hexmap, secret_ground, used))
    # Without the byte-order mark, Excel does not take it for UTF-8.
    return Writing(file.getvalue().encode("utf-8-sig"), tuple(_remarks(hexmap)))


def _rows(hexmap: HexMap, secret_ground: set[Hex], used: _Columns) -> Iterator[list[str | int]]:
    places: defaultdict[Hex, list[Place]] = defaultdict(list)
    labels: defaultdict[Hex, list[str]] = defaultdict(list)
    for place in hexmap.places:
        places[place.hex].append(place)
    for label in hexmap.labels:
        labels[label.hex].append(guarded(label.text))
    grounds = [(NO_HEX, "")]
    grounds += [("", "") if t.is_guess else (guarded(t.name), guarded(t.like or "")) for t in hexmap.terrains]
    has_row = np.array([True, *(not terrain.is_guess for terrain in hexmap.terrains)])[hexmap.terrain]
    for at in (*places, *labels):
        has_row[hexmap.grid.index(at)] = True
    columns, rows = np.nonzero(has_row.T)
    for column, row, code in zip(columns.tolist(), rows.tolist(), hexmap.terrain[rows, columns].tolist(), strict=True):
        at = hexmap.grid.hex_at(row, column)
        number = hexmap.numbering.label(at)
        start: list[str | int] = [guarded(number) if at.column < 0 else number, *at, *grounds[code]]
        for thing, text in zip_longest(places.get(at, [None]), labels.get(at, ())):
            extras = [cell_of(thing) if thing else "" for cell_of in used.values()]
            yield [*start, *_place_cells(thing), text or "", *extras, "yes" if at in secret_ground else ""]


def _place_cells(place: Place | None) -> list[str]:
    if place is None:
        return [""] * 6
    texts = map(guarded, (place.name, place.kind, place.notes, place.gm_notes))
    return [*texts, "yes" if place.secret else "no", "yes" if place.rumour else "no"]


def _remarks(hexmap: HexMap) -> Iterator[str]:
    held = {
        "ways": hexmap.ways.any(),
        "rivers": hexmap.rivers.any(),
        "barriers": hexmap.barriers.any(),
        "secret ways and barriers": any(secret.kind is not Patch.GROUND for secret in hexmap.secrets),
        "regions": bool(hexmap.regions.names),
        "the looks and costs of the map's own terrains": any(terrain.own for terrain in hexmap.terrains),
    }
    if left_out := [what for what, is_there in held.items() if is_there]:
        yield f"A hex key cannot hold these, so they were left out: {', '.join(left_out)}."
