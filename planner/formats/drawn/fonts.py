"""The typeface. It has Latin, Greek and Cyrillic letters; bold is the regular face with an outline."""

from functools import cache, lru_cache
from pathlib import Path
from unicodedata import normalize

import fontpkg
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from planner.core.fields import one_line
from planner.formats.drawn.scene import Style

FAMILY = "Noto Serif"
BOLDNESS = 0.04
HALO_WIDTH = 0.24
_NOT_IN_XML = dict.fromkeys([0xFFFE, 0xFFFF, *range(0xD800, 0xE000)], "\ufffd")


def file_of(face: str) -> Path:
    return Path(fontpkg.path(FAMILY, style="italic" if face == "italic" else "normal"))


@cache
def font_of(face: str) -> TTFont:
    if face == "bold":
        return font_of("regular")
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
    words = normalize("NFC", one_line(words)).translate(_NOT_IN_XML)
    if width_of(words, style) <= room:
        return words
    words = words[: int(5 * room / style.size)]
    while words and width_of(f"{words}…", style) > room:
        words = words[:-1]
    return f"{words.rstrip()}…"


def wrapped(words: str, style: Style, room: float) -> list[str]:
    lines: list[str] = []
    for word in (fitted(word, style, room) for word in words.split()):
        if lines and width_of(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def unprintable(words: str) -> list[str]:
    return sorted(letter for letter in set(words) if ord(letter) not in font_of("regular").face.charToGlyph)
