"""The parts of a map that one edit touches, and no more, so that an edit costs the same on a map of any size."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from planner.core.map.hexes import SIDES, Grid, Hex, Layout, opposite
from planner.core.map.hexmap import HAS_RIVER, Layer

CHUNK = 64
# A hex is 15 bytes: terrain, rivers, six sides' ways, six sides' barriers, and its region's code.
TERRAIN, RIVERS, WAYS, BARRIERS, REGION = 0, 1, 2, 8, 14
CHUNK_SHAPE = (CHUNK, CHUNK, 15)

Fields = dict[str, Any]


class RecordKind(StrEnum):
    MAP = "map"
    PLACE = "place"
    LABEL = "label"
    SECRET = "secret"
    REGION = "region"


class Cells(NamedTuple):
    """The bytes of one chunk that changed."""

    corner: Hex
    positions: NDArray[np.uint16]
    before: Layer
    after: Layer


class RecordChange(NamedTuple):
    """A record that is not there is None. Otherwise, both have just the fields that changed."""

    table: RecordKind
    id: str
    before: Fields | None
    after: Fields | None


@dataclass(frozen=True)
class Change:
    cells: list[Cells] = field(default_factory=list)
    records: list[RecordChange] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.cells or self.records)

    @property
    def of_map(self) -> Fields:
        """The new values of the map's own fields."""
        return next((record.after or {} for record in self.records if record.table is RecordKind.MAP), {})


def corner_of(at: Hex) -> Hex:
    return Hex(at.column - at.column % CHUNK, at.row - at.row % CHUNK)


class Workbench:
    """Chunks have no edge: what is cropped off a map stays in them, and is there again if the map grows back."""

    def __init__(
        self,
        layout: Layout,
        load_chunk: Callable[[Hex], Layer],
        load_record: Callable[[RecordKind, str], Fields | None],
        new_region_code: Callable[[], int],
    ) -> None:
        self.layout, self.new_region_code = layout, new_region_code
        self._load_chunk, self._load_record = load_chunk, load_record
        self._chunks_before: dict[Hex, Layer] = {}
        self.chunks: dict[Hex, Layer] = {}
        self._records_before: dict[tuple[RecordKind, str], Fields | None] = {}
        self._records: dict[tuple[RecordKind, str], Fields | None] = {}

    @property
    def grid(self) -> Grid:
        column, row, columns, rows = (self.record(RecordKind.MAP, "") or {})["bounds"]
        return Grid(self.layout, Hex(column, row), columns, rows)

    def chunk(self, corner: Hex) -> Layer:
        if corner not in self.chunks:
            self._chunks_before[corner] = self._load_chunk(corner)
            self.chunks[corner] = self._chunks_before[corner].copy()
        return self.chunks[corner]

    def cell(self, at: Hex) -> Layer:
        return self.chunk(corner_of(at))[at.row % CHUNK, at.column % CHUNK, :]

    def pieces_of(self, layer: int, first: Hex, last: Hex) -> Iterator[Layer]:
        """A rectangle of one layer, to write on, in a piece for each chunk."""
        for row in range(corner_of(first).row, last.row + 1, CHUNK):
            for column in range(corner_of(first).column, last.column + 1, CHUNK):
                rows = slice(max(first.row - row, 0), last.row - row + 1)
                columns = slice(max(first.column - column, 0), last.column - column + 1)
                yield self.chunk(Hex(column, row))[rows, columns, layer]

    def has_erased(self, at: Hex) -> bool:
        """Whether the hex had a terrain, and is now void."""
        corner, spot = corner_of(at), (at.row % CHUNK, at.column % CHUNK, TERRAIN)
        return corner in self.chunks and bool(self._chunks_before[corner][spot] and not self.chunks[corner][spot])

    def carries_river(self, at: Hex) -> bool:
        """Whether a river flows into or out of the hex."""
        if self.cell(at)[RIVERS] & HAS_RIVER - 1:
            return True
        return any(self.cell(self.layout.neighbour(at, side))[RIVERS] >> opposite(side) & 1 for side in SIDES)

    def record(self, table: RecordKind, record_id: str) -> Fields | None:
        key = (table, record_id)
        if key not in self._records:
            self._records[key] = self._records_before[key] = self._load_record(table, record_id)
        return self._records[key]

    def put(self, table: RecordKind, record_id: str, fields: Fields | None) -> None:
        """Set some fields, making the record if need be; or, with None, delete it."""
        before = self.record(table, record_id)
        self._records[table, record_id] = None if fields is None else {**(before or {}), **fields}

    def change(self) -> Change:
        change = Change()
        for corner, chunk in self.chunks.items():
            before, after = self._chunks_before[corner].ravel(), chunk.ravel()
            if len(positions := np.flatnonzero(before != after)):
                change.cells.append(Cells(corner, positions.astype(np.uint16), before[positions], after[positions]))
        for key, now in self._records.items():
            was = self._records_before[key]
            if was is not None and now is not None:
                differing = [name for name in now if now[name] != was[name]]
                was, now = {name: was[name] for name in differing}, {name: now[name] for name in differing}
            if was != now:
                change.records.append(RecordChange(*key, was, now))
        return change

    def take_back(self, change: Change) -> bool:
        """Reverse a change wherever it still stands. False if some of it has been changed again since."""
        is_whole = True
        wet_hexes = []
        for corner, positions, before, after in change.cells:
            cells = self.chunk(corner).reshape(-1)
            stands = cells[positions] == after
            cells[positions[stands]] = before[stands]
            is_whole &= bool(stands.all())
            rows, columns, layers = np.unravel_index(positions, CHUNK_SHAPE)
            on_rivers = zip(columns[layers == RIVERS].tolist(), rows[layers == RIVERS].tolist(), strict=True)
            wet_hexes += [Hex(corner.column + column, corner.row + row) for column, row in on_rivers]
        for record in change.records:
            is_whole &= self._take_back_record(record)
        if "layout" in change.of_map:
            self.layout = Layout((self.record(RecordKind.MAP, "") or {})["layout"])
        for at in wet_hexes:
            # Someone else's river may have joined this one since.
            if not self.cell(at)[RIVERS] and self.carries_river(at):
                self.cell(at)[RIVERS] = HAS_RIVER
        return is_whole

    def _take_back_record(self, change: RecordChange) -> bool:
        now = self.record(change.table, change.id)
        if change.before is None or change.after is None:
            if now == change.after:
                self.put(change.table, change.id, change.before)
            return now == change.after
        standing = [name for name, value in change.after.items() if now is not None and now[name] == value]
        if standing:
            self.put(change.table, change.id, {name: change.before[name] for name in standing})
        return len(standing) == len(change.after)
