"""The one door for map files: the page and the commands both come through here."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import PurePath

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.formats.maps import (
    hexographer,
    map_file,
    markdown,
    shores,
    spreadsheets,
    text_mapper,
    tiled,
    worldographer,
)
from planner.formats.maps.chart import Chart
from planner.formats.maps.exports import EXPORTS, MapFile
from planner.formats.maps.file_kinds import kind_of
from planner.formats.reading import Corrections, Reading, Writing, check_size

# By the extension that `kind_of` gives. Any other file may be Text Mapper's, which has no extension of its own.
_READERS: dict[str, Callable[[bytes, Collection[str], Corrections], Reading]] = {
    ".json": map_file.read,
    ".tmx": tiled.read,
    ".tmj": tiled.read,
    ".wxx": worldographer.read,
    ".hxm": hexographer.read,
    ".csv": spreadsheets.read,
    ".tsv": spreadsheets.read,
    ".xlsx": spreadsheets.read,
    ".md": markdown.read,
    ".zip": markdown.read,
    ".shores.json": shores.read,
}


def read_map(content: bytes, filename: str, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    check_size(len(content))
    read = _READERS.get(kind_of(content, filename), text_mapper.read)
    reading = read(content, known_terrains, corrections)
    hexmap = reading.hexmap
    name = hexmap.name or one_line(PurePath(filename).stem)[:MAX_NAME]
    numbering = (corrections.numbering or hexmap.numbering).fitted(hexmap.grid.layout)
    return replace(reading, hexmap=replace(hexmap, name=name, numbering=numbering))


def writer_for(filename: str, rules: Ruleset) -> Callable[[HexMap], Writing]:
    """A picture is the GM's view, secrets and all, with terrain as `rules` have it."""
    suffix = PurePath(filename).suffix.lower()
    export = next((export for export in EXPORTS.values() if export.suffix == suffix), None)
    if export is None:
        raise Refused(
            f"{quoted(filename)} must end in .json (an Arcadia map), .txt (Text Mapper), .csv (a hex key),"
            " .svg, .png or .pdf."
        )
    if isinstance(export, MapFile):
        return export.write
    return lambda hexmap: export.write(Chart(hexmap.revealing(hexmap.secrets), rules))
