"""The typeface. It has Latin, Greek and Cyrillic letters."""

from functools import cache, lru_cache
from io import BytesIO
from unicodedata import normalize

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from planner.core.fields import one_line
from planner.formats.maps.drawn.scene import Style

FAMILY = "Noto Sans"
HALO_WIDTH = 0.24
_FILES = {"regular": "notos", "bold": "notosbo", "italic": "notosit"}
_NOT_IN_XML = dict.fromkeys([0xFFFE, 0xFFFF, *range(0xD800, 0xE000)], "\ufffd")


def file_of(face: str) -> BytesIO:
    return BytesIO(pymupdf_fonts.myfont(_FILES[face]))


@cache
def font_of(face: str) -> TTFont:
    font = TTFont(face, file_of(face))
    pdfmetrics.registerFont(font)
    return font


def width_of(words: str, style: Style) -> float:
    return _ems(words, style.face) * style.size


@lru_cache(maxsize=1024)
def _ems(words: str, face: str) -> float:
    return font_of(face).stringWidth(words, 1)


def fitted(words: str, style: Style, room: float) -> str:
    """A user's text on one line, cut short if it is wider than `room`."""
    words = _clean(words)
    if width_of(words, style) <= room:
        return words
    words = words[: int(5 * room / style.size)]
    while words and width_of(f"{words}…", style) > room:
        words = words[:-1]
    return f"{words.rstrip()}…"


def wrapped(words: str, style: Style, room: float) -> list[str]:
    """All of a user's text. A word that is wider than `room` runs on into the next line."""
    lines: list[str] = []
    for word in _clean(words).split():
        if lines and width_of(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        elif width_of(word, style) <= room:
            lines.append(word)
        else:
            lines.append(word[0])
            for letter in word[1:]:
                if width_of(lines[-1] + letter, style) > room:
                    lines.append("")
                lines[-1] += letter
    return lines


def _clean(words: str) -> str:
    return normalize("NFC", one_line(words)).translate(_NOT_IN_XML)


def unprintable(words: str) -> list[str]:
    return sorted(letter for letter in set(words) if ord(letter) not in font_of("regular").face.charToGlyph)
