"""Files that show a map but cannot be read. Each is refused by name, with the way to a picture that can."""

import re
import zlib
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from planner.core.errors import Refused

# Neither a visitor's page nor a command takes a picture, so the advice says where one goes.
_THEN = "and bring that picture into a campaign."


class _Unread(NamedTuple):
    """`start` is matched at the start of `head_of` a file."""

    what: str
    cure: str
    start: bytes | None
    suffixes: tuple[str, ...] = ()


def _saved_by(tool: str, start: bytes | None, *suffixes: str) -> _Unread:
    return _Unread(f"a file of {tool}", "Export it from there as PNG or JPEG", start, suffixes)


_UNREAD = (
    _Unread("a HEIC photo", "Save or share it as JPEG", rb".{1,4}ftyp(hei[cxms]|hev[cx]|m[is]f1)"),
    _Unread("a JPEG XL picture", "Save it as PNG or JPEG", rb"\xff\x0a|\x0cJXL "),
    _Unread("a JPEG 2000 picture", "Save it as PNG or JPEG", rb"\x0cjP  |\xff\x4f\xff\x51"),
    _Unread("an SVG drawing", "Save it as PNG", rb"\s*(<[?!][^<]*)*<svg\b", (".svgz",)),
    _Unread("a PDF", "Save the page with the map as PNG or JPEG", rb"\s*%PDF"),
    _Unread("a PostScript drawing", "Save it as PNG", rb"%!PS|\xc5\xd0\xd3\xc6"),
    _saved_by("Hexfriend", rb'\s*\{.*"(hexarray|TerrainField|iconsets)"\s*:', ".hexfriend"),
    _saved_by("Azgaar's Fantasy Map Generator", rb'[\d.]+\|[^\n]*(?i:azgaar)|\s*\{\s*"info"\s*:[^}]*Azgaar'),
    _saved_by("Wonderdraft", rb"GCPF", ".wonderdraft_map"),
    _saved_by("Dungeondraft", rb'\s*\{\s*"header"\s*:\s*\{\s*"creation_build"', ".dungeondraft_map", ".dd2vtt"),
    _saved_by("Inkarnate", None, ".ink", ".inkarnate"),
    _saved_by("Hex Kit", rb'\s*\{.*"(infoLayer|rotation_auto)"\s*:', ".hexkit"),
    _saved_by("Campaign Cartographer", rb"FCW \(", ".fcw"),
    _saved_by("Dungeon Scrawl", None, ".ds"),
    _saved_by("Photoshop", rb"8BPS"),
    _saved_by("GIMP", rb"gimp xcf"),
    _saved_by("Paint.NET", rb"PDN3"),
    _saved_by("Krita", rb"PK.{0,40}mimetype(application/x-krita|image/openraster)", ".kra"),
    _saved_by("Affinity", None, ".afphoto", ".afdesign"),
    _saved_by("Procreate", None, ".procreate"),
)


def head_of(content: bytes, length: int = 4096) -> bytes:
    """The first bytes, less any byte-order mark and zero bytes, so that ASCII looks the same in any encoding."""
    return re.sub(rb"^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)", b"", content[:length].replace(b"\0", b""))


def refuse_if_known(content: bytes, filename: str) -> None:
    head, suffix = head_of(content), PurePath(filename).suffix.lower()
    if head.startswith(b"\x1f\x8b"):
        with suppress(zlib.error):
            head = head_of(zlib.decompressobj(wbits=31).decompress(content, 4096))
    for unread in _UNREAD:
        if suffix in unread.suffixes or (unread.start and re.match(unread.start, head, re.DOTALL)):
            raise Refused(f"This is {unread.what}, which Arcadia cannot read. {unread.cure}, {_THEN}")
