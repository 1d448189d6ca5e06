"""The one door for map files: the page and the commands both come through here."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import PurePath

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.hexmap import HexMap
from planner.formats import map_file, text_mapper
from planner.formats.reading import Corrections, Reading, Writing, check_size

_WRITERS = {".json": map_file.write, ".txt": text_mapper.write}


def read_map(content: bytes, filename: str, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    check_size(len(content))
    path = PurePath(filename)
    is_json = path.suffix.lower() == ".json" or content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    read = map_file.read if is_json else text_mapper.read
    reading = read(content, known_terrains, corrections)
    if reading.hexmap.name:
        return reading
    return replace(reading, hexmap=replace(reading.hexmap, name=one_line(path.stem)[:MAX_NAME]))


def writer_for(filename: str) -> Callable[[HexMap], Writing]:
    suffix = PurePath(filename).suffix.lower()
    if suffix not in _WRITERS:
        raise Refused(f"{quoted(filename)} must end in .json (an Arcadia map) or .txt (Text Mapper).")
    return _WRITERS[suffix]
