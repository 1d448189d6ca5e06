"""The browser's colours, glyphs and icons, as symbols. data/art.json is a copy of static/js/map/art.js."""

import json
import re
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import svgelements

from planner.formats.drawn.curves import circle, dashed
from planner.formats.drawn.scene import Colour, Line, Shape, Symbol

ART: dict[str, Any] = json.loads(files("planner").joinpath("data/art.json").read_bytes())
WHITE, PAPER = (255, 255, 255), (253, 249, 234)
SMALLEST_ICON, NOTE_SIZE = 15, 4

_INK, _DEEP, _GREEN = (52, 40, 28), (22, 56, 92), (48, 104, 52)
_UNITS_TO_RADIUS = 20
_FULL_DETAIL_RADIUS = 13


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(start, end, strict=True))
    return red, green, blue


@cache
def colour(name: str, over: Colour = PAPER) -> Colour:
    """One of the palette's, or any that CSS can name. If it is translucent, it is as it looks `over` another."""
    css = ART["colours"].get(name) or ART["colours"]["accents"].get(name, name)
    red, green, blue, *alpha = bytes.fromhex(css[1:]) if css[0] == "#" else map(float, re.findall(r"[\d.]+", css))
    return mix(over, (int(red), int(green), int(blue)), alpha[0] if alpha else 1)


def glyph(name: str, ground: Colour, is_water: bool, radius: float, variant: int, strength: float) -> Symbol:
    art, dice = ART["glyphs"].get(name, ART["glyphs"]["unknown"]), Random(variant)
    ink, body = _DEEP if is_water else _INK, mix(ground, PAPER, 0.36)
    tones = {
        "line": mix(ground, ink, 0.45 if is_water else 0.62),
        "body": body,
        "leaf": mix(ground, _GREEN, 0.4),
        "shade": mix(ground, ink, 0.24),
    }
    strength *= 0.75 if art.get("faint") else 1

    def tone(of: str | None) -> Colour | None:
        return mix(ground, tones.get(of) or colour(of), strength) if of else None

    unit, shapes = radius / _UNITS_TO_RADIUS, []
    for motif, x, y, scale in art["near"] if radius >= _FULL_DETAIL_RADIUS else [art["far"]]:
        # The arrangement is mirrored but not the motifs, so that the light always falls from the left.
        foot = unit * complex((-x if variant % 2 else x) + dice.uniform(-1, 1), y + dice.uniform(-1, 1))
        size = unit * scale * dice.uniform(0.92, 1.05)
        for manner, outline in motif:
            how = ART["manners"][manner]
            lines = [[foot + size * point for point in line] for line in _lines(outline)]
            width = how.get("width", 0) * 0.9 * unit**0.7
            shapes.append(Shape(lines, tone(how.get("fill")), tone(how.get("stroke")), width))
    return shapes


def icon_name(kind: str) -> str:
    """The icon that a free-text kind gets: "Large town" is a town."""
    words = (ART["synonyms"].get(word, word) for word in reversed(re.split("[^a-z]+", kind.lower())))
    return next((word for word in words if word in ART["icons"]), "other")


def rank_of(name: str) -> int:
    return int(ART["icons"][name]["rank"])


def icon(name: str, size: float, is_secret: bool = False) -> Symbol:
    """Below the smallest size that can be read, a place is a dot."""
    unit = size / 24
    parts = [
        (manner, [[unit * point for point in line] for line in _lines(outline)])
        for manner, outline in ART["icons"][name]["parts"]
    ]
    if size < SMALLEST_ICON:
        parts = [("wall", [circle(10 * unit)])]
    pen = max(0.9, 0.95 * unit)
    shapes = [Shape([line for _, lines in parts for line in lines], stroke=PAPER, width=pen + 2)]
    for manner, lines in parts:
        if manner in ("line", "ferry"):
            shapes.append(Shape(lines, stroke=colour("anchor" if manner == "ferry" else "ink"), width=1.3 * pen))
        else:
            shapes.append(Shape(lines, colour(manner), colour("ink"), pen))
    if is_secret:
        shapes.append(Shape(dashed(circle(size / 2 + 2), [2.5, 3.5]), stroke=colour("secret"), width=1.6))
    return shapes


@cache
def _lines(outline: str) -> list[Line]:
    lines: list[list[complex]] = []
    for segment in svgelements.Path(outline):
        if isinstance(segment, svgelements.Move):
            lines.append([complex(segment.end)])
        else:
            pieces = {svgelements.Arc: 10, svgelements.Line: 1, svgelements.Close: 1}.get(type(segment), 5)
            lines[-1] += [complex(*segment.point((piece + 1) / pieces)) for piece in range(pieces)]
    return list(lines)
