"""What a sheet says of its whole map, in cells such as “Layout: odd-q” in its header or above."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from planner.core.errors import Refused, unknown
from planner.core.map.hexes import NUMBERING_STYLES, Layout, Numbering
from planner.core.map.hexmap import HexMap
from planner.core.map.lengths import Length

_SETTING = re.compile(r"(layout|hex size|numbering): *(.{1,30})", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    layout: Layout | None = None
    size: Length | None = None
    numbering: Numbering | None = None


def cells_for(hexmap: HexMap) -> list[str]:
    """As headings of empty columns, they outlast sorting and deleting rows, and no spreadsheet reformats them."""
    return [f"Layout: {hexmap.grid.layout}", f"Hex size: {hexmap.size}", f"Numbering: {hexmap.numbering.style}"]


def is_setting(cell: str) -> bool:
    return bool(_SETTING.fullmatch(cell))


def read_settings(cells: Iterable[str], remarks: list[str]) -> Settings:
    said = {match[1].lower(): match[2] for match in map(_SETTING.fullmatch, cells) if match}
    layout = {str(layout): layout for layout in Layout}.get(said.get("layout", "").lower())
    numbering = {str(numbering): numbering for numbering in NUMBERING_STYLES}.get(said.get("numbering", "").upper())
    if "layout" in said and not layout:
        remarks.append(unknown("layout", said["layout"], list(Layout)))
    if "numbering" in said and not numbering:
        remarks.append(unknown("numbering", said["numbering"], NUMBERING_STYLES))
    try:
        return Settings(layout, Length.parse(said["hex size"]) if "hex size" in said else None, numbering)
    except Refused as refusal:
        remarks.append(str(refusal))
        return Settings(layout, None, numbering)
