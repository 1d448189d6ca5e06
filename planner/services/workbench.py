"""A `Workbench` on a stored map: reading the rows that an edit touches, and writing back what it changed."""

from typing import Any

from django.db.models import Manager

from planner.core.editing.workbench import Change, Fields, Table, Workbench
from planner.core.errors import Refused, unknown
from planner.core.hexes import Grid, Hex, Layout
from planner.core.hexmap import MAX_TERRAINS, Layer
from planner.formats.packed import pack_chunk, unpack_chunk
from planner.models import CampaignMap
from planner.queries.rules import rules_of

_FIELDS = {
    Table.MAP: ("name", "size", "numbering", "bounds"),
    Table.PLACE: ("name", "hex", "kind", "notes", "gm_notes", "secret", "rumour"),
    Table.LABEL: ("name", "hex"),
    Table.SECRET: ("kind", "hexes"),
}


def check_parties_fit(stored: CampaignMap, grid: Grid) -> None:
    if lost := [party.name for party in stored.parties.all() if party.hex not in grid]:
        others = f" and {len(lost) - 5:,} more" if len(lost) > 5 else ""
        raise Refused(f"That would leave {', '.join(lost[:5])}{others} off the map. Move them first.")


class StoredWorkbench(Workbench):
    def __init__(self, stored: CampaignMap) -> None:
        super().__init__(Layout(stored.layout), self._read_chunk, self._read_record)
        self._stored = stored
        self._tables: dict[Table, Manager[Any]] = {
            Table.PLACE: stored.places,
            Table.LABEL: stored.labels,
            Table.SECRET: stored.secrets,
        }

    def code_of(self, name: str) -> int:
        """A map's list of terrains only grows, so that a number in its history always means what it meant."""
        terrains, known = self._stored.terrains, rules_of(self._stored.campaign).terrains
        names = [entry[0] for entry in terrains]
        if name in names:
            return names.index(name) + 1
        if name not in known:
            raise Refused(unknown("terrain", name, known))
        if len(terrains) == MAX_TERRAINS:
            raise Refused(f"This map has used {MAX_TERRAINS} terrains, which is the most. A duplicate starts afresh.")
        terrains.append([name, None])
        return len(terrains)

    def save(self) -> Change:
        change, stored = self.change(), self._stored
        for corner, *_ in change.cells:
            stored.chunks.update_or_create(**corner._asdict(), defaults={"packed": pack_chunk(self.chunks[corner])})
        for table, record_id, before, after in change.records:
            if after is None:
                self._tables[table].filter(id=record_id).delete()
                continue
            if table is Table.MAP:
                row = stored
            else:
                rows = self._tables[table]
                if before is None and rows.model.objects.filter(id=record_id).exists():
                    raise Refused("That could not be added. Try again.")
                row = rows.model(id=record_id, map=stored) if before is None else rows.get(id=record_id)
            for name, value in after.items():
                setattr(row, name, value)
            row.save()
        if change:
            if any("bounds" in (record.after or {}) for record in change.records):
                check_parties_fit(stored, stored.grid)
            stored.revision += 1
            stored.save()
        return change

    def _read_chunk(self, corner: Hex) -> Layer:
        row = self._stored.chunks.filter(**corner._asdict()).first()
        return unpack_chunk(bytes(row.packed) if row else None)

    def _read_record(self, table: Table, record_id: str) -> Fields | None:
        row = self._stored if table is Table.MAP else self._tables[table].filter(id=record_id).first()
        if row is None:
            return None
        fields = {name: getattr(row, name) for name in _FIELDS[table]}
        return {name: list(value) if isinstance(value, tuple) else value for name, value in fields.items()}
