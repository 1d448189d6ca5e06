"""Places' icons and names, and free labels. Greater places choose first, and what finds no room is left out."""

from cmath import rect, tau
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from planner.core.map.hexes import SIDES, Hex
from planner.core.map.hexmap import Label, Place
from planner.formats.maps.drawn.art import (
    FIGURES,
    FROM_RADIUS,
    PAPER,
    colour,
    icon,
    icon_name,
    rank_of,
    size_of,
    standing_of,
)
from planner.formats.maps.drawn.fonts import fitted, width_of, wrapped
from planner.formats.maps.drawn.frame import Frame
from planner.formats.maps.drawn.room import Room
from planner.formats.maps.drawn.scene import Item, Style, Texts, stamp, text

_LONGEST_EMS, _MOST_LINES, _SMALLEST_NAME = 20, 3, 9
_MOST_IN_A_HEX = 4
_MARKER_HEIGHT = 22j
# From this size, a hex has room for a name of its own, or for several icons.
_ROOMY_RADIUS = 18


class _Icon(NamedTuple):
    centre: complex
    size: float


class _Setting(NamedTuple):
    """One way to set a name."""

    lines: list[str]
    style: Style

    @property
    def box(self) -> complex:
        widest = max(width_of(line, self.style) for line in self.lines)
        return complex(widest + 2, len(self.lines) * self.style.size + 1)

    def offsets(self, icon_size: float) -> list[complex]:
        """Where it can stand, from an icon's centre, the best first."""
        gap, box = 0.42 * icon_size + 2, self.box
        half, down = box.real / 2, 1j * (gap + box.imag / 2)
        across = gap + half + 1
        return [down, across, -across, -down, half + down, down - half, half - down, -half - down, down + 11j]


def noted_hexes(frame: Frame) -> list[Hex]:
    """Those that get a dot, which only large hexes have room for."""
    return [place.hex for place in frame.hexmap.places if place.is_bare_note and frame.radius >= FROM_RADIUS["notes"]]


class Lettering:
    """Icons take their room at once; names take theirs when `items` is called. They keep off `line` if they can."""

    def __init__(self, frame: Frame, taken: Room, line: Room) -> None:
        self._frame, self._taken, self._line = frame, taken, line
        self._stops = set(frame.chart.route.stops if frame.chart.route else ())
        named = {place.hex for place in frame.hexmap.places if place.name}
        self._named_beside = Counter(frame.grid.layout.neighbour(at, side) for at in named for side in SIDES)
        self._icons: dict[Place, _Icon] = {}
        self._lesser_icons = set[complex]()
        self._is_squeezed = False
        self.unnamed = sum(bool(place.name) for place in frame.hexmap.places) + len(frame.hexmap.labels)
        places = [place for place in frame.hexmap.places if not place.is_bare_note]
        places.sort(key=lambda place: (self._rank(place), not place.name))
        by_hex = defaultdict(list)
        for place in places:
            by_hex[place.hex].append(place)
        for place in places:
            centre, size = self._icon(place, by_hex[place.hex][:_MOST_IN_A_HEX])
            if taken.is_free(centre, 0.5 * size * (1 + 1j)):
                taken.take(centre, 0.8 * size * (1 + 1j))
                self._icons[place] = _Icon(centre, size)
                if not self._is_great(place):
                    self._lesser_icons.add(centre)

    @property
    def is_cramped(self) -> bool:
        """Whether a place's name was left out, broken or shrunk."""
        return self._is_squeezed or any(place.name and place not in self._icons for place in self._frame.hexmap.places)

    def items(self) -> Iterator[Item]:
        frame = self._frame
        if notes := noted_hexes(frame):
            drop = 1j * FIGURES["noteDrop"] * frame.radius
            yield stamp(icon("other", FIGURES["noteSize"]), *(frame.centre(at) + drop for at in notes))
        alike = defaultdict(list)
        for place, (centre, size) in self._icons.items():
            alike[icon_name(place.kind), size, place.secret].append(centre)
        yield from (stamp(icon(*look), *centres) for look, centres in alike.items())
        named = [place for place in self._icons if place.name]
        for place in (place for place in named if self._rank(place) <= FIGURES["labelRank"]):
            yield from self._name(place)
        for label in frame.hexmap.labels:
            yield from self._label(label)
        if frame.radius >= FROM_RADIUS["icons"]:
            for place in (place for place in named if self._rank(place) > FIGURES["labelRank"]):
                yield from self._name(place)

    def _rank(self, place: Place) -> int:
        return -1 if place.hex in self._stops else rank_of(icon_name(place.kind))

    def _is_great(self, place: Place) -> bool:
        return bool(standing_of(self._rank(place))["isBold"])

    def _is_crowded(self, at: Hex) -> bool:
        return self._named_beside[at] > 1

    def _icon(self, place: Place, fellows: list[Place]) -> _Icon:
        """Places that share a large hex stand in a ring, and icons shrink where names are many."""
        radius, centre, standing = self._frame.radius, self._frame.centre(place.hex), standing_of(self._rank(place))
        if radius < FROM_RADIUS["icons"]:
            return _Icon(centre, standing["dot"])
        size = size_of("icon", radius) * standing["icon"]
        if len(fellows) > 1 and place in fellows and radius >= _ROOMY_RADIUS:
            centre -= rect(0.45 * radius, tau * fellows.index(place) / len(fellows))
            size *= 0.55
        elif self._is_crowded(place.hex):
            size *= 0.65
        return _Icon(centre, max(FIGURES["smallestIcon"], size))

    def _name(self, place: Place) -> list[Texts]:
        whole = self._whole(place)
        for setting, offsets, ignored in self._attempts(place, whole):
            if texts := self._write(setting, (self._icons[place].centre + offset for offset in offsets), ignored):
                self._is_squeezed |= bool(ignored) or setting != whole
                return texts
        self._is_squeezed = True
        return []

    def _attempts(self, place: Place, whole: _Setting) -> Iterator[tuple[_Setting, list[complex], set[complex]]]:
        """In a crowd, a name is plainly its place's only if it is below it. A great place may cover lesser icons."""
        icon_size = self._icons[place].size
        if self._is_crowded(place.hex):
            yield from ((one, one.offsets(icon_size)[:1], set()) for one in self._settings(place, whole))
        yield from ((one, one.offsets(icon_size), set()) for one in self._settings(place, whole))
        if self._is_great(place):
            for one in self._settings(place, whole):
                offsets = one.offsets(icon_size)
                past_a_marker = offsets[0] + _MARKER_HEIGHT
                yield one, [*offsets, past_a_marker, -past_a_marker], self._lesser_icons

    def _whole(self, place: Place) -> _Setting:
        size = size_of("name", self._frame.radius) + standing_of(self._rank(place))["name"]
        face = "italic" if icon_name(place.kind) == "rumour" else "bold" if self._is_great(place) else "regular"
        style = Style(size, colour("secret" if place.secret else "text"), face, PAPER, is_centred=True)
        room = _LONGEST_EMS * size
        return _Setting(wrapped(fitted(place.name, style, _MOST_LINES * room), style, room) or [""], style)

    def _settings(self, place: Place, whole: _Setting) -> Iterator[_Setting]:
        """From the best. In a crowd, a name first tries to keep to its own hex, so that the others have room too."""
        frame, full = self._frame, whole.style
        own_room = frame.radius * (2.2 if frame.grid.layout.flat_topped else 1.65)
        is_crowded = self._is_crowded(place.hex)
        if not is_crowded:
            yield whole
        if frame.radius >= _ROOMY_RADIUS:
            for size in dict.fromkeys(max(scale * full.size, _SMALLEST_NAME) for scale in (1, 0.85, 0.7, 0)):
                style = full._replace(size=size)
                longest_word = max((width_of(word, style) for word in place.name.split()), default=0)
                if size > _SMALLEST_NAME and longest_word > own_room:
                    continue
                lines = wrapped(place.name, style, min(max(own_room, longest_word), _LONGEST_EMS * size))
                fits = len(lines) == 1 or len(lines) * size <= 0.56 * frame.radius or size == _SMALLEST_NAME
                if fits and 0 < len(lines) <= _MOST_LINES:
                    yield _Setting(lines, style)
        if is_crowded:
            yield whole

    def _label(self, label: Label) -> list[Texts]:
        frame = self._frame
        tone, halo = ("waterText", "waterHalo") if frame.is_water[frame.grid.index(label.hex)] else ("landText", "halo")
        style = Style(size_of("label", frame.radius), colour(tone), "italic", colour(halo), is_centred=True)
        spots = (frame.centre(label.hex) + 1j * lines * style.size for lines in (0, -1, 1, -2, 2))
        return self._write(_Setting([fitted(label.text, style, _LONGEST_EMS * style.size)], style), spots, set())

    def _write(self, setting: _Setting, spots: Iterable[complex], ignored: set[complex]) -> list[Texts]:
        (lines, style), box, sheet = setting, setting.box, self._frame.size

        def on_the_map(spot: complex) -> complex:
            x = min(max(spot.real, box.real / 2), sheet.real - box.real / 2) if box.real < sheet.real else spot.real
            return complex(x, min(max(spot.imag, box.imag / 2), sheet.imag - box.imag / 2))

        free = (
            [spot for spot in map(on_the_map, spots) if self._taken.is_free(spot, box, ignored)] if any(lines) else []
        )
        if not free:
            return []
        spot = next((spot for spot in free if self._line.is_free(spot, box)), free[0])
        self._taken.take(spot, box + (4 if self._frame.radius >= 8 else 16 + 8j))
        self.unnamed -= 1
        top = spot - 0.5j * style.size * (len(lines) - 1)
        return [text(line, top + 1j * style.size * down, style) for down, line in enumerate(lines)]
