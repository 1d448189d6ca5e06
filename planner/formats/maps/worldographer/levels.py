"""A map's zoom levels, each of which has hexes and positions on a scale of its own."""

from collections.abc import Mapping
from itertools import pairwise
from xml.etree.ElementTree import Element

from planner.formats.maps.common.secrecy import is_visible
from planner.formats.maps.worldographer.sheet import number

LEVELS = ("WORLD", "CONTINENT", "KINGDOM", "PROVINCE")


def levels_showing(item: Element) -> set[str]:
    return {level for level in LEVELS if is_visible(item.get(f"is{level.title()}", ""))}


def scales_to(chosen: str, root: Element, grids: Mapping[str, Element]) -> dict[str, float]:
    """What positions are multiplied by, for each level that the file relates to the chosen one."""
    scales = {chosen: 1.0}
    if chosen in LEVELS:
        start = LEVELS.index(chosen)
        for coarse, fine in pairwise(LEVELS[start:]):
            if coarse in scales and (factor := _factor(coarse, fine, root, grids)):
                scales[fine] = scales[coarse] / factor
        for fine, coarse in pairwise(LEVELS[start::-1]):
            if fine in scales and (factor := _factor(coarse, fine, root, grids)):
                scales[coarse] = scales[fine] * factor
    return scales


def _factor(coarse: str, fine: str, root: Element, grids: Mapping[str, Element]) -> float | None:
    """How many of the finer hexes span one of the coarser. A level that was never made has 0 or -1."""
    if (stated := number(root.get(f"{fine.lower()}Factor") or "0", "a zoom level's scale")) >= 1:
        return stated
    if coarse in grids and fine in grids:
        few, many = (number(grids[level].get("tilesWide"), "the map's width") for level in (coarse, fine))
        return many / few if 1 <= few <= many else None
    return None
