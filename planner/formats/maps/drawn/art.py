"""The colours, sizes, glyphs and icons that the browser draws with too, from data/art/look.js."""

import json
import re
from functools import cache
from importlib.resources import files
from math import inf
from random import Random
from typing import Any

import svgelements

from planner.formats.maps.drawn.curves import circle, dashed
from planner.formats.maps.drawn.scene import Colour, Line, Shape, Symbol

_MODULE = files("planner").joinpath("data/art/look.js").read_text("utf-8")
ART: dict[str, Any] = json.loads(_MODULE.partition("export default")[2].rstrip().removesuffix(";"))
FIGURES, FROM_RADIUS, SHARES, TONES = ART["figures"], ART["fromRadius"], ART["shares"], ART["tones"]
WHITE = (255, 255, 255)
PAPER: Colour = tuple(TONES["paper"])


def size_of(name: str, x: float) -> float:
    how = ART["sizes"][name]
    size = how.get("base", 0) + how.get("times", 1) * x ** how.get("power", 1) / how.get("over", 1)
    return float(min(max(size, how.get("least", 0)), how.get("most", inf)))


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(one + (other - one) * share) for one, other in zip(start, end, strict=True))
    return red, green, blue


@cache
def colour(name: str, over: Colour = PAPER) -> Colour:
    """One of the palette's, or any that CSS can name. If it is translucent, it is as it looks `over` another."""
    css = ART["colours"].get(name, [name])[0]
    red, green, blue, *alpha = bytes.fromhex(css[1:]) if css[0] == "#" else map(float, re.findall(r"[\d.]+", css))
    return mix(over, (int(red), int(green), int(blue)), alpha[0] if alpha else 1)


def glyph(name: str, ground: Colour, is_water: bool, radius: float, variant: int, strength: float) -> Symbol:
    art, dice = ART["glyphs"].get(name, ART["unknownGlyph"]), Random(variant)
    ink = TONES["deep" if is_water else "ink"]
    tones = {
        "line": mix(ground, ink, SHARES["line"] * (SHARES["waterLine"] if is_water else 1)),
        "body": mix(ground, PAPER, SHARES["body"]),
        "leaf": mix(ground, TONES["green"], SHARES["leaf"]),
        "shade": mix(ground, ink, SHARES["shade"] * SHARES["shadeCover"]),
    }
    strength *= ART["strengths"]["faint"] if art.get("faint") else 1

    def tone(of: str | None) -> Colour | None:
        return mix(ground, tones.get(of) or colour(of), strength) if of else None

    unit, shapes = radius / FIGURES["unitsToRadius"], []
    for motif, x, y, scale in art["near"] if radius >= FROM_RADIUS["wholeGlyphs"] else [art["far"]]:
        # The arrangement is mirrored but not the motifs, so that the light always falls from the left.
        foot = unit * complex((-x if variant % 2 else x) + dice.uniform(-1, 1), y + dice.uniform(-1, 1))
        size = unit * scale * dice.uniform(0.92, 1.05)
        for manner, outline in ART["motifs"][motif]:
            how = ART["manners"][manner]
            lines = [[foot + size * point for point in line] for line in _lines(outline)]
            width = how.get("width", 0) * size_of("glyphPen", unit)
            shapes.append(Shape(lines, tone(how.get("fill")), tone(how.get("stroke")), width))
    return shapes


def icon_name(kind: str) -> str:
    """The icon that a free-text kind gets: "Large town" is a town."""
    words = (ART["synonyms"].get(word, word) for word in reversed(re.split("[^a-z]+", kind.lower())))
    return next((word for word in words if word in ART["icons"]), "other")


def rank_of(name: str) -> int:
    return int(ART["icons"][name]["rank"])


def standing_of(rank: int) -> dict[str, float]:
    standings: list[dict[str, float]] = ART["standings"]
    return next(standing for standing in standings if rank <= standing["upToRank"])


def icon(name: str, size: float, is_secret: bool = False) -> Symbol:
    """Below the smallest size that can be read, a place is a dot."""
    unit = size / 24
    parts = [
        (manner, [[unit * point for point in line] for line in _lines(outline)])
        for manner, outline in ART["icons"][name]["parts"]
    ]
    if size < FIGURES["smallestIcon"]:
        parts = [("wall", [circle(10 * unit)])]
    pen = max(1, FIGURES["iconPen"] * unit)
    shapes = [Shape([line for _, lines in parts for line in lines], stroke=PAPER, width=pen + FIGURES["iconHalo"])]
    for manner, lines in parts:
        if manner in ("line", "ferry"):
            tone = colour("anchor" if manner == "ferry" else "ink")
            shapes.append(Shape(lines, stroke=tone, width=FIGURES["iconLine"] * pen))
        else:
            shapes.append(Shape(lines, colour(manner), colour("ink"), pen))
    if is_secret:
        ring = dashed(circle(size / 2 + 2), FIGURES["secretDashes"])
        shapes.append(Shape(ring, stroke=colour("secret"), width=FIGURES["secretRing"]))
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
