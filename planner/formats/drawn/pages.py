"""A map on paper: on one page, or tiled over several behind an index."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import numpy as np

from planner.core.errors import Refused
from planner.formats.chart import PAPERS, Chart
from planner.formats.drawn.art import WHITE, colour
from planner.formats.drawn.curves import rectangle
from planner.formats.drawn.fonts import fitted, width_of
from planner.formats.drawn.frame import HEX_SPAN, Frame, extent
from planner.formats.drawn.legend import HEADING_HEIGHT, MUTED, PLAIN, heading, legend
from planner.formats.drawn.scene import Item, Scene, Shape, Stamps, Style, stamp, text
from planner.formats.drawn.sheets import bare_map

POINTS_TO_A_PIXEL = 0.55
MAX_PAGES = 200
# A home printer leaves about this much of the paper bare.
_MARGIN = 50
_LARGEST_RADIUS = 64
_INDEX = Style(17, colour("#8f1d12"), "bold", WHITE, is_centred=True)


class Pages(NamedTuple):
    scenes: Sequence[Scene]
    remarks: tuple[str, ...] = ()


class _Placed(NamedTuple):
    items: list[Item]
    corner: complex
    radius: float
    remarks: tuple[str, ...]


def printable(chart: Chart) -> list[complex]:
    """The size of the page within its margins: upright, and on its side."""
    width, height = (points / POINTS_TO_A_PIXEL - 2 * _MARGIN for points in PAPERS[chart.paper])
    return [complex(width, height), complex(height, width)]


def page(area: complex, items: Sequence[Item]) -> Scene:
    return Scene(area.real + 2 * _MARGIN, area.imag + 2 * _MARGIN, Scene(0, 0, items).at(_MARGIN * (1 + 1j)))


def fitted_map(chart: Chart, area: complex, title: str = "", remark: str = "") -> tuple[_Placed, float]:
    """The map as large as fits, between its heading and its legend; and how far down they reach."""
    key, size = legend(chart, area.real), extent(chart.hexmap.grid)
    radius = min(area.real / size.real, (area.imag - HEADING_HEIGHT - key.height) / size.imag, _LARGEST_RADIUS)
    land, remarks = bare_map(chart, radius)
    corner, foot = complex((area.real - land.width) / 2, HEADING_HEIGHT), HEADING_HEIGHT + land.height
    items = [*heading(chart, radius, area.real, title, remark), *land.at(corner), *key.at(1j * foot)]
    return _Placed(items, corner, radius, remarks), foot + key.height


def one_page(chart: Chart) -> Pages:
    area = _best_way_up(chart)
    placed, _ = fitted_map(chart, area)
    return Pages([page(area, placed.items)], placed.remarks)


def tiled(chart: Chart) -> Pages:
    """Neighbouring pages share a line of hexes. A page with nothing known on it is left out."""
    radius = chart.tiled_hex_mm * 72 / 25.4 / POINTS_TO_A_PIXEL / HEX_SPAN
    frame = Frame(chart, radius)
    area, tiles = min(((area, list(_tiles(frame, area))) for area in printable(chart)), key=lambda way: len(way[1]))
    if len(tiles) > MAX_PAGES:
        raise Refused(
            f"With hexes {chart.tiled_hex_mm} mm across, this map takes {len(tiles):,} pages; the most is {MAX_PAGES}."
            " Choose smaller hexes, or the PDF on one page."
        )
    land, remarks = bare_map(replace(chart, has_numbers=True), radius)
    numbers = {tile.place: number for number, tile in enumerate(tiles, 2)}
    sheets = [page(area, _tile_page(frame, land, tile, area, numbers)) for tile in tiles]
    return Pages([_index(chart, frame, tiles), *sheets], remarks)


class _Tile(NamedTuple):
    """`low` and `high` are the corners of the box that its hexes' centres lie in."""

    place: tuple[int, int]
    low: complex
    high: complex
    hexes: str


def _best_way_up(chart: Chart) -> complex:
    size = extent(chart.hexmap.grid)
    return max(printable(chart), key=lambda area: min(area.real / size.real, (area.imag - 200) / size.imag))


def _tiles(frame: Frame, area: complex) -> Iterator[_Tile]:
    grid, label = frame.grid, frame.hexmap.numbering.label
    steps = (1.5, HEX_SPAN) if grid.layout.flat_topped else (HEX_SPAN, 1.5)
    wanted = frame.is_known.copy()
    for at in [*(place.hex for place in frame.hexmap.places), *(frame.chart.route.path if frame.chart.route else ())]:
        wanted[grid.index(at)] = True

    def spans(count: int, room: float, step: float) -> list[slice]:
        fresh = int((room / frame.radius - 1) / step) - 1
        stride = ceil(max(count - 1, 1) / ceil(max(count - 1, 1) / fresh))
        return [slice(start, min(start + stride + 1, count)) for start in range(0, max(count - 1, 1), stride)]

    for down, rows in enumerate(spans(grid.rows, area.imag - 90, steps[1])):
        for across, columns in enumerate(spans(grid.columns, area.real - 44, steps[0])):
            if wanted[rows, columns].any():
                centres = frame.centres[rows, columns]
                low, high = (complex(end(centres.real), end(centres.imag)) for end in (np.min, np.max))
                ends = grid.hex_at(rows.start, columns.start), grid.hex_at(rows.stop - 1, columns.stop - 1)
                yield _Tile((across, down), low, high, " to ".join(map(label, ends)))


def _tile_page(
    frame: Frame, land: Scene, tile: _Tile, area: complex, numbers: dict[tuple[int, int], int]
) -> list[Item]:
    middle, half = (tile.low + tile.high) / 2, (tile.high - tile.low) / 2
    centre, items = area / 2 + 14j, list[Item]()
    for item in land.items:
        # Text at a hex's centre or above it goes with that hex. So does a marker that stands beside it.
        slack, lift = (0.4, 0) if isinstance(item, Stamps) else (0.42, 0.3j)
        offsets = item.points - middle + lift * frame.radius
        kept = (abs(offsets.real) <= half.real + slack * frame.radius) & (
            abs(offsets.imag) <= half.imag + slack * frame.radius
        )
        if kept.any():
            items.append(item.only(kept))
    items = Scene(0, 0, items).at(centre - middle)
    edge, (across, down) = half + (frame.radius + 12) * (1 + 1j), tile.place
    for way in (1, -1, 1j, -1j):
        if number := numbers.get((across + int(way.real), down + int(way.imag))):
            point = centre + complex(way.real * edge.real, way.imag * edge.imag)
            arrow = Shape([[way * corner for corner in (6, -4 + 6j, -4 - 6j)]], MUTED.colour)
            items += [
                stamp([arrow], point),
                text(str(number), point + (18j if way.real else 22), MUTED._replace(is_centred=True)),
            ]
    where = f"Page {numbers[tile.place]} · hexes {tile.hexes} · 1 hex = {frame.hexmap.size.in_words}"
    room, bold = area.real - width_of(where, MUTED), PLAIN._replace(face="bold")
    return [*items, text(fitted(frame.hexmap.name, bold, room - 20), 6j, bold), text(where, room + 6j, MUTED)]


def _index(chart: Chart, frame: Frame, tiles: Sequence[_Tile]) -> Scene:
    area = _best_way_up(chart)
    placed, _ = fitted_map(replace(chart, has_numbers=False), area, remark="Index of pages")
    items, scale = placed.items, placed.radius / frame.radius
    for number, tile in enumerate(tiles, 2):
        middle, half = placed.corner + scale * (tile.low + tile.high) / 2, scale * (tile.high - tile.low) / 2
        items.append(stamp([Shape([rectangle(-half, half)], stroke=_INDEX.colour, width=1.2)], middle))
        items.append(text(str(number), middle, _INDEX._replace(size=min(36, max(17, half.real / 3)))))
    return page(area, items)
