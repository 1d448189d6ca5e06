"""The files that a map leans on: tilesets, templates and its project. Only those that the user gave are read."""

from collections.abc import Iterator, Mapping
from pathlib import PureWindowsPath
from typing import TypeVar

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.text.figures import listed
from planner.formats.maps.tiled.document import Project, Template, Thing, Tileset, checked, load

Classed = TypeVar("Classed", bound=Thing)


def file_name(path: str) -> str:
    """Whichever way its slashes lean."""
    return one_line(PureWindowsPath(path[-MAX_NAME:]).name)


def stem(path: str) -> str:
    return PureWindowsPath(file_name(path)).stem


class Companions:
    """They are found by stem, since one may have been saved again as JSON or as XML."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._tilesets: dict[str, Tileset] = {}
        self._templates: dict[str, Template] = {}
        self._classes: dict[str, dict[str, str]] = {}
        self._unused: dict[str, str] = {}
        for name, content in files.items():
            try:
                self._add(name, content)
            except Refused as refusal:
                raise Refused(f"{quoted(name)}: {refusal}") from None

    def tileset(self, path: str) -> Tileset | None:
        return self._tilesets.get(self._used(path))

    def template(self, path: str) -> Template | None:
        return self._templates.get(self._used(path))

    def with_defaults(self, thing: Classed) -> Classed:
        """A map does not hold the properties that are left as their class has them."""
        if defaults := self._classes.get(thing.type):
            return thing.model_copy(update={"properties": defaults | thing.properties})
        return thing

    def remarks(self) -> Iterator[str]:
        if self._unused:
            yield f"The map does not use these files: {listed(list(map(quoted, self._unused.values())))}."

    def _used(self, path: str) -> str:
        self._unused.pop(key := stem(path).casefold(), None)
        return key

    def _add(self, name: str, content: bytes) -> None:
        data, key = load(content), stem(name).casefold()
        if "propertyTypes" in data:
            self._classes |= {one.name: one.properties for one in checked(Project, data).classes}
            return
        if data.get("type") == "template":
            self._templates[key] = checked(Template, data)
        elif data.get("type", "tileset") == "tileset":
            self._tilesets[key] = checked(Tileset, data)
        else:
            raise Refused("This is not a Tiled tileset (.tsx or .tsj), template (.tx or .tj) or project.")
        self._unused[key] = name
