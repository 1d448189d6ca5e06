"""What a map's tiles are called."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from statistics import mode
from typing import NamedTuple

from planner.core.fields import MAX_NAME, one_line
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.secret_words import speaks_of_secrecy, unmarked
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.maps.tiled.companions import Companions, file_name, stem
from planner.formats.maps.tiled.document import TiledTile, Tileset
from planner.formats.maps.tiled.layers import Nested
from planner.formats.maps.tiled.marks import is_flag, is_marked_secret, is_note

_TERRAIN_KEYS = {"terrain", "biome"}
_TRUTH_VALUES = ("true", "false")


class TileName(NamedTuple):
    name: str
    guess: TerrainChoice | None


class TileSheet:
    """One tileset. With a `missing_file`, that file's name is all that we have of it."""

    def __init__(self, tileset: Tileset, companions: Companions) -> None:
        self.tileset = tileset
        self.missing_file = file_name(tileset.source)
        self.name = tileset.name or stem(tileset.source or tileset.image) or "tileset"
        self.tiles = {tile.id: companions.with_defaults(tile) for tile in tileset.tiles}
        self.is_secret = is_marked_secret(companions.with_defaults(tileset)) or speaks_of_secrecy(self.name)

    def tile(self, number: int) -> TiledTile:
        return self.tiles.get(number) or TiledTile(id=0)

    def place_kind(self, number: int) -> str:
        return next(filter(None, map(place_kind_of, self.titles(number))), "")

    def titles(self, number: int) -> list[str]:
        """What the tileset calls a tile, the most deliberate first."""
        tile = self.tile(number)
        named = [value for key, value in _texts(tile.properties) if key.casefold() == "name"]
        return list(filter(None, [unmarked(tile.type), *named, self._brushes.get(number), stem(tile.image)]))

    def tile_name(self, number: int, known_terrains: Collection[str]) -> TileName:
        tile = self.tile(number)
        if stated := _stated(tile.properties, known_terrains):
            return stated
        titles = self.titles(number)
        flags = [one_line(key)[:MAX_NAME] for key, value in tile.properties.items() if value == "true"]
        for text in (*titles, *(value for _, value in _texts(tile.properties)), *flags):
            if terrain := terrain_names.guess(text, known_terrains):
                return TileName(text, TerrainChoice(terrain))
        like = terrain_names.guess(f"{self.name} {stem(self.tileset.image)}", known_terrains)
        name = next((title for title in titles if self._title_counts[title] == 1), None)
        # A sheet called "desert" may have an oasis too, so only its first tile is taken to be just that.
        guess = TerrainChoice(like, keeps_name=bool(number or titles)) if like else None
        return TileName(name or f"{[*titles, self.name][0][: MAX_NAME - 12]} #{number}", guess)

    @cached_property
    def _title_counts(self) -> Counter[str]:
        return Counter(title for number in {*self.tiles, *self._brushes} for title in set(self.titles(number)))

    @cached_property
    def _brushes(self) -> dict[int, str]:
        """The terrain that most of a tile's corners and edges have, for the tiles that Tiled's terrain brush paints."""
        tileset = self.tileset
        marked = [(tile.id, tileset.terrains, tile.terrain) for tile in tileset.tiles]
        for wangset in tileset.wangsets:
            marked += [(tile.tileid, wangset.colors, [n - 1 for n in tile.wangid]) for tile in wangset.wangtiles]
        return {
            number: mode(names)
            for number, terrains, indexes in marked
            if (names := [terrains[index].name for index in indexes if 0 <= index < len(terrains)])
        }


class Tilesets:
    def __init__(self, tilesets: Sequence[Tileset], companions: Companions, known_terrains: Collection[str]) -> None:
        self._companions, self._known_terrains = companions, known_terrains
        self._names: dict[int, TileName] = {}
        self._linked: dict[str, TileSheet] = {}
        self._sheets = {tileset.firstgid: self.sheet(tileset) for tileset in [Tileset(), *tilesets]}
        self._firsts = sorted(self._sheets)

    def sheet(self, tileset: Tileset) -> TileSheet:
        if not (source := tileset.source):
            return TileSheet(tileset, self._companions)
        if source not in self._linked:
            self._linked[source] = TileSheet(self._companions.tileset(source) or tileset, self._companions)
        return self._linked[source]

    def tile(self, gid: int) -> TiledTile:
        sheet, number = self.find(gid)
        return sheet.tile(number)

    def is_secret(self, gid: int) -> bool:
        return self.find(gid)[0].is_secret or is_marked_secret(self.tile(gid))

    def name_in(self, nested: Nested, gid: int) -> TileName:
        """A tile that names no terrain has the one that its layer names, unless it is a place."""
        own = self.name(gid)
        sheet, number = self.find(gid)
        if own.guess or sheet.place_kind(number):
            return own
        if stated := _stated(nested.properties, self._known_terrains):
            return stated
        texts = () if nested.is_named_as_ground else (nested.layer.type, nested.layer.name)
        for text in texts:
            if terrain := terrain_names.guess(text, self._known_terrains):
                return TileName(f"{own.name} in {text}"[:MAX_NAME], TerrainChoice(terrain))
        return own

    def name(self, gid: int) -> TileName:
        if gid not in self._names:
            sheet, number = self.find(gid)
            self._names[gid] = sheet.tile_name(number, self._known_terrains)
        return self._names[gid]

    def find(self, gid: int) -> tuple[TileSheet, int]:
        """The tileset that a tile belongs to, and its number there."""
        first = self._firsts[bisect_right(self._firsts, gid) - 1]
        return self._sheets[first], gid - first


def _stated(properties: dict[str, str], known_terrains: Collection[str]) -> TileName | None:
    for key, value in _texts(properties):
        if _TERRAIN_KEYS.intersection(words_of(key)):
            terrain = terrain_names.guess(value, known_terrains)
            return TileName(value, TerrainChoice(terrain) if terrain else None)
    return None


def _texts(properties: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The properties whose values are words, and not numbers, colours or truth values, nor meant for the GM."""
    for key, value in properties.items():
        text = one_line(value[:MAX_NAME])
        if text[:1].isalpha() and text not in _TRUTH_VALUES and not is_note(key) and not is_flag(key, value):
            yield key, text
