"""A map's objects, made into places, labels, ways and rivers."""

from collections.abc import Iterator
from itertools import pairwise

from planner.core.fields import MAX_NAME, MAX_NOTES
from planner.core.figures import counted
from planner.core.hexmap import Label, Place
from planner.formats.feature_names import place_kind_of
from planner.formats.freehand.pen import Pen, is_travelled
from planner.formats.terrain_names import words_of
from planner.formats.tiled.document import Object, Thing
from planner.formats.tiled.geometry import Canvas, middle, outline
from planner.formats.tiled.layers import TILE_BITS, Nested
from planner.formats.tiled.tilesets import Tilesets, stem

_SECRET_WORDS = {"gm", "dm", "gmonly", "secret", "secrets", "hidden"}
_NOTE_WORDS = {"note", "notes", "gmnotes", "description"}
_NO = ("", "false", "no", "0")


class Objects:
    def __init__(self, canvas: Canvas, tilesets: Tilesets) -> None:
        self._canvas, self._tilesets, self._pen = canvas, tilesets, Pen(canvas)
        self._secret_places = self._templated = 0

    def add_layer(self, nested: Nested) -> None:
        is_secret = not nested.is_visible or any(
            _is_marked_secret(layer) or _SECRET_WORDS.intersection(words_of(layer.name)) for layer in nested.path
        )
        style = _style(*(layer.name for layer in reversed(nested.path)))
        for thing in nested.layer.objects:
            self._templated += bool(thing.template)
            # A template lies in another file, and may be what says that the object is secret.
            secret = is_secret or not thing.visible or _is_marked_secret(thing) or bool(thing.template)
            if thing.polyline or (thing.polygon and _style(thing.type)):
                self._add_line(thing, nested.offset, style, secret=secret)
            else:
                self._add_place(thing, nested.offset, secret=secret)

    def remarks(self) -> Iterator[str]:
        if self._secret_places:
            yield f"Secret: {counted(self._secret_places, 'place')}, made of what is hidden or marked for the GM."
        if self._templated:
            yield (
                f"Templates are never fetched, so what is made from one ({counted(self._templated, 'object')}) is kept"
                " secret, and may lack its name. In Tiled, select those objects and choose Detach."
            )

    def _add_line(self, thing: Object, offset: complex, layer_style: str, *, secret: bool) -> None:
        points = [self._canvas.point(point + offset) for point in outline(thing)]
        style = _style(thing.type) or _style(thing.name) or thing.type or layer_style or thing.name
        if len(points) > 1:
            self._pen.draw(style, list(pairwise(points)), secret=secret)
        at = self._canvas.hex_at(middle(thing, "") + offset)
        is_named = len(words_of(thing.name)) > is_travelled(thing.name)
        if is_travelled(style) and is_named and not secret and at in self._canvas.draft.grid:
            self._canvas.draft.add_label(Label(thing.name, at))

    def _add_place(self, thing: Object, offset: complex, *, secret: bool) -> None:
        kind, alignment = thing.type or stem(thing.template), ""
        if gid := thing.gid & TILE_BITS:
            sheet, number = self._tilesets.find(gid)
            alignment = sheet.tileset.objectalignment
            kind = kind or next(filter(None, map(place_kind_of, [*sheet.titles(number), sheet.name])), "")
            secret |= number in sheet.tiles and _is_marked_secret(sheet.tiles[number])
        draft, at = self._canvas.draft, self._canvas.hex_at(middle(thing, alignment) + offset)
        text = thing.text.text if thing.text else ""
        notes = "\n\n".join(value for key, value in thing.properties.items() if _NOTE_WORDS & {*words_of(key)})
        if not (thing.name or kind or text or notes):
            self._canvas.leave_out("object", "with no name or class")
        elif at not in draft.grid:
            self._canvas.leave_out("object", "off the map")
        elif text and not secret and not notes:
            draft.add_label(Label(text, at))
        else:
            self._secret_places += secret
            kind = place_kind_of(kind) or kind.lower() or place_kind_of(thing.name)
            notes = notes[:MAX_NOTES].replace("\0", "").encode(errors="replace").decode()
            draft.add_place(Place(text or thing.name, at, kind[:MAX_NAME], gm_notes=notes, secret=secret))


def _style(*texts: str) -> str:
    return next(filter(is_travelled, texts), "")


def _is_marked_secret(thing: Thing) -> bool:
    """Notes for the GM are secret in any case, and do not hide their place."""
    return any(
        _SECRET_WORDS & words and not _NOTE_WORDS & words and value.strip().casefold() not in _NO
        for key, value in thing.properties.items()
        if (words := set(words_of(key)))
    )
