"""What a file is. Its content counts for more than its name, since people rename files and browsers do too."""

import re
from pathlib import PurePath

from planner.core.errors import Refused
from planner.formats.maps.other_tools import head_of, refuse_if_known
from planner.formats.maps.pictures import is_picture
from planner.formats.maps.text_kinds import kind_of_text

_PICTURE = (
    "This is a picture, not a map file. Start a campaign with it in the browser, or add it to one, and line the hex"
    " grid up with it there."
)
_TILESET = "This is a Tiled tileset, not a map. Open the map (.tmx or .tmj), and give this file with it as its tileset."
_CAMPAIGN = "This is a campaign file or a backup, not a map. A campaign is opened with “Import a campaign”."
_OTHER_WORKBOOK = "This kind of spreadsheet or document cannot be read. Save it as .xlsx or .csv."

# Each is matched at the start of `head_of` the file.
_NOT_MAPS = {
    rb"(?i)\s*<(!doctype html|html)\b": "This is a web page, not a map. Download the map's own file, and open that.",
    rb"\s*(<\?xml[^<]*)?(<![^<]*)*<tileset\b": _TILESET,
    rb"\xd0\xcf\x11\xe0": f"{_OTHER_WORKBOOK} If it has a password, take that off first.",
    rb"PK.{0,40}mimetypeapplication/vnd\.oasis": _OTHER_WORKBOOK,
    rb"PK.{0,40}arcadia\.json": _CAMPAIGN,
    rb"Rar!\x1a|7z\xbc\xaf": "This is an archive, not a map. Unpack it, and open the map file that is inside.",
}
_MAPS = {
    rb"\x1f\x8b|\s*<.*\bhexOrientation\s*=|\s*<.*\btype=.WORLD": ".wxx",
    rb"\s*(<\?xml[^<]*)?(<![^<]*)*<map\b": ".tmx",
    rb"\d+,\d+,[^\n]*Hexographer": ".hxm",
}


def kind_of(content: bytes, filename: str) -> str:
    """The extension that the file ought to have. One that is plainly no map is refused with what to do instead."""
    if is_picture(content):
        raise Refused(_PICTURE)
    refuse_if_known(content, filename)
    suffix, head = PurePath(filename).suffix.lower(), head_of(content)
    for pattern, message in _NOT_MAPS.items():
        if re.match(pattern, head, re.DOTALL):
            raise Refused(message)
    for pattern, kind in _MAPS.items():
        if re.match(pattern, head, re.DOTALL):
            return kind
    if content.startswith(b"PK\x03\x04"):
        if suffix == ".xlsx" or _holds(content, b"xl/workbook"):
            return ".xlsx"
        if _holds(content, b"[Content_Types].xml"):
            raise Refused(_OTHER_WORKBOOK)
        return ".zip"
    if suffix in (".json", ".tmj") or head.lstrip().startswith(b"{"):
        return _kind_of_json(content, suffix)
    return suffix if suffix in (".csv", ".tsv", ".xlsx", ".tmx", ".wxx", ".hxm") else kind_of_text(content, suffix)


def _holds(archive: bytes, name: bytes) -> bool:
    """By the zip's own list, since a folder of notes may well have a workbook stored in it."""
    listing = archive[archive.rfind(b"PK\x03\x04") :]
    return re.search(rb"PK\x01\x02.{42}" + re.escape(name), listing, re.DOTALL) is not None


def _kind_of_json(content: bytes, suffix: str) -> str:
    """Keys are looked for in the bytes, so that a large file is parsed once, by its own reader."""

    content = content.replace(b"\0", b"")

    def has(key: bytes) -> bool:
        return re.search(rb'"%s"\s*:' % key, content) is not None

    if has(b"legend") and has(b"rows"):
        return ".json"
    if has(b"hexes") and has(b"layout") and has(b"q"):
        return ".shores.json"
    if has(b"tilecount") and not has(b"layers") and not has(b"tilesets"):
        raise Refused(_TILESET)
    return ".tmj" if suffix == ".tmj" or has(b"tilewidth") or has(b"tilesets") else ".json"
