"""A hex key: a row for each hex, or for each thing in one."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

import numpy as np

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Hex, Layout, Numbering
from planner.core.text.figures import listed
from planner.formats.maps.common.secret_words import has_a_mark, is_a_mark
from planner.formats.maps.common.terrain_names import open_ground
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice
from planner.formats.maps.spreadsheets import doubling, hex_numbers
from planner.formats.maps.spreadsheets.columns import Key
from planner.formats.maps.spreadsheets.ground import SheetGround, guess, plain
from planner.formats.maps.spreadsheets.hex_numbers import Hexes, HexNumbers, is_blurred, whole
from planner.formats.maps.spreadsheets.places import add_places
from planner.formats.maps.spreadsheets.sheet import Mask, rows_named
from planner.formats.reading import Corrections
from planner.formats.rules.pasted import TOTALS

_NO_NUMBER = np.iinfo(np.int32).min


def read(key: Key, known_terrains: Collection[str], corrections: Corrections) -> SheetGround:
    if not key.rows:
        raise Refused("The hex key has a header, but no rows below it.")
    said = key.settings
    layout = corrections.layout or said.layout
    ground = SheetGround(np.empty((2, 0), np.int64), np.empty(0, object), Numbering.COMMA, said.layout, said.size)
    ground.remarks += key.remarks
    if not key.is_ours:
        ground.unlisted = TerrainChoice(open_ground(known_terrains))
    hexes, is_found = _hexes(key, ground, layout)
    is_found &= [cell.casefold() not in TOTALS for cell in key.rows.down(0)]
    if not is_found.any():
        cell = key.cells("hex")[0] or key.cells("column")[0]
        raise Refused(
            f"Row {key.rows.numbers[0]}: {quoted(cell)} is not a hex number, such as 0101, 12.07, 12,7 or L7."
        )
    key = _with_secret_sections(key, is_found)
    key, hexes = _only(key, hexes, is_found, "for want of a hex number", ground)
    if _is_headed_q_and_r(key) and (fitting := _axial_layout(hexes)):
        hexes = _as_axial(ground, hexes, corrections.layout or fitting)
    elif not said.numbering and not key.is_ours and doubling.is_doubled(ground, hexes, corrections):
        key, hexes = _only(key, hexes, doubling.in_step(hexes), "since the number falls between two hexes", ground)
        hexes = doubling.close_up(ground, hexes, layout, is_lettered=ground.numbering.is_lettered)
        outcome = "keep their numbers" if ground.numbering.is_doubled else "are numbered afresh"
        ground.remarks.append(f"The hex numbers go up by two, so the gaps are closed. The hexes {outcome}.")
    _add_terrain(ground, key, hexes, known_terrains)
    add_places(ground, key, hexes)
    return ground


def _with_secret_sections(key: Key, is_found: Mask) -> Key:
    """A row such as “Secret locations” hides those below it, as far as the next such heading."""
    rows = ((number, cells) for number, cells in key.rows.only(~is_found).items() if not any(cells[:-1]))
    headings = [(number, cells[-1]) for number, cells in rows if len(cells) == 1 or is_a_mark(cells[-1])]
    hidden = list(key.rows.hidden_rows)
    for (start, title), (end, _) in pairwise([*headings, (int(key.rows.numbers[-1]) + 1, "")]):
        if has_a_mark(title, may_head_notes=True):
            hidden += range(start, end)
    return replace(key, rows=replace(key.rows, hidden_rows=hidden))


def _only(key: Key, hexes: Hexes, rows: Mask, why: str, ground: SheetGround) -> tuple[Key, Hexes]:
    if rows.all():
        return key, hexes
    ground.remarks.append(f"{rows_named(key.rows.numbers[~rows])}: Left out, {why}.")
    return replace(key, rows=key.rows.only(rows)), hexes[:, rows]


def _hexes(key: Key, ground: SheetGround, layout: Layout | None) -> tuple[Hexes, Mask]:
    """The hex's number counts. Its column and row stand in where it is missing, or a spreadsheet has spoilt it."""
    numbers, stated = key.rows.numbers, key.settings.numbering
    if stated and stated.is_doubled:
        ground.layout = layout or Layout.EVEN_Q
        stated = stated.fitted(ground.layout)
    ground.numbering = stated or Numbering.COMMA
    paired, is_paired = _columns_and_rows(key)
    try:
        hexes, is_found, numbering = hex_numbers.read(key.down("hex"), numbers)
    except Refused as refusal:
        if not is_paired.any():
            raise
        cause = str(refusal).partition(". ")[0]
        ground.remarks.append(f"{cause}. So the hexes are found by their columns and rows.")
        return paired, is_paired
    ground.numbering = stated or numbering
    if stated and stated.is_doubled:
        hexes, is_found, _ = _parsed_as(stated, key)
    differs = is_found & is_paired & (hexes != paired).any(axis=0)
    differing, cells = np.flatnonzero(differs), replace(key, rows=key.rows.only(differs)).down("hex")
    blurred = np.fromiter(map(is_blurred, cells, *paired[:, differs]), bool)
    is_found[differing[blurred]] = False
    if len(disputed := differing[~blurred]):
        ground.remarks.append(f"{rows_named(numbers[disputed])}: The hex's number counts, though its x and y differ.")
    # Where the two are different systems altogether, one cannot stand in for the other.
    is_paired &= ~is_found & (2 * len(disputed) <= is_found.sum())
    hexes[:, is_paired] = paired[:, is_paired]
    return hexes, is_found | is_paired


def _columns_and_rows(key: Key) -> tuple[Hexes, Mask]:
    @lru_cache(1 << 12)
    def number(cell: str) -> int:
        return _NO_NUMBER if (found := whole(cell)) is None else found

    paired = np.array([np.fromiter(map(number, key.down(role)), np.int32) for role in ("column", "row")])
    return paired, np.asarray((paired != _NO_NUMBER).all(axis=0))


def _parsed_as(numbering: Numbering, key: Key) -> HexNumbers:
    parsed = (numbering.parse(cell) or (_NO_NUMBER, _NO_NUMBER) for cell in key.down("hex"))
    hexes = np.fromiter(chain.from_iterable(parsed), np.int64).reshape(-1, 2).T
    return HexNumbers(hexes, hexes[0] != _NO_NUMBER, numbering)


def _is_headed_q_and_r(key: Key) -> bool:
    placing = [found for found in key.columns if found.role in ("hex", "column", "row")]
    return {(found.role, found.heading.lower()) for found in placing} == {("column", "q"), ("row", "r")}


def _axial_layout(hexes: Hexes) -> Layout | None:
    """Some call plain columns and rows q and r. Those fill a rectangle, which reading them as axial would skew."""
    areas = {layout: _area(_from_axial(hexes, layout)) for layout in Layout}
    best = min(areas, key=areas.__getitem__)
    return best if areas[best] <= _area(hexes) != len(np.unique(_ids(hexes))) else None


def _as_axial(ground: SheetGround, axial: Hexes, layout: Layout) -> Hexes:
    hexes = _from_axial(axial, layout)
    ground.layout = layout
    # Such a map is seldom a rectangle, so what a full key leaves out is its corners.
    if 2 * len(np.unique(_ids(hexes))) > _area(hexes):
        ground.unlisted = TerrainChoice(None)
    ground.remarks.append(
        f"q and r are taken for axial coordinates, and the hexes are numbered by column and row in the layout {layout}."
        " If they are columns and rows already, head them x and y."
    )
    return hexes


def _from_axial(hexes: Hexes, layout: Layout) -> Hexes:
    # `axial` takes a shift away; the way back adds the same shift.
    return 2 * hexes - np.array(layout.axial(hexes[0], hexes[1]), np.int64)


def _area(hexes: Hexes) -> int:
    return int(np.prod(np.ptp(hexes, axis=1) + 1, dtype=np.int64))


def _ids(hexes: Hexes) -> Hexes:
    """One number for each hex."""
    return np.asarray((hexes[0].astype(np.int64) << 32) + hexes[1])


def _add_terrain(ground: SheetGround, key: Key, hexes: Hexes, known_terrains: Collection[str]) -> None:
    names = key.cells("terrain")
    # Each hex's rows come together, and first the one that first names a terrain.
    order = np.lexsort((~names.astype(bool), hexes[1], hexes[0]))
    is_first = np.append(True, np.diff(_ids(hexes)[order]) != 0)
    firsts, later = order[is_first], np.flatnonzero(~is_first)
    disputed = {
        ground.numbering.label(Hex(*hexes[:, row].tolist())): None
        for row, first in zip(order[later], firsts[later - np.arange(1, len(later) + 1)], strict=True)
        if names[row] not in ("", names[first]) and plain(names[row]) != plain(names[first])
    }
    if disputed:
        ground.remarks.append(f"Where rows give a hex different terrains, the first counts: {listed(disputed)}.")
    firsts.sort()
    ground.hexes, ground.names = hexes[:, firsts], names[firsts]
    ground.names[ground.names == ""] = NO_TERRAIN
    likes = {name: like for name, like in zip(names, key.cells("like"), strict=True) if name and like}
    meanings = {like: guess(like, known_terrains) for like in dict.fromkeys(likes.values())}
    for name, like in likes.items():
        if name not in known_terrains and (meant := meanings[like]):
            ground.guesses[plain(name)] = TerrainChoice(meant.terrain, keeps_name=True)
    if strange := [quoted(like) for like, meant in meanings.items() if not meant]:
        ground.remarks.append(f"Nothing can be priced like these, which the rules lack: {listed(strange)}.")
