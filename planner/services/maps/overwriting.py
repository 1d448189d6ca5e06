"""Putting a whole map in the place of a stored one, as one change in its history."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from planner.core.fog.knowledge import paste
from planner.core.map.editing.overlaying import label_key, paired, place_key, secret_key
from planner.core.map.editing.workbench import CHUNK_SHAPE, REGION, TERRAIN, RecordKind
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Label, Place, Secret, folded
from planner.formats import packed
from planner.models import CampaignMap, User
from planner.models.base import new_id
from planner.queries.maps.true_maps import true_map
from planner.services.maps import editing
from planner.services.maps.picture_history import hide_earlier_pictures
from planner.services.maps.workbench import StoredWorkbench


@dataclass(frozen=True)
class _StoredLabel(Label):
    id: str


def overwrite(stored: CampaignMap, request_id: str, hexmap: HexMap, text: str, by: User, *, is_revision: bool) -> str:
    """`hexmap` is fitted to the campaign. A revision of the same country keeps its picture and what was cropped."""

    def work(bench: StoredWorkbench) -> str:
        grid = hexmap.grid
        _write_ground(bench, stored, hexmap, is_revision)
        _write_records(bench, stored, hexmap, is_revision)
        about = {"name": hexmap.name, "size": str(hexmap.size), "numbering": hexmap.numbering.value}
        shape = {"layout": grid.layout.value, "bounds": [*grid.origin, grid.columns, grid.rows]}
        bench.put(RecordKind.MAP, "", about | shape | {"is_sample": stored.is_sample and is_revision})
        if not is_revision:
            hide_earlier_pictures(stored)
            bench.put(RecordKind.MAP, "", {"picture": None})
        return text

    return editing.new_edit(stored, request_id, by, work)


def _write_ground(bench: StoredWorkbench, stored: CampaignMap, hexmap: HexMap, is_revision: bool) -> None:
    codes = np.array([0, *map(bench.code_for, hexmap.terrains)], np.uint8)
    region_codes = np.array([0, *_write_regions(bench, hexmap.regions.names)], np.uint8)
    new_chunks = dict(packed.chunks(hexmap))
    on_map = np.ones(hexmap.grid.shape, np.uint8)
    for corner in {*new_chunks, *(Hex(*at) for at in stored.chunks.values_list("column", "row"))}:
        new = packed.unpack_chunk(new_chunks.get(corner))
        new[:, :, TERRAIN] = codes[new[:, :, TERRAIN]]
        new[:, :, REGION] = region_codes[new[:, :, REGION]]
        is_wiped = np.full(CHUNK_SHAPE[:2], not is_revision, np.uint8)
        paste(on_map, hexmap.grid.origin, is_wiped, corner)
        np.copyto(bench.chunk(corner), new, where=(new | is_wiped[:, :, np.newaxis]) != 0)


def _write_regions(bench: StoredWorkbench, names: tuple[str, ...]) -> list[int]:
    """Gives their codes. One whose name is on both maps keeps its own."""
    old = {folded(fields["name"]): (key, fields["code"]) for key, fields in bench.load_all(RecordKind.REGION).items()}
    codes = []
    for name in names:
        region_id, code = old.pop(folded(name), None) or (new_id(), bench.new_region_code())
        bench.put(RecordKind.REGION, region_id, {"name": name, "code": code})
        codes.append(code)
    for region_id, _ in old.values():
        bench.put(RecordKind.REGION, region_id, None)
    return codes


def _write_records(bench: StoredWorkbench, stored: CampaignMap, hexmap: HexMap, is_revision: bool) -> None:
    """What is on both maps keeps its id, by which the parties know of it."""

    def write(table: RecordKind, old: Iterable[Any], new: Iterable[Any], key: Callable[[Any], Hashable]) -> None:
        records, kept = bench.load_all(table), set()
        for was, now in paired(old, new, key):
            if now:
                kept.add(record_id := was.id if was else new_id())
                bench.put(table, record_id, _fields(now))
        for record_id, fields in records.items():
            is_on_map = any(Hex(*at) in hexmap.grid for at in fields.get("hexes") or [fields["hex"]])
            if record_id not in kept and (is_on_map or not is_revision):
                bench.put(table, record_id, None)

    before = true_map(stored)
    write(RecordKind.PLACE, before.places, hexmap.places, place_key)
    labels = [_StoredLabel(row.name, row.hex, row.id) for row in stored.labels.all()]
    write(RecordKind.LABEL, labels, hexmap.labels, label_key)
    write(RecordKind.SECRET, before.secrets, hexmap.secrets, secret_key)


def _fields(thing: Place | Label | Secret) -> dict[str, Any]:
    if isinstance(thing, Secret):
        return {"kind": thing.kind.word, "hexes": [list(at) for at in thing.hexes]}
    if isinstance(thing, Label):
        return {"name": thing.text, "hex": list(thing.hex)}
    return {name: value for name, value in vars(thing).items() if name != "id"} | {"hex": list(thing.hex)}
