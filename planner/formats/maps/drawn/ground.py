"""The hexes themselves: colour, glyph, coast, rim and number."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import SIDES
from planner.formats.maps.drawn.art import ART, SHARES, TONES, colour, glyph, mix, size_of
from planner.formats.maps.drawn.curves import curve
from planner.formats.maps.drawn.frame import Frame
from planner.formats.maps.drawn.scene import Colour, Item, Shape, Stamps, Style, Symbol, Texts

NUMBERS_FROM = 22
_VARIANTS = 4
# A glyph's strength: in the open, under a way or a river, in calm water, under a place, and in haze.
_STRENGTHS = (1, *(ART["strengths"][where] for where in ("crossed", "calm", "underPlace", "afar")))
HAZY = len(_STRENGTHS) - 1


def ground(frame: Frame) -> Iterator[Item]:
    hexmap, is_land = frame.hexmap, frame.is_known & ~frame.is_water
    strength = (hexmap.ways.any(axis=-1) | (hexmap.rivers != 0)).astype(np.uint8)
    strength[frame.is_water & (frame.chance(3, 1) > 0)] = 2
    for place in hexmap.places:
        if not place.is_bare_note:
            strength[frame.grid.index(place.hex)] = 3
    strength[frame.chart.haze != 0] = HAZY
    variant = frame.chance(_VARIANTS, 0) * (strength == 0)
    shallows, bends = _coast(frame, is_land)
    yield from frame.stamps(frame.is_water, partial(tile, frame), hexmap.terrain, variant, strength)
    yield from shallows
    yield from frame.stamps(frame.is_fog, partial(tile, frame), hexmap.terrain)
    yield from frame.stamps(is_land, partial(tile, frame), hexmap.terrain, variant, strength)
    yield from bends
    for side in SIDES:
        is_rim = frame.is_known & ~frame.beyond(frame.is_known, side)
        rim = Shape([frame.corners[side : side + 2]], stroke=colour("rim"), width=size_of("rim", frame.radius))
        yield Stamps([rim], frame.centres[is_rim])


def tile(frame: Frame, code: int, variant: int = 0, strength: int = 0) -> Symbol:
    look, fill, is_fog = frame.looks[code], frame.ground(code), frame.hexmap.terrains[code - 1].is_guess
    if strength == HAZY:
        fill = colour("haze", fill)
    edge = colour("fogGrid" if is_fog else "faintGrid" if look.water else "grid", fill)
    shapes = [Shape([frame.corners], fill, fill, 1), Shape([frame.corners], None, edge, size_of("grid", frame.radius))]
    if is_fog:
        return shapes
    art = glyph(look.glyph, fill, look.water, frame.radius, variant, _STRENGTHS[strength])
    if has_numbers(frame):
        drop = 0.13j * frame.radius
        art = [shape._replace(lines=[[0.84 * at + drop for at in line] for line in shape.lines]) for shape in art]
    return [*shapes, *art]


def has_numbers(frame: Frame) -> bool:
    return frame.chart.has_numbers and frame.radius >= NUMBERS_FROM


def numbers(frame: Frame) -> Iterator[Texts]:
    if not has_numbers(frame):
        return
    grid, label = frame.grid, frame.hexmap.numbering.label
    rise = 1j * frame.radius * (0.67 if grid.layout.flat_topped else 0.52)
    for where, tone in ((frame.is_known, "#3f382e"), (frame.is_fog, "#8d8576")):
        words = [label(grid.hex_at(row, column)) for row, column in np.argwhere(where).tolist()]
        style = Style(min(0.29 * frame.radius, 6 + frame.radius / 8), colour(tone), is_centred=True)
        yield Texts(style, words, frame.centres[where] - rise)


def _coast(frame: Frame, is_land: NDArray[np.bool_]) -> tuple[list[Stamps], list[Stamps]]:
    """Where one hex of the three at a corner is the odd one out, its corner is rounded off and given to the others."""
    terrain, pen = frame.hexmap.terrain, size_of("coast", frame.radius)

    def shore(code: int) -> Colour:
        return mix(frame.ground(code), TONES["foam"], SHARES["shore"])

    def bend(corner: int) -> list[complex]:
        return curve([frame.middles[corner - 1], frame.corners[corner], frame.middles[corner]], 6)

    def shallow(corner: int, water: int) -> Symbol:
        return [Shape([bend(corner)], stroke=shore(water), width=0.6 * frame.radius)]

    def rounding(corner: int, other: int) -> Symbol:
        fill = shore(other) if frame.looks[other].water else frame.ground(other)
        tip = Shape([[*bend(corner), frame.corners[corner], frame.middles[corner - 1]]], fill, fill, pen)
        return [tip, Shape([bend(corner)], stroke=colour("coast"), width=pen)]

    def end(side: int, corner: int) -> Symbol:
        return [Shape([[frame.middles[side], frame.corners[corner]]], stroke=colour("coast"), width=pen)]

    wet, dry = ([frame.beyond(mask, side) for side in SIDES] for mask in (frame.is_water, is_land))
    shallows: list[Stamps] = []
    bends: list[Stamps] = []
    for side in SIDES:
        other = frame.grid.across(terrain, side)
        is_cape, is_bay = is_land & wet[side - 1] & wet[side], frame.is_water & dry[side - 1] & dry[side]
        shallows += frame.stamps(is_cape | is_bay, shallow, side, np.where(is_cape, other, terrain))
        bends += frame.stamps(is_cape | is_bay, rounding, side, other)
        for corner, third in ((side, side - 1), (side + 1, (side + 1) % 6)):
            bends += frame.stamps(is_land & wet[side] & ~wet[third] & ~dry[third], end, side, corner)
    return shallows, bends
