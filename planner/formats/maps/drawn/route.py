"""A route's line, with a pin at each stop and the day's number at each camp; and where parties stand."""

from cmath import pi, rect
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from planner.core.map.hexes import Hex
from planner.formats.maps.chart import Route
from planner.formats.maps.drawn.art import WHITE, colour
from planner.formats.maps.drawn.curves import circle, curve, dashed
from planner.formats.maps.drawn.fonts import fitted, width_of
from planner.formats.maps.drawn.frame import Frame
from planner.formats.maps.drawn.room import Room
from planner.formats.maps.drawn.scene import Colour, Item, Line, Shape, Stamps, Style, Symbol, stamp, text

_RED, _GREEN, _BLUE = colour("route"), colour("start"), colour("party")
_HEAD = -24j
# Where a camp's number may stand, from the nearest. Names go below their places, so it tries above first.
_ASIDE = [rect(away, -pi * turn / 6) for away in range(16, 120, 8) for turn in (1, 5, 2, 4, 3, 0, 6, 7, 11, 8, 10, 9)]
_DAY = Style(11, colour("text"), "bold", is_centred=True)


class Camps(NamedTuple):
    leaders: list[Stamps]
    numbers: list[Item]
    unnumbered: int


def stretch(line: Line, is_guess: bool) -> Symbol:
    return [
        Shape([line], stroke=WHITE, width=7),
        Shape(dashed(line, [4, 7]) if is_guess else [line], stroke=_RED, width=3.6),
    ]


def line_of(frame: Frame, route: Route, line: Room) -> Iterator[Stamps]:
    alike, path, towards = defaultdict(list), route.path, frame.grid.layout.side_towards
    for before, at, after in zip([path[0], *path[:-1]], path, [*path[1:], path[-1]], strict=True):
        alike[towards(at, before), towards(at, after), bool(frame.is_fog[frame.grid.index(at)])].append(
            frame.centre(at)
        )
        for point in (frame.centre(at), (frame.centre(at) + frame.centre(after)) / 2):
            line.take(point, 8 + 8j)
    for coat in (0, 1):
        for (*sides, is_guess), centres in alike.items():
            start, end = (0 if side is None else frame.middles[side] for side in sides)
            yield stamp(stretch(curve([start, 0, end]), is_guess and start != end)[coat : coat + 1], *centres)


def pins(frame: Frame, taken: Room) -> Iterator[Item]:
    """Stops are lettered in order. A party that stands elsewhere has a pin with its name."""
    stops = frame.chart.route.stops if frame.chart.route else ()
    letters: dict[Hex, str] = {}
    for index, at in enumerate(stops):
        letters.setdefault(at, chr(ord("A") + index) if index < 26 else "")
    for at, letter in letters.items():
        head = frame.centre(at) + _HEAD
        taken.take(head, 22 + 26j)
        yield stamp(_pin(_GREEN if letter == "A" else _RED), frame.centre(at))
        yield text(letter, head, Style(13, WHITE, "bold", is_centred=True))
    style = Style(12, _BLUE, "bold", WHITE, is_centred=True)
    for at, standing in groupby(sorted(frame.chart.parties, key=lambda party: party[1]), key=lambda party: party[1]):
        if at not in letters:
            name, head = fitted(", ".join(name for name, _ in standing), style, 200), frame.centre(at) + _HEAD
            taken.take(head, 22 + 26j)
            taken.take(head - 19j, width_of(name, style) + 14j)
            yield stamp([*_pin(_BLUE), Shape([circle(3.5, _HEAD)], WHITE)], frame.centre(at))
            yield text(name, head - 19j, style)


def transfers(frame: Frame, route: Route, taken: Room) -> Iterator[Item]:
    style, deeds = Style(11, _BLUE, "bold", WHITE, is_centred=True), defaultdict[Hex, set[str]](set)
    for transfer in route.transfers:
        deeds[transfer.hex].add("Board" if transfer.boards else "Land")
    for at, done in deeds.items():
        words, spot = " · ".join(sorted(done)), frame.centre(at) + 18j
        taken.take(spot, width_of(words, style) + 13j)
        yield text(words, spot, style)


def camps(frame: Frame, route: Route, taken: Room) -> Camps:
    """A number stands aside from whatever is there already, on a line to its camp."""
    numbers: list[Item] = []
    displaced, leaders, unnumbered = [], [], 0

    def stands(words: str, spot: complex) -> bool:
        size, sheet = max(width_of(words, _DAY) + 8, 19) + 19j, frame.size
        if not (0 <= spot.real <= sheet.real and 0 <= spot.imag <= sheet.imag and taken.is_free(spot, size)):
            return False
        taken.take(spot, size)
        numbers.extend(camp(words, spot))
        return True

    for at, nights in groupby(route.camps, key=lambda camp: camp[1]):
        first, *others = (day for day, _ in nights)
        words = f"{first}–{others[-1]}" if others else str(first)
        if not stands(words, frame.centre(at)):
            displaced.append((words, frame.centre(at)))
    for words, centre in displaced:
        if step := next((step for step in _ASIDE if stands(words, centre + step)), None):
            leader = [[0j, step]]
            leaders.append(stamp([Shape(leader, None, WHITE, 3.2), Shape(leader, None, _RED, 1.4)], centre))
        else:
            unnumbered += 1
    return Camps(leaders, numbers, unnumbered)


def camp(words: str, point: complex) -> list[Item]:
    spare = max(width_of(words, _DAY) - 11, 0) / 2
    outline = [rect(9, step * pi / 12) + (spare if step < 6.5 else -spare) for step in (*range(-6, 7), *range(7, 19))]
    return [stamp([Shape([[*outline, outline[0]]], WHITE, _RED, 1.8)], point), text(words, point, _DAY)]


def _pin(fill: Colour) -> Symbol:
    head = [_HEAD + rect(10.5, pi * (0.8 + step / 10)) for step in range(15)]
    return [Shape([[-6j, *head, -6j]], fill, WHITE, 1.6)]
