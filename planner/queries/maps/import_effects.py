"""What an import over a map would do to the map that is there, in words."""

from collections.abc import Iterator

import numpy as np

from planner.core.fog.knowledge import paste
from planner.core.fog.secret_ground import covered_by, patches
from planner.core.map.editing.overlaying import paired, place_key
from planner.core.map.hexes import Layout
from planner.core.map.hexmap import MAX_TERRAINS, VOID, HexMap, Place, folded
from planner.core.text.figures import counted, listed
from planner.models import CampaignMap
from planner.queries.maps.pictures import picture_of
from planner.queries.maps.true_maps import true_map


def effects(stored: CampaignMap, after: HexMap, layout_in_file: Layout, *, lays_over: bool) -> Iterator[str]:
    before = true_map(stored)
    pairs = list(paired(before.places, after.places, place_key))

    def names(places: list[Place]) -> str:
        return listed([f"{place.title} ({before.numbering.label(place.hex)})" for place in places])

    if lost := [old for old, new in pairs if old and not new]:
        yield f"The map loses {counted(len(lost), 'place')} that the file lacks, with any notes: {names(lost)}."
    added = [new for old, new in pairs if new and not old]
    if gained := sum(not place.is_bare_note for place in added):
        yield f"The map gains {counted(gained, 'place')}."
    if noted := len(added) - gained:
        yield f"The map gains notes on {counted(noted, 'hex', 'hexes')}."
    if dropped := [old for old, new in paired(before.regions.names, after.regions.names, folded) if old and not new]:
        yield f"The map loses {counted(len(dropped), 'region')} that the file lacks: {listed(dropped)}."
    if repainted := _repainted(before, after):
        yield f"The terrain changes in {counted(repainted, 'hex', 'hexes')}."
    both = [(old, new) for old, new in pairs if old and new]
    if bared := [old for old, new in both if old.secret and not new.secret]:
        yield f"No longer secret: {names(bared)}."
    was_secret, is_secret = (covered_by(patches(hexmap), after.grid) for hexmap in (before, after))
    if laid_bare := int(np.count_nonzero(was_secret > is_secret)):
        yield f"The ground is no longer secret in {counted(laid_bare, 'hex', 'hexes')}."
    if rewritten := [old for old, new in both if _loses_notes(old, new)]:
        yield f"The file's notes take the place of yours at {names(rewritten)}."
    if before.size != after.size:
        yield f"The hex size changes from {before.size} to {after.size}."
    if before.grid.layout != after.grid.layout:
        yield "The hex layout changes."
    elif layout_in_file != after.grid.layout:
        yield "The file may be in another hex layout than this map. Check that its hexes fall as they should."
    if not lays_over and picture_of(stored):
        yield "The map’s picture is taken off, for GMs and players alike. Undo brings it back."
    if stored.parties.exists():
        yield "Parties and their fog stay on the same hex numbers. They see the change in hexes that they have seen."


def _repainted(before: HexMap, after: HexMap) -> int:
    """Of the hexes that had a terrain, within the new extent."""
    numbers = {terrain.name: code for code, terrain in enumerate(after.terrains, 1)}
    codes = np.array([VOID, *(numbers.get(terrain.name, MAX_TERRAINS + 1) for terrain in before.terrains)], np.uint8)
    old = np.zeros_like(after.terrain)
    paste(codes[before.terrain], before.grid.origin, old, after.grid.origin)
    return int(np.count_nonzero((old != VOID) & (old != after.terrain)))


def _loses_notes(old: Place, new: Place) -> bool:
    return old.notes not in new.notes or old.gm_notes not in new.gm_notes
