"""What a file is. Its content counts for more than its name, since people rename files and browsers do too."""

import re
from pathlib import PurePath

from planner.core.errors import Refused

_PICTURE = "This is a picture, not a map file. To use it, bring it in as a picture and line the hex grid up with it."
_TILESET = "This is a Tiled tileset, not a map. Open the map (.tmx or .tmj), and give this file with it as its tileset."
_CAMPAIGN = "This is a campaign file or a backup, not a map. A campaign is opened with “Bring in a campaign”."
_ZIP = "This is a zip archive, not a map. Unpack it, and open the map file that is inside."
_OTHER_WORKBOOK = "This kind of spreadsheet or document cannot be read. Save it as .xlsx or .csv."

# Each is matched at the start of the file's first bytes, less any byte-order mark and zero bytes.
_NOT_MAPS = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{0,4}WEBP|.{1,4}ftyp(hei[cx]|mif1|avif)": _PICTURE,
    rb"\s*(<\?xml[^<]*)?(<![^<]*)*<svg\b": "This is an SVG drawing, not a map file. Save it as PNG, and bring that in "
    "as a picture.",
    rb"%PDF": "This is a PDF, not a map file. Save its map as PNG or JPEG, and bring that in as a picture.",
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
_KEY_HEADER = re.compile(rb'(?i)\s*"?hex[\w #]*"?[\t,;]')


def kind_of(content: bytes, filename: str) -> str:
    """The extension that the file ought to have. One that is plainly no map is refused with what to do instead."""
    suffix = PurePath(filename).suffix.lower()
    head = re.sub(rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0", b"", content[:4096])
    for pattern, message in _NOT_MAPS.items():
        if re.match(pattern, head, re.DOTALL):
            raise Refused(message)
    for pattern, kind in _MAPS.items():
        if re.match(pattern, head, re.DOTALL):
            return kind
    if content.startswith(b"PK\x03\x04"):
        if suffix == ".xlsx" or b"xl/workbook" in content:
            return ".xlsx"
        raise Refused(_OTHER_WORKBOOK if b"[Content_Types].xml" in content else _ZIP)
    if suffix in (".json", ".tmj") or head.lstrip().startswith(b"{"):
        return _kind_of_json(content, suffix)
    return ".csv" if suffix in ("", ".txt") and _KEY_HEADER.match(head) else suffix


def _kind_of_json(content: bytes, suffix: str) -> str:
    """Keys are looked for in the bytes, so that a large file is parsed once, by its own reader."""

    def has(key: bytes) -> bool:
        return re.search(rb'"%s"\s*:' % key, content) is not None

    if has(b"legend") and has(b"rows"):
        return ".json"
    if has(b"tilecount") and not has(b"layers") and not has(b"tilesets"):
        raise Refused(_TILESET)
    return ".tmj" if suffix == ".tmj" or has(b"tilewidth") or has(b"tilesets") else ".json"
