"""The one door for map files: the page and the commands both come through here."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import PurePath

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.map.hexmap import HexMap, Place
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import listed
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
from planner.formats.maps.common.secret_words import has_a_mark
from planner.formats.maps.exports import EXPORTS, FileExport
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
    # A hex key weighs such marks against its flags, and our own file says outright what is secret.
    if read is not map_file.read and not reading.columns:
        reading = _with_marks_heeded(reading)
    hexmap = reading.hexmap
    name = hexmap.name or one_line(PurePath(filename).stem)[:MAX_NAME]
    numbering = (corrections.numbering or hexmap.numbering).fitted(hexmap.grid.layout)
    return replace(reading, hexmap=replace(hexmap, name=name, numbering=numbering))


def _with_marks_heeded(reading: Reading) -> Reading:
    """Whatever is named like “Tomb (secret)” is so. A label cannot be, and becomes a place."""
    hexmap = reading.hexmap
    names = [*(place.name for place in hexmap.places if not place.secret), *(label.text for label in hexmap.labels)]
    if not (marked := dict.fromkeys(filter(has_a_mark, names))):
        return reading
    places = [replace(place, secret=True, rumour=False) if place.name in marked else place for place in hexmap.places]
    places += (Place(label.text, label.hex, secret=True) for label in hexmap.labels if label.text in marked)
    labels = tuple(label for label in hexmap.labels if label.text not in marked)
    remark = f"These are taken to be secret, by their names: {listed(list(map(quoted, marked)))}."
    hexmap = replace(hexmap, places=tuple(places), labels=labels)
    return replace(reading, hexmap=hexmap, remarks=(*reading.remarks, remark))


def writer_for(filename: str, rules: Ruleset) -> Callable[[HexMap], Writing]:
    """A picture is the GM's view, secrets and all, with terrain as `rules` have it."""
    suffix = PurePath(filename).suffix.lower()
    export = next((export for export in EXPORTS.values() if export.suffix == suffix), None)
    if export is None:
        raise Refused(
            f"{quoted(filename)} must end in .json (an Arcadia map), .txt (Text Mapper), .csv (a hex key),"
            " .svg, .png or .pdf."
        )
    if isinstance(export, FileExport):
        return export.write
    return lambda hexmap: export.write(Chart(hexmap.revealing(hexmap.secrets), rules))
