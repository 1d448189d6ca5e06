"""XML and packed data from a stranger: no entities, nothing fetched, and nothing that grows past the limits."""

import zlib
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from planner.core.errors import Refused
from planner.formats.reading import MAX_UNPACKED_BYTES

GZIP_MARK = b"\x1f\x8b"
MAX_TAGS = 3_000_000
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_PAST_THE_LIMIT = f"The file unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB, which is the most that can be read."


def unpack(packed: bytes, most: int = MAX_UNPACKED_BYTES, too_much: str = _PAST_THE_LIMIT) -> bytes:
    """Undo gzip or zlib. What comes to more than `most` bytes is refused in the words of `too_much`."""
    unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        content = unpacker.decompress(packed, most + 1)
    except zlib.error:
        raise Refused("The file is damaged: its packed data cannot be unpacked.") from None
    if len(content) > most:
        raise Refused(too_much)
    if not unpacker.eof:
        raise Refused("The file is cut short: its packed data stops before the end. Save or copy it again.")
    return content


def parse(content: bytes) -> Element:
    """The root element. The parser finds the encoding."""
    if content.count(b"<") > MAX_TAGS:
        raise Refused(f"The file has more than {MAX_TAGS:,} XML tags, which is the most that can be read.")
    parser = DefusedXMLParser(target=TreeBuilder())
    try:
        parser.feed(content)
    except ParseError as error:
        raise Refused(f"Line {error.position[0]}: The file is damaged, or is not XML.") from None
    except DefusedXmlException:
        raise Refused("The file declares XML entities, which no map needs. It was not read.") from None
    except (LookupError, ValueError):
        raise Refused("The file's first line names an encoding that cannot be read. Save it as UTF-8.") from None
    try:
        root: Element = parser.close()
    except ParseError:
        raise Refused("The file is cut short: it stops before its XML ends. Save or copy it again.") from None
    return root
