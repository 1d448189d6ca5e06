"""A map as the players know it, in the words of Text Mapper's Gnomeyland icons."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from planner.core.errors import quoted
from planner.core.fog.known_map import without_secret_ground
from planner.core.map.hexes import Hex, Layout, Numbering
from planner.core.map.hexmap import Barrier, HexMap, MapTerrain, Patch, Place
from planner.core.map.lines import barrier_sides, river_lines, way_lines
from planner.core.text.figures import counted, listed
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.text_mapper.framing import Framing
from planner.formats.maps.text_mapper.numbers import spell
from planner.formats.maps.text_mapper.quoting import quote
from planner.formats.maps.text_mapper.statements import OUR_COMMENT
from planner.formats.maps.text_mapper.vocabulary import CLIFF_MARKS
from planner.formats.reading import Writing

_LOOKS = {
    "plains": "light-green grass",
    "farmland": "light-soil fields",
    "heath": "light-grey bushes",
    "beach": "sand",
    "forest": "green forest",
    "dense-forest": "dark-green fir-forest",
    "jungle": "blue-green forest",
    "hills": "light-green hill",
    "forested-hills": "green forest-hill",
    "mountains": "light-grey mountains",
    "peaks": "white mountains",
    "badlands": "dark-soil desert",
    "boulders": "grey desert",
    "volcanic": "dark-soil mountain",
    "desert": "dust desert",
    "marsh": "grey marsh",
    "swamp": "dark-grey swamp",
    "tundra": "light-grey grass",
    "snow": "white",
    "ice": "white",
    "lake": "water lake",
    "sea": "water",
    "ocean": "ocean",
}
_ICONS = {"city": "", "town": "", "village": "", "castle": "", "tower": "", "port": "town", "temple": "shrine"}
_DOT = "thorp"

# Gnomeyland has styles for trails and rivers only, and a line with no style is drawn as a black blot.
_STYLES = (
    "include gnomeyland.txt",
    'road path attributes stroke="#7a4a21" stroke-width="10" fill="none"',
    'path path attributes stroke="#7a4a21" stroke-width="4" stroke-dasharray="6 10" fill="none"',
    'ferry path attributes stroke="#1b3f73" stroke-width="5" stroke-dasharray="18 12" fill="none"',
)


def write(hexmap: HexMap) -> Writing:
    shown = without_secret_ground(hexmap)
    lines = _Writer(shown).lines()
    return Writing(
        "".join(f"{line}\n" for line in lines).encode(), tuple(_remarks(replace(shown, secrets=hexmap.secrets)))
    )


class _Writer:
    def __init__(self, hexmap: HexMap) -> None:
        self._hexmap = hexmap
        self._framing = Framing.of(hexmap.grid)
        self._comments: list[str] = []
        self._marks: defaultdict[Hex, list[str]] = defaultdict(list)

    def lines(self) -> Iterator[str]:
        hexmap, grid = self._hexmap, self._hexmap.grid
        self._comment("name", [], hexmap.name)
        self._comment("size", [], str(hexmap.size))
        if grid.layout is not Layout.EVEN_Q:
            self._comment("layout", [], grid.layout, str(self._framing.shift))
        if hexmap.numbering is not Numbering.DIGITS:
            self._comment("numbering", [], hexmap.numbering)
        if not all(edge.any() for edge in (*hexmap.terrain[[0, -1]], *hexmap.terrain.T[[0, -1]])):
            self._comment("corners", [grid.origin, grid.last])
        looks = ["", *(self._look(number, terrain) for number, terrain in enumerate(hexmap.terrains, 1))]
        self._mark_barriers()
        self._mark_places()
        self._mark_labels()

        for column, codes in enumerate(hexmap.terrain.T):
            for row, code in zip(np.flatnonzero(codes).tolist(), codes[codes > 0].tolist(), strict=True):
                at = grid.hex_at(row, column)
                yield " ".join([self._spell([at]), looks[code], *self._marks.get(at, ())])
        for hexes in river_lines(hexmap):
            if len(hexes) > 1:
                yield f"{self._spell(hexes)} river"
            else:
                self._comment("river", hexes)
        for way, hexes in way_lines(hexmap):
            yield f"{self._spell(hexes)} {way.word}"
        yield from _STYLES
        yield "# Text Mapper skips the lines below. Arcadia reads from them what the lines above cannot say."
        yield from self._comments

    def _spell(self, hexes: Sequence[Hex]) -> str:
        return spell([self._framing.in_file(at) for at in hexes])

    def _comment(self, key: str, hexes: Sequence[Hex], *values: str) -> None:
        self._comments.append(" ".join(filter(None, [OUR_COMMENT, key, self._spell(hexes), *map(quote, values)])))

    def _look(self, number: int, terrain: MapTerrain) -> str:
        """The words that draw a terrain, and one of our own where they would be read back as another."""
        likeness = terrain_names.guess(terrain.like or terrain.name, _LOOKS) or "plains"
        look = _LOOKS.get(terrain.name, _LOOKS[likeness])
        if terrain.name in _LOOKS and terrain.like is None:
            if terrain.name in look.split():
                return look
            word = terrain.name
        else:
            # The number keeps it apart from the other terrains, and from any icon of the same name.
            word = "-".join([*re.findall("[a-z]+", terrain.name.lower()), f"t{number}"])
        self._comment("terrain", [], word, terrain.name, terrain.like or "")
        return f"{look} {word}"

    def _is_drawn(self, at: Hex) -> bool:
        return self._hexmap.terrain_at(at) is not None

    def _mark_barriers(self) -> None:
        layout = self._hexmap.grid.layout
        for barrier, (start, end) in barrier_sides(self._hexmap):
            self._comment(barrier.word, [start, end])
            if barrier is Barrier.CLIFF:
                at, beyond = (start, end) if self._is_drawn(start) else (end, start)
                self._marks[at].append(CLIFF_MARKS[self._framing.cliff_sides.index(layout.side_towards(at, beyond))])

    def _mark_places(self) -> None:
        places_by_hex: defaultdict[Hex, list[Place]] = defaultdict(list)
        for place in self._hexmap.places:
            if not place.secret:
                places_by_hex[place.hex].append(place)
        for at, places in places_by_hex.items():
            first = places[0]
            has_word = bool(first.kind) and place_kind_of(first.kind) == first.kind
            if has_word:
                self._marks[at] += filter(None, [first.kind, _ICONS.get(first.kind, _DOT)])
            if first.name:
                self._marks[at].append(quote(first.name))
            says_it_all = not (first.notes or first.rumour) and (has_word or (first.name and not first.kind))
            if len(places) > 1 or not says_it_all or not self._is_drawn(at):
                for place in places:
                    self._comment("rumour" if place.rumour else "place", [at], place.name, place.kind, place.notes)

    def _mark_labels(self) -> None:
        for label in self._hexmap.labels:
            if label.text and self._is_drawn(label.hex):
                # The transform makes it free text, where a bare label would be the hex's name.
                self._marks[label.hex].append(f"{quote(label.text)} 40 translate(0,0)")
            else:
                self._comment("label", [label.hex], label.text)


def _remarks(hexmap: HexMap) -> Iterator[str]:
    secret_places = sum(place.secret for place in hexmap.places)
    gm_notes = sum(bool(place.gm_notes) for place in hexmap.places if not place.secret)
    left_out = []
    if secret_places:
        left_out.append(counted(secret_places, "secret place"))
    if lines := sum(secret.kind is not Patch.GROUND for secret in hexmap.secrets):
        left_out.append(counted(lines, "secret way or barrier", "secret ways or barriers"))
    if ground := sum(len(secret.hexes) for secret in hexmap.secrets if secret.kind is Patch.GROUND):
        left_out.append(f"{counted(ground, 'hex', 'hexes')} of secret ground")
    if gm_notes:
        left_out.append(f"the GM's notes on {counted(gm_notes, 'place')}")
    if regions := hexmap.regions.names:
        left_out.append(counted(len(regions), "region"))
    if left_out:
        yield f"Text Mapper cannot keep a secret, so these were left out: {', '.join(left_out)}."
    if landmarks := sum(bool(place.landmark) for place in hexmap.places if not place.secret):
        yield f"Text Mapper has no landmarks, so {counted(landmarks, 'place')} will be seen only from near by."
    if cleared := sum(place.cleared for place in hexmap.places if not place.secret):
        yield f"Text Mapper cannot say that a place is cleared, so the mark is left off {counted(cleared, 'place')}."
    if detailed := [quoted(terrain.name) for terrain in hexmap.terrains if terrain.own]:
        yield (
            "Text Mapper cannot hold a terrain's own colour, symbol or costs. These keep only their names and what"
            f" they are like: {listed(detailed)}."
        )
    undrawn = [
        f"{barrier.word}s" for barrier in Barrier if barrier is not Barrier.CLIFF and (hexmap.barriers == barrier).any()
    ]
    if any(place.notes for place in hexmap.places if not place.secret):
        undrawn.append("notes on places")
    if undrawn:
        yield f"Text Mapper does not draw these, which are kept in comments for Arcadia: {', '.join(undrawn)}."
    if hexmap.grid.layout is not Layout.EVEN_Q:
        change = "moved one column east" if hexmap.grid.layout.flat_topped else "turned so that north is to the right"
        first = hexmap.grid.origin
        yield (
            f"Text Mapper draws only even-q maps, and this one is {hexmap.grid.layout}. To keep every hex's neighbours,"
            f" it is {change}: hex {hexmap.numbering.label(first)} is {spell([Framing.of(hexmap.grid).in_file(first)])}"
            " there. Arcadia reads it back with its own numbers."
        )
