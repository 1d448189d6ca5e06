"""What a map's tiles are called. A tileset that lies in another file is read only if the user gave that file too."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import PureWindowsPath
from statistics import mode
from typing import NamedTuple

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.formats import terrain_names
from planner.formats.terrain_names import words_of
from planner.formats.terrain_table import TerrainChoice
from planner.formats.tiled.document import Tile, Tileset, checked, load

_TERRAIN_KEYS = {"terrain", "biome"}
_TRUTH_VALUES = ("true", "false")


class TileName(NamedTuple):
    name: str
    guess: TerrainChoice | None


def stem(path: str) -> str:
    """A file's bare name, whichever way its slashes lean."""
    return one_line(PureWindowsPath(path[-MAX_NAME:]).stem)


class Sheet:
    """One tileset. With a `missing_file`, that file's name is all that we have of it."""

    def __init__(self, tileset: Tileset) -> None:
        self.tileset = tileset
        self.missing_file = PureWindowsPath(tileset.source[-MAX_NAME:]).name
        self.name = tileset.name or stem(tileset.source or tileset.image) or "tileset"
        self.tiles = {tile.id: tile for tile in tileset.tiles}

    def titles(self, number: int) -> list[str]:
        """What the tileset calls a tile, the most deliberate first."""
        tile = self.tiles.get(number) or Tile(id=0)
        named = [value for key, value in _texts(tile) if key.casefold() == "name"]
        return list(filter(None, [tile.type, *named, self._brushes.get(number), stem(tile.image)]))

    def tile_name(self, number: int, known_terrains: Collection[str]) -> TileName:
        tile = self.tiles.get(number) or Tile(id=0)
        if stated := next((value for key, value in _texts(tile) if _TERRAIN_KEYS.intersection(words_of(key))), None):
            terrain = terrain_names.guess(stated, known_terrains)
            return TileName(stated, TerrainChoice(terrain) if terrain else None)
        titles = self.titles(number)
        flags = [one_line(key)[:MAX_NAME] for key, value in tile.properties.items() if value == "true"]
        for text in (*titles, *(value for _, value in _texts(tile)), *flags):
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
    def __init__(
        self, tilesets: Sequence[Tileset], companions: Mapping[str, bytes], known_terrains: Collection[str]
    ) -> None:
        self._known_terrains = known_terrains
        self._names: dict[int, TileName] = {}
        # By stem, since a tileset may have been saved again as JSON or as XML.
        given = {stem(name).casefold(): Sheet(_companion(name, content)) for name, content in companions.items()}
        wanted = [stem(tileset.source).casefold() for tileset in tilesets]
        self.unused_companions = [name for name in companions if stem(name).casefold() not in wanted]
        self._sheets = {
            tileset.firstgid: given.get(key) or Sheet(tileset) for tileset, key in zip(tilesets, wanted, strict=True)
        }
        self._sheets.setdefault(1, Sheet(Tileset()))
        self._firsts = sorted(self._sheets)

    def name(self, gid: int) -> TileName:
        if gid not in self._names:
            sheet, number = self.find(gid)
            self._names[gid] = sheet.tile_name(number, self._known_terrains)
        return self._names[gid]

    def find(self, gid: int) -> tuple[Sheet, int]:
        """The tileset that a tile belongs to, and its number there."""
        first = self._firsts[bisect_right(self._firsts, gid) - 1]
        return self._sheets[first], gid - first


def _companion(name: str, content: bytes) -> Tileset:
    try:
        data = load(content)
        if data.get("type", "tileset") != "tileset":
            raise Refused("This is not a Tiled tileset (.tsx or .tsj).")
        return checked(Tileset, data)
    except Refused as refusal:
        raise Refused(f"{quoted(name)}: {refusal}") from None


def _texts(tile: Tile) -> Iterator[tuple[str, str]]:
    """The properties whose values are words, and not numbers, colours or truth values."""
    for key, value in tile.properties.items():
        text = one_line(value[:MAX_NAME])
        if text[:1].isalpha() and text not in _TRUTH_VALUES:
            yield key, text
