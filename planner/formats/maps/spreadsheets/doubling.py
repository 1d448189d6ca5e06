"""Hex numbers that go up by two, so that every other number is no hex: A02 touches A04 and B03."""

import numpy as np

from planner.core.map.hexes import Hex, Layout, Numbering
from planner.formats.maps.spreadsheets.ground import SheetGround
from planner.formats.maps.spreadsheets.hex_numbers import Hexes
from planner.formats.maps.spreadsheets.sheet import Mask
from planner.formats.reading import Corrections, Question

_ASKED = "Do the hex numbers go up by two, so that every other number is no hex, as when A02 touches A04 and B03?"
# So many hexes do not fall on one colour of a chessboard by chance.
_PAST_CHANCE = 10


def in_step(hexes: Hexes) -> Mask:
    """The hexes that lie on the commoner colour of a chessboard."""
    is_odd: Mask = hexes.sum(axis=0) % 2 == 1
    return is_odd if is_odd.mean() > 0.5 else ~is_odd


def is_doubled(ground: SheetGround, hexes: Hexes, corrections: Corrections) -> bool:
    """The GM is asked whenever it may be so. One number in twenty may be mistyped."""
    if in_step(hexes).mean() < 0.95:
        return False
    distinct = np.unique(hexes, axis=1)
    count, spans = distinct.shape[1], np.ptp(distinct, axis=1) + 1
    is_lettered = ground.numbering.is_lettered
    is_chosen = is_lettered and corrections.numbering is not None and corrections.numbering.is_doubled
    if count < 3 and not is_chosen:
        return False
    # Three hexes of a key that lists only some may well look like a corner of one that lists all.
    is_full = count >= (3 if is_lettered else 6) and count >= spans.prod() // 2 and spans.min() > 1
    is_likely = is_chosen or is_full or (count >= _PAST_CHANCE and spans.min() > 1 and not _is_a_line(distinct))
    question = Question("doubled", _ASKED, "yes" if is_likely else "no")
    ground.questions.append(question)
    if corrections.answer(question) == "no" and question.key not in corrections.answers:
        ground.remarks.append("The hex numbers may go up by two, but are too few to tell, and are read as they stand.")
    return corrections.answer(question) == "yes"


def close_up(ground: SheetGround, hexes: Hexes, layout: Layout | None, *, is_lettered: bool = False) -> Hexes:
    """The hexes with no gaps between them. The ground gets the layout, and if they are lettered their numbering."""
    kept = hexes[:, in_step(hexes)]
    parity = int(kept[:, 0].sum() % 2)
    leads = np.zeros(2, np.int64)
    if is_lettered:
        ground.layout = layout or Layout.EVEN_Q
        ground.numbering = (Numbering.DOUBLED if parity else Numbering.DOUBLED_ODD).fitted(ground.layout)
        firsts = [Hex(line, 0) if ground.layout.flat_topped else Hex(0, line) for line in (2, 1)]
        leads[:] = [int(ground.numbering.label(at)[1:]) for at in firsts]
    elif layout.flat_topped if layout else len(np.unique(kept[1])) >= len(np.unique(kept[0])):
        ground.layout = Layout.EVEN_Q if parity else Layout.ODD_Q
    else:
        ground.layout = Layout.EVEN_R if parity else Layout.ODD_R
    halved, other = (1, 0) if is_lettered or ground.layout.flat_topped else (0, 1)
    # Where hexes are pointy-topped, it is the rows that have letters.
    is_turned = is_lettered and not ground.layout.flat_topped

    def closed(spaced: Hexes) -> Hexes:
        result = spaced.copy()
        result[halved] = (spaced[halved] - leads[spaced[other] % 2]) // 2
        return result[::-1] if is_turned else result

    # Every other line of hexes is one short, at one end or both.
    lines = np.arange(kept[other].min(), kept[other].max() + 1)
    for beyond in (kept[halved].min() - 1, kept[halved].max() + 1):
        edge = np.full((2, len(lines)), beyond)
        edge[other] = lines
        ground.off_the_edge += map(Hex, *closed(edge[:, edge.sum(axis=0) % 2 == parity]).tolist())
    return closed(hexes)


def _is_a_line(hexes: Hexes) -> bool:
    return bool(np.ptp(hexes[0] - hexes[1]) == 0 or np.ptp(hexes[0] + hexes[1]) == 0)
