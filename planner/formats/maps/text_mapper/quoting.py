"""Text between quotes. Text Mapper copies it into SVG as it stands, so it is written as XML text."""

import html
import re

from planner.core.fields import MAX_NAME, one_line

# Besides markup and quotes: Text Mapper passes a label to sprintf (%), looks for name="..." (=) and takes four digits
# and a space, even in a comment, for the start of a Traveller world. Obsidian parts a link from its label by |.
_UNSAFE = re.compile(r'[&<>"“”%=|]|(?<=\d{4}) |[^\S ]')
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITY = re.compile(r"&(?:#(\d{1,5})|#[xX][0-9a-fA-F]{1,6}|#\d{6,7}|[a-zA-Z]{2,8});")


def quote(text: str) -> str:
    escaped = _UNSAFE.sub(lambda unsafe: f"&#{ord(unsafe[0])};", _NOT_IN_XML.sub("", text))
    return f'"{escaped}"'


def unquote(inside: str) -> str:
    plain = _ENTITY.sub(lambda entity: chr(int(entity[1])) if entity[1] else html.unescape(entity[0]), inside)
    return _NOT_IN_XML.sub(" ", plain)


def as_name(text: str) -> str:
    return one_line(text)[:MAX_NAME].strip()


def label_text(inside: str) -> str:
    """What a label shows: of Obsidian's "link|label", the label."""
    link, _, shown = inside.partition("|")
    return as_name(unquote(shown or link))
