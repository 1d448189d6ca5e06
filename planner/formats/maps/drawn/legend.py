"""What goes round a map: its title, its scale, and a legend of the things that are on it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from planner.core.map.hexmap import Barrier, Way
from planner.formats.maps.chart import Chart
from planner.formats.maps.drawn import route
from planner.formats.maps.drawn.art import FIGURES, WHITE, colour, icon, icon_name, rank_of
from planner.formats.maps.drawn.curves import curve, rectangle
from planner.formats.maps.drawn.fonts import fitted, width_of, wrapped
from planner.formats.maps.drawn.frame import HEX_SPAN, Frame
from planner.formats.maps.drawn.ground import HAZY, tile
from planner.formats.maps.drawn.rivers import river, river_width
from planner.formats.maps.drawn.scene import Item, Scene, Shape, Style, Symbol, stamp, text
from planner.formats.maps.drawn.ways import barrier, way

PLAIN = Style(13, colour("text"))
MUTED = Style(13, colour("#5f574b"))
HEADING_HEIGHT = 62
_TITLE = Style(26, colour("text"), "bold")
_NARROWEST_COLUMN, _WIDEST_COLUMN = 136, 240
_ROW, _LINE, _SWATCH = 31, 15, 15
_BESIDE_WORDS = 2 * _SWATCH + 12
_MOST_TERRAINS = 48


def heading(chart: Chart, radius: float, width: float, title: str = "", remark: str = "") -> list[Item]:
    """It ends with a scale bar, for a map that is drawn at this radius."""
    size, span = chart.hexmap.size, radius * HEX_SPAN
    hexes = max(count for count in (1, 2, 4, 10, 20, 40, 100, 200, 400, 1000) if count == 1 or count * span <= 170)
    bar, corner = hexes * span, complex(width, 40)
    halves = [
        Shape([rectangle(-bar, -bar / 2 + 6j)], PLAIN.colour, PLAIN.colour, 1),
        Shape([rectangle(-bar / 2, 6j)], WHITE, PLAIN.colour, 1),
    ]
    distance = (size * hexes).in_words
    about = " · ".join(filter(None, [remark, chart.view, f"1 hex = {size.in_words}"]))
    room = width - max(bar, width_of(distance, MUTED)) - 16
    title = title or chart.hexmap.name
    smaller = (_TITLE._replace(size=_TITLE.size * scale) for scale in (1, 0.85, 0.7))
    style = next((one for one in smaller if width_of(title, one) <= room), _TITLE._replace(size=_TITLE.size * 0.6))
    return [
        text(fitted(title, style, room), 14j, style),
        text(fitted(about, MUTED, room), 43j, MUTED),
        stamp(halves, corner),
        text(distance, corner - width_of(distance, MUTED) - 11j, MUTED),
    ]


def legend(chart: Chart, width: float) -> Scene:
    """Columns widen to take long names, and those that are longer still take more lines."""
    entries, items = list(_entries(chart)), list[Item]()
    widest = max((width_of(words, PLAIN) for _, words in entries), default=0) + _BESIDE_WORDS
    columns = max(1, int(width // min(max(widest, _NARROWEST_COLUMN), _WIDEST_COLUMN)))
    column, top = width / columns, _ROW / 2
    for first in range(0, len(entries), columns):
        most_lines = 1
        for index, (symbol, words) in enumerate(entries[first : first + columns]):
            centre, lines = (
                complex(index * column + _SWATCH, top + _ROW / 2),
                wrapped(words, PLAIN, column - _BESIDE_WORDS),
            )
            items += [stamp(symbol, centre)] if symbol else route.camp("3", centre)
            items += [text(line, centre + _SWATCH + 7 + 1j * _LINE * down, PLAIN) for down, line in enumerate(lines)]
            most_lines = max(most_lines, len(lines))
        top += _ROW + _LINE * (most_lines - 1)
    return Scene(width, top, items)


def _entries(chart: Chart) -> Iterator[tuple[Symbol | None, str]]:
    hexmap, frame = chart.hexmap, Frame(replace(chart, has_numbers=False), _SWATCH)
    counts = np.bincount(hexmap.terrain.ravel(), minlength=len(hexmap.terrains) + 1)
    commonest = sorted((code for code in frame.looks if counts[code]), key=lambda code: -counts[code])[:_MOST_TERRAINS]
    for code in sorted(commonest, key=lambda code: hexmap.terrains[code - 1].name.casefold()):
        yield tile(frame, code), hexmap.terrains[code - 1].name
    for code in hexmap.terrain[(chart.haze != 0) & frame.is_known][:1].tolist():
        yield tile(frame, code, strength=HAZY), "seen from afar"
    line = curve([-13 + 3j, -6j, 6j, 13 - 3j])
    if hexmap.rivers.any():
        yield river(line, 22, river_width(9, 22)), "river"
    yield from ((way(kind, line, 22), kind.word) for kind in Way if (hexmap.ways == kind).any())
    yield from ((barrier(kind, -12, 12), kind.word) for kind in Barrier if (hexmap.barriers == kind).any())
    places = [place for place in hexmap.places if not place.is_bare_note]
    for name in sorted({icon_name(place.kind) for place in places}, key=lambda name: (rank_of(name), name)):
        yield icon(name, 22), "other place" if name == "other" else name
    if any(place.secret for place in places):
        yield icon("other", 19, is_secret=True), "secret place"
    if len(places) < len(hexmap.places):
        yield icon("other", FIGURES["noteSize"]), "hex with notes"
    if chart.route:
        yield route.stretch(line, is_guess=False), "route"
        if any(frame.is_fog[hexmap.grid.index(at)] for at in chart.route.path):
            yield route.stretch(line, is_guess=True), "guessed route"
        yield None, "day’s camp"
