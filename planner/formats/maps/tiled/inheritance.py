"""An object, with all that it takes from its template, its tile, its class and the layers that it is in."""

from collections.abc import Iterator
from typing import NamedTuple

from planner.core.errors import quoted
from planner.core.text.figures import counted, listed
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.secret_words import speaks_of_secrecy
from planner.formats.maps.common.see_through import is_see_through
from planner.formats.maps.tiled.companions import Companions, file_name, stem
from planner.formats.maps.tiled.document import Object, TiledTile
from planner.formats.maps.tiled.layers import TILE_BITS, Nested
from planner.formats.maps.tiled.marks import is_marked_secret
from planner.formats.maps.tiled.tilesets import Tilesets, TileSheet

_USUAL_ALIGNMENTS = ("bottomleft", "center", "bottom")
_NO_TILE = TiledTile(id=0)


class Heir(NamedTuple):
    """`kind` is the kind of place that its tile suggests. It has several `alignments` if its tileset is missing."""

    thing: Object
    is_secret: bool
    kind: str
    alignments: tuple[str, ...]


class Inheritance:
    def __init__(self, tilesets: Tilesets, companions: Companions) -> None:
        self._tilesets, self._companions = tilesets, companions
        self._missing: dict[str, None] = {}
        self._in_doubt = 0

    def of(self, written: Object, nested: Nested) -> Heir:
        """A file that was not given may be what says that the object is secret."""
        thing, found, missing = self._templated(written)
        tile, kind, alignments, is_secret = _NO_TILE, "", ("topleft",), False
        if found:
            sheet, number = found
            tile, kind = sheet.tile(number), sheet.place_kind(number) or place_kind_of(sheet.name)
            alignments, is_secret = (sheet.tileset.objectalignment,), sheet.is_secret or speaks_of_secrecy(tile.type)
            missing = missing or sheet.missing_file
        if missing:
            self._missing[missing] = None
            self._in_doubt += 1
        # As in Tiled, an object may overrule its tile. What a layer hides stays hidden.
        own = {"type": thing.type or tile.type, "properties": tile.properties | thing.properties}
        thing = self._companions.with_defaults(thing.model_copy(update=own))
        is_unseen = not thing.visible or is_see_through(thing.opacity * nested.opacity)
        is_marked = is_marked_secret(thing) or (bool(thing.template) and speaks_of_secrecy(stem(thing.template)))
        is_secret = is_secret or is_unseen or is_marked or nested.is_secret or bool(missing)
        thing.properties = nested.properties | thing.properties
        return Heir(thing, is_secret, kind, _USUAL_ALIGNMENTS if found and found[0].missing_file else alignments)

    def remarks(self) -> Iterator[str]:
        if self._missing:
            yield (
                f"What is made from a tileset or template that was not given ({counted(self._in_doubt, 'object')}) is"
                " kept secret, and may lack its name or be a hex out. Give these with the map:"
                f" {listed(list(map(quoted, self._missing)))}."
            )

    def _templated(self, thing: Object) -> tuple[Object, tuple[TileSheet, int] | None, str]:
        """The object laid over its template, its tile if it has one, and the template's name if that is missing."""
        found = self._tilesets.find(gid) if (gid := thing.gid & TILE_BITS) else None
        template = self._companions.template(thing.template) if thing.template else None
        if template is None:
            return thing, found, file_name(thing.template)
        model = template.object
        if found is None and (gid := model.gid & TILE_BITS):
            found = self._tilesets.sheet(template.tileset), gid - template.tileset.firstgid
        own = {field: getattr(thing, field) for field in thing.model_fields_set}
        return model.model_copy(update=own | {"properties": model.properties | thing.properties}), found, ""
