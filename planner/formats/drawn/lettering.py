"""Places' icons and names, and free labels. Greater places choose first, and what finds no room is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from planner.core.hexes import Hex
from planner.core.hexmap import Label, Place
from planner.formats.drawn.art import NOTE_SIZE, PAPER, SMALLEST_ICON, colour, icon, icon_name, rank_of
from planner.formats.drawn.fonts import fitted, width_of
from planner.formats.drawn.frame import Frame
from planner.formats.drawn.room import Room
from planner.formats.drawn.scene import Item, Style, Texts, stamp, text

_LONGEST_EMS = 20
# Free labels are laid out after the places up to this rank, and before the lesser ones.
_LABEL_RANK = 1
_NOTES_FROM_RADIUS = 16
# In radii from the centre, which clears the terrain's glyph.
_NOTE_DROP = 0.62j


def noted_hexes(frame: Frame) -> list[Hex]:
    """Those that get a dot, which only large hexes have room for."""
    return [place.hex for place in frame.hexmap.places if place.is_bare_note and frame.radius >= _NOTES_FROM_RADIUS]


class Lettering:
    """Icons take their room at once; names take theirs when `items` is called. They keep off `line` if they can."""

    def __init__(self, frame: Frame, taken: Room, line: Room) -> None:
        self._frame, self._taken, self._line = frame, taken, line
        self._stops = set(frame.chart.route.stops if frame.chart.route else ())
        self._sizes: dict[Place, float] = {}
        self.unnamed = sum(bool(place.name) for place in frame.hexmap.places) + len(frame.hexmap.labels)
        places = (place for place in frame.hexmap.places if not place.is_bare_note)
        for place in sorted(places, key=lambda place: (self._rank(place), not place.name)):
            rank, centre = self._rank(place), frame.centre(place.hex)
            size = max(
                SMALLEST_ICON, min(6.5 + frame.radius, 64) * (1.25 if rank == 0 else 1.05 if rank <= 2 else 0.92)
            )
            if frame.radius < 5:
                size = 7 if rank <= 0 else 5 if rank <= 2 else 3.5
            if taken.is_free(centre, 0.5 * size * (1 + 1j)):
                taken.take(centre, 0.8 * size * (1 + 1j))
                self._sizes[place] = size

    def items(self) -> Iterator[Item]:
        if notes := noted_hexes(self._frame):
            drop = _NOTE_DROP * self._frame.radius
            yield stamp(icon("other", NOTE_SIZE), *(self._frame.centre(at) + drop for at in notes))
        alike = defaultdict(list)
        for place, size in self._sizes.items():
            alike[icon_name(place.kind), size, place.secret].append(self._frame.centre(place.hex))
        yield from (stamp(icon(*look), *centres) for look, centres in alike.items())
        for place in (place for place in self._sizes if self._rank(place) <= _LABEL_RANK):
            yield from self._name(place)
        for label in self._frame.hexmap.labels:
            yield from self._label(label)
        if self._frame.radius >= 5:
            for place in (place for place in self._sizes if self._rank(place) > _LABEL_RANK):
                yield from self._name(place)

    def _rank(self, place: Place) -> int:
        return -1 if place.hex in self._stops else rank_of(icon_name(place.kind))

    def _name(self, place: Place) -> Iterator[Texts]:
        rank, centre, radius = self._rank(place), self._frame.centre(place.hex), self._frame.radius
        size = min(10 + radius / 7, 17) + (1.5 if rank <= 0 else 0.5 if rank <= 2 else -0.3)
        face = "italic" if icon_name(place.kind) == "rumour" else "bold" if rank <= 2 else "regular"
        style = Style(size, colour("secret" if place.secret else "text"), face, PAPER, is_centred=True)
        words, gap = fitted(place.name, style, _LONGEST_EMS * size), 0.42 * self._sizes[place] + 2
        half = width_of(words, style) / 2
        across, down = gap + half + 2, 1j * (gap + size / 2)
        offsets = (down, across, -across, -down, half + down, down - half, half - down, -half - down, down + 11j)
        return self._write(words, style, (centre + offset for offset in offsets))

    def _label(self, label: Label) -> Iterator[Texts]:
        frame = self._frame
        tone, halo = ("waterText", "#c5dce8") if frame.is_water[frame.grid.index(label.hex)] else ("landText", "halo")
        style = Style(min(12 + frame.radius / 3, 24), colour(tone), "italic", colour(halo), is_centred=True)
        spots = (frame.centre(label.hex) + 1j * lines * style.size for lines in (0, -1, 1, -2, 2))
        return self._write(fitted(label.text, style, _LONGEST_EMS * style.size), style, spots)

    def _write(self, words: str, style: Style, spots: Iterable[complex]) -> Iterator[Texts]:
        box, sheet = complex(width_of(words, style) + 2, style.size + 1), self._frame.size

        def on_the_map(spot: complex) -> complex:
            x = min(max(spot.real, box.real / 2), sheet.real - box.real / 2) if box.real < sheet.real else spot.real
            return complex(x, min(max(spot.imag, box.imag / 2), sheet.imag - box.imag / 2))

        free = [spot for spot in map(on_the_map, spots) if self._taken.is_free(spot, box)] if words else []
        if free:
            spot = next((spot for spot in free if self._line.is_free(spot, box)), free[0])
            self._taken.take(spot, box + (4 if self._frame.radius >= 8 else 16 + 8j))
            self.unnamed -= 1
            yield text(words, spot, style)
