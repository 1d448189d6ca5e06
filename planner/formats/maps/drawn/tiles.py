"""A map over several pages, behind an index."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import numpy as np

from planner.core.errors import Refused
from planner.core.work import spend
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn.art import WHITE, colour
from planner.formats.maps.drawn.curves import rectangle
from planner.formats.maps.drawn.fonts import fitted, width_of
from planner.formats.maps.drawn.frame import HEX_SPAN, Frame, box_round
from planner.formats.maps.drawn.legend import MUTED, PLAIN
from planner.formats.maps.drawn.pages import POINTS_TO_A_PIXEL, Pages, best_way_up, fitted_map, page, printable
from planner.formats.maps.drawn.scene import Item, Photo, Scene, Shape, Style, Texts, stamp, text
from planner.formats.maps.drawn.sheets import bare_map

MAX_PAGES = 200
_INDEX = Style(17, colour("#8f1d12"), "bold", WHITE, is_centred=True)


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
    cutter = _Cutter(land, radius)
    sheets = [page(area, _tile_page(frame, cutter.part(tile), tile, area, numbers)) for tile in tiles]
    return Pages([_index(chart, frame, tiles), *sheets], remarks)


class _Tile(NamedTuple):
    """`low` and `high` are the corners of the box that its hexes' centres lie in."""

    place: tuple[int, int]
    low: complex
    high: complex
    hexes: str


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
                low, high = box_round(centres)
                ends = grid.hex_at(rows.start, columns.start), grid.hex_at(rows.stop - 1, columns.stop - 1)
                yield _Tile((across, down), low, high, " to ".join(map(label, ends)))


class _Cutter:
    """It looks through the points of all items at once, as there are thousands of items and many pages."""

    def __init__(self, land: Scene, radius: float) -> None:
        self._items, self._radius = land.items, radius
        counts = [len(item.points) for item in land.items]
        self._starts, self._owners = np.cumsum([0, *counts]), np.repeat(np.arange(len(counts)), counts)
        # A hex's number stands above its centre, and must go with it.
        lifts = [0.3j * radius * isinstance(item, Texts) for item in land.items]
        self._points = np.concatenate([item.points + lift for item, lift in zip(land.items, lifts, strict=True)])
        self._photos = {index for index, item in enumerate(land.items) if isinstance(item, Photo)}

    def part(self, tile: _Tile) -> Scene:
        spend()
        slack, x, y = self._radius * (1 + 1j), self._points.real, self._points.imag
        low, high = tile.low - 0.42 * slack, tile.high + 0.42 * slack
        kept, items = (x >= low.real) & (x <= high.real) & (y >= low.imag) & (y <= high.imag), list[Item]()
        for index in sorted(self._photos.union(self._owners[kept].tolist())):
            item = self._items[index]
            if isinstance(item, Photo):
                items += item.within(tile.low - slack, tile.high + slack)
            else:
                items.append(item.only(kept[self._starts[index] : self._starts[index + 1]]))
        return Scene(0, 0, items)


def _tile_page(
    frame: Frame, part: Scene, tile: _Tile, area: complex, numbers: dict[tuple[int, int], int]
) -> list[Item]:
    middle, half, centre = (tile.low + tile.high) / 2, (tile.high - tile.low) / 2, area / 2 + 14j
    items = part.at(centre - middle)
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
    area = best_way_up(chart)
    placed, _ = fitted_map(replace(chart, has_numbers=False), area, remark="Index of pages")
    items, scale = placed.items, placed.radius / frame.radius
    for number, tile in enumerate(tiles, 2):
        middle, half = placed.corner + scale * (tile.low + tile.high) / 2, scale * (tile.high - tile.low) / 2
        items.append(stamp([Shape([rectangle(-half, half)], stroke=_INDEX.colour, width=1.2)], middle))
        items.append(text(str(number), middle, _INDEX._replace(size=min(36, max(17, half.real / 3)))))
    return page(area, items)
