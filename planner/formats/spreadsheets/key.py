"""A hex key: a row for each hex, or for each thing in one."""

from collections.abc import Collection, Iterator

import numpy as np
from numpy.typing import NDArray

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.figures import listed
from planner.core.hexes import Hex, Layout, Numbering
from planner.core.hexmap import Label
from planner.formats.pasted import TOTALS
from planner.formats.spreadsheets import hex_numbers
from planner.formats.spreadsheets.columns import Key
from planner.formats.spreadsheets.ground import Ground, guess, plain
from planner.formats.spreadsheets.hex_numbers import HexNumbers, whole
from planner.formats.spreadsheets.places import read_places
from planner.formats.spreadsheets.sheet import rows_named
from planner.formats.terrain_table import NO_TERRAIN, TerrainChoice


def read(key: Key, known_terrains: Collection[str], layout: Layout | None) -> Ground:
    if not key.rows:
        raise Refused("The hex key has a header, but no rows below it.")
    hexes, numbering = _hex_numbers(key)
    hexes = {number: at for number, at in hexes.items() if key.rows[number][0].casefold() not in TOTALS}
    unnumbered = [number for number in key.rows if number not in hexes]
    if not hexes:
        cell = (key.cells("hex") or key.cells("column")).get(unnumbered[0], "")
        raise Refused(f"Row {unnumbered[0]}: {quoted(cell)} is not a hex number, such as 0101, 12.07, 12,7 or L7.")
    ground = Ground({}, numbering, remarks=list(_columns_left_out(key)))
    if unnumbered:
        ground.remarks.append(f"{rows_named(unnumbered)}: Left out, for want of a hex number.")
    if _is_headed_q_and_r(key) and (fitting := _axial_layout(hexes.values())):
        ground.layout = layout or fitting
        hexes = dict(zip(hexes, map(Hex, *_from_axial(hexes.values(), ground.layout).tolist()), strict=True))
        ground.remarks.append(
            "q and r are taken for axial coordinates, and the hexes are numbered by column and row."
            " If they are columns and rows already, head them x and y."
        )
    _add_terrain(ground, key, hexes, known_terrains)
    ground.places = read_places(key, hexes, ground.remarks)
    labels = key.cells("label").items()
    ground.labels = [Label(one_line(text[:MAX_NAME]), hexes[number]) for number, text in labels if number in hexes]
    return ground


def _hex_numbers(key: Key) -> HexNumbers:
    """Two columns come through a spreadsheet unharmed, so they count, unless they are another system altogether."""
    rows = key.cells("row")
    pairs = ((number, whole(cell), whole(rows.get(number, ""))) for number, cell in key.cells("column").items())
    paired = {number: Hex(column, row) for number, column, row in pairs if column is not None and row is not None}
    try:
        hexes, numbering = hex_numbers.read(key.cells("hex"))
    except Refused:
        if not paired:
            raise
        return HexNumbers(paired, Numbering.COMMA)
    if 2 * sum(paired.get(number, at) == at for number, at in hexes.items()) >= len(hexes):
        hexes |= paired
    return HexNumbers(dict(sorted(hexes.items())), numbering)


def _is_headed_q_and_r(key: Key) -> bool:
    placing = [found for found in key.columns if found.role in ("hex", "column", "row")]
    return {(found.role, found.heading.lower()) for found in placing} == {("column", "q"), ("row", "r")}


def _axial_layout(hexes: Collection[Hex]) -> Layout | None:
    """Some call plain columns and rows q and r. Those fill a rectangle, which reading them as axial would skew."""
    areas = {layout: np.prod(np.ptp(_from_axial(hexes, layout), axis=1) + 1) for layout in Layout}
    best = min(areas, key=areas.__getitem__)
    as_they_stand = np.prod(np.ptp(np.array(list(hexes)), axis=0) + 1)
    return best if areas[best] <= as_they_stand != len(set(hexes)) else None


def _from_axial(hexes: Collection[Hex], layout: Layout) -> NDArray[np.int64]:
    given = np.array(list(zip(*hexes, strict=True)), np.int64)
    # `axial` takes a shift away; the way back adds the same shift.
    return 2 * given - np.array(layout.axial(given[0], given[1]), np.int64)


def _add_terrain(ground: Ground, key: Key, hexes: dict[int, Hex], known_terrains: Collection[str]) -> None:
    names = key.cells("terrain")
    disputed: dict[str, None] = {}
    ground.names = dict.fromkeys(hexes.values(), NO_TERRAIN)
    for number, name in names.items():
        if (at := hexes.get(number)) is None:
            continue
        if ground.names[at] == NO_TERRAIN:
            ground.names[at] = name
        elif ground.names[at] != name and plain(ground.names[at]) != plain(name):
            disputed[ground.numbering.label(at)] = None
    if disputed:
        ground.remarks.append(f"Where rows give a hex different terrains, the first counts: {listed(disputed)}.")
    likes = {names[number]: like for number, like in key.cells("like").items() if number in names}
    meanings = {like: guess(like, known_terrains) for like in set(likes.values())}
    for name, like in likes.items():
        if name not in known_terrains and (meant := meanings[like]):
            ground.guesses[plain(name)] = TerrainChoice(meant.terrain, keeps_name=True)


def _columns_left_out(key: Key) -> Iterator[str]:
    unused = [
        quoted(found.heading) if found.heading else f"column {position} ({quoted(found.sample)})"
        for position, found in enumerate(key.columns, 1)
        if found.role == "ignore" and found.sample
    ]
    if unused:
        yield f"These columns are left out: {listed(unused)}."
