"""A map's objects, made into places, labels, ways and rivers."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from planner.core.errors import quoted
from planner.core.fields import MAX_NAME, MAX_NOTES, one_line
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import Label, Place
from planner.core.text.figures import counted, listed
from planner.formats.maps.common import secrecy
from planner.formats.maps.common.feature_names import place_kind_of, way_of
from planner.formats.maps.common.secret_words import hides_a_line, unmarked
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.freehand.pen import Pen, is_travelled
from planner.formats.maps.tiled import marks
from planner.formats.maps.tiled.companions import stem
from planner.formats.maps.tiled.document import Object
from planner.formats.maps.tiled.geometry import Canvas, middle, outline
from planner.formats.maps.tiled.inheritance import Heir, Inheritance
from planner.formats.maps.tiled.layers import Nested
from planner.formats.maps.tiled.stack import LayerStack

_MOST_DOUBTS = 10


class Objects:
    def __init__(self, canvas: Canvas, inheritance: Inheritance, stack: LayerStack) -> None:
        self._canvas, self._inheritance, self._stack, self._pen = canvas, inheritance, stack, Pen(canvas)
        self._secret_places = 0
        self._flags: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._unread: dict[str, None] = {}

    def add_tiles(self) -> None:
        """The tiles of tile layers that are places."""
        heirs: dict[tuple[int, str], Heir] = {}
        for gid, at, layer in self._stack.places:
            if (gid, layer.name) not in heirs:
                heirs[gid, layer.name] = self._heir(Object(gid=gid), layer.nested)
            self._add_place(heirs[gid, layer.name], at, layer.nested)

    def add_layer(self, nested: Nested) -> None:
        style = _style(*(text for layer in reversed(nested.path) for text in (layer.type, layer.name)))
        for written in nested.layer.objects:
            heir = self._heir(written, nested)
            thing = heir.thing
            if thing.polyline or (thing.polygon and _style(thing.type)):
                self._add_line(heir, nested.offset, style)
            else:
                self._add_place(heir, self._canvas.hex_under(thing, heir.alignments, nested.offset), nested)

    def remarks(self) -> Iterator[str]:
        if self._secret_places:
            yield f"Secret: {counted(self._secret_places, 'place')}, made of what is hidden or marked for the GM."
        for key, values in list(self._flags.items())[:_MOST_DOUBTS]:
            yield from secrecy.doubts(key, values)
        if self._unread:
            yield f"These properties of objects are not read: {listed(list(map(quoted, self._unread)))}."

    def _heir(self, written: Object, nested: Nested) -> Heir:
        heir = self._inheritance.of(written, nested)
        for key, value in heir.thing.properties.items():
            if marks.is_flag(key, value):
                if not secrecy.is_understood(value):
                    self._flags[key][value] = None
            elif not marks.is_note(key) and key.casefold() != "name":
                self._unread[key] = None
        return heir

    def _add_line(self, heir: Heir, offset: complex, layer_style: str) -> None:
        thing, kind = heir.thing, unmarked(heir.thing.type)
        points = [self._canvas.point(point + offset) for point in outline(thing)]
        style = _style(kind, thing.name) or kind or layer_style or thing.name
        is_marked = hides_a_line(thing.name, is_a_way=bool(way_of(style)))
        if len(points) > 1:
            self._pen.draw(style, list(pairwise(points)), secret=heir.is_secret or is_marked)
        at = self._canvas.hex_at(middle(thing, "") + offset)
        is_named = len(words_of(thing.name)) > is_travelled(thing.name) and not is_marked
        if is_travelled(style) and is_named and at in self._canvas.draft.grid and not self._is_secret(heir, at):
            self._canvas.draft.add_label(Label(thing.name, at))
        if is_travelled(style) and marks.notes_of(thing):
            self._canvas.left_out.add("note", "on lines", thing.name)

    def _add_place(self, heir: Heir, at: Hex, nested: Nested) -> None:
        thing, draft, left_out = heir.thing, self._canvas.draft, self._canvas.left_out
        kind = unmarked(thing.type) or heir.kind or unmarked(stem(thing.template))
        text, notes = thing.text.text if thing.text else "", marks.notes_of(thing)
        name = text or thing.name or _named(thing)
        if not (name or kind or notes or thing.type):
            left_out.add("object", "with no name or class")
        elif at not in draft.grid:
            left_out.add("object", "off the map", name)
        elif not (secret := self._is_secret(heir, at)) and text and not notes:
            draft.add_label(Label(text, at))
        else:
            self._secret_places += secret
            hints = (name, *(layer.type for layer in reversed(nested.path)))
            kind = place_kind_of(kind) or kind.lower() or next(filter(None, map(place_kind_of, hints)), "")
            if len(notes) > MAX_NOTES:
                left_out.add("note ending", f"past {MAX_NOTES:,} characters", name)
            notes = notes[:MAX_NOTES].replace("\0", "").encode(errors="replace").decode()
            draft.add_place(Place(name, at, kind[:MAX_NAME], gm_notes=notes, secret=secret))

    def _is_secret(self, heir: Heir, at: Hex) -> bool:
        return heir.is_secret or bool(self._stack.is_secret[self._canvas.draft.grid.index(at)])


def _style(*texts: str) -> str:
    return next(filter(is_travelled, texts), "")


def _named(thing: Object) -> str:
    names = (value for key, value in thing.properties.items() if key.casefold() == "name")
    return one_line(next(names, "")[:MAX_NAME])
