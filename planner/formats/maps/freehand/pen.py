"""Drawn lines, made into ways, rivers and streams."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Protocol

from planner.core.errors import Refused, quoted
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Hex, Layout
from planner.core.map.hexmap import Barrier
from planner.formats.maps.common.feature_names import is_river, way_of
from planner.formats.maps.common.left_out import LeftOut
from planner.formats.maps.freehand import snapping
from planner.formats.maps.freehand.snapping import Segment
from planner.formats.maps.text_mapper.numbers import fill_gaps

MAX_LINE_HEXES = 500_000


def is_travelled(style: str) -> bool:
    return way_of(style) is not None or is_river(style)


class Surface(Protocol):
    """What lines are drawn on. `layout` is the file's own, which the draft's may overrule."""

    draft: MapBuilder
    layout: Layout
    left_out: LeftOut

    def hex_centred(self, centre: complex) -> Hex: ...


class Pen:
    def __init__(self, sheet: Surface) -> None:
        self._sheet, self._draft = sheet, sheet.draft
        self._length = 0.0
        self._streams: set[tuple[frozenset[complex], bool]] = set()

    def draw(self, style: str, path: Sequence[Segment], *, secret: bool = False, is_blue: bool = False) -> None:
        """A blue line with no style is a stream if it follows the sides: play-by-mail tools draw their rivers so."""
        may_be_stream = is_river(style) or (is_blue and not style)
        if may_be_stream or way_of(style):
            self._check_length(path)
        if way := way_of(style):
            for hexes in self._stretches(path, may_run_off=not secret):
                self._draft.add_line(way, hexes, secret=secret)
        elif may_be_stream and snapping.follows_sides(path):
            self._draw_streams(path, secret=secret)
        elif not is_river(style):
            self._sheet.left_out.add(
                "line", f"drawn as {quoted(style)}" if style else "not tagged as road, trail or river"
            )
        elif secret:
            self._sheet.left_out.add("GM-only river", "(a river through hexes cannot be secret here)")
        else:
            for hexes in self._stretches(path, may_run_off=True):
                self._draft.add_river(hexes)

    def _check_length(self, path: Sequence[Segment]) -> None:
        self._length += sum(map(snapping.length_at_most, path))
        if self._length > MAX_LINE_HEXES:
            raise Refused(f"The roads and rivers are over {MAX_LINE_HEXES:,} hexes long, the most that can be read.")

    def _stretches(self, path: Sequence[Segment], *, may_run_off: bool) -> Iterator[list[Hex]]:
        """The parts of a line that are on the map."""
        grid, needs = self._draft.grid, any if may_run_off else all
        hexes = [self._sheet.hex_centred(centre) for centre in snapping.centres_along(path)]
        if grid.layout != self._sheet.layout:
            hexes = fill_gaps(hexes, grid.layout)
        is_drawn = False
        for is_on_the_map, links in groupby(pairwise(hexes), lambda link: needs(at in grid for at in link)):
            if is_on_the_map:
                is_drawn = True
                starts, ends = zip(*links, strict=True)
                yield [starts[0], *ends]
        if not is_drawn and len(hexes) > 1:
            self._sheet.left_out.add("line", "off the map")

    def _draw_streams(self, path: Sequence[Segment], *, secret: bool) -> None:
        grid = self._draft.grid
        for side in snapping.sides_along(path):
            one, other = sorted(map(self._sheet.hex_centred, side))
            if one not in grid or other not in grid or (side, secret) in self._streams:
                continue
            self._streams.add((side, secret))
            if grid.layout.distance(one, other) == 1:
                self._draft.add_line(Barrier.STREAM, [one, other], secret=secret)
            else:
                self._sheet.left_out.add("stream", "between hexes that do not touch in this layout")
