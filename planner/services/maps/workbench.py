"""A `Workbench` on a stored map: reading the rows that an edit touches, and writing back what it changed."""

from collections.abc import Callable
from typing import Any

from django.db.models import Manager, Model

from planner.core.errors import Refused, unknown
from planner.core.map.editing.workbench import Change, Fields, RecordChange, RecordKind, Workbench
from planner.core.map.hexes import Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import MAX_TERRAINS, HexMap, Layer, MapTerrain
from planner.core.map.regions import MAX_REGIONS
from planner.core.text.figures import listed
from planner.formats.maps.own_terrain import to_entry
from planner.formats.packed import pack_chunk, unpack_chunk
from planner.models import CampaignMap, Entry, Orders, Party
from planner.queries.day.settings import true_hex
from planner.queries.maps.true_maps import listed_terrains, true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.maps.picture_history import picture_field, store_picture_field, why_it_cannot_stay
from planner.services.maps.regions import check_names_differ, follow_renames
from planner.services.maps.upserting import upsert

_FIELDS = {
    RecordKind.MAP: ("name", "size", "numbering", "bounds", "layout", "is_sample"),
    RecordKind.PLACE: ("name", "hex", "kind", "notes", "gm_notes", "secret", "rumour", "landmark", "cleared"),
    RecordKind.LABEL: ("name", "hex"),
    RecordKind.SECRET: ("kind", "hexes"),
    RecordKind.REGION: ("name", "code"),
}
_BATCH = 500


def check_parties_fit(stored: CampaignMap, grid: Grid) -> None:
    if lost := [party.name for party in _parties_on(stored) if any(at not in grid for at in _hexes(party))]:
        others = f" and {len(lost) - 5:,} more" if len(lost) > 5 else ""
        raise Refused(f"That would leave {', '.join(lost[:5])}{others} off the map. Move them first.")


def check_parties_keep_ground(stored: CampaignMap, after: HexMap) -> None:
    """Ahead of a change that would leave the map like that."""
    before = true_map(stored)
    _check_not_erased(stored, lambda at: bool(before.terrain_at(at) and not after.terrain_at(at)))


def _check_not_erased(stored: CampaignMap, is_erased: Callable[[Hex], bool]) -> None:
    label = Numbering(stored.numbering).label
    spots = ((party, at) for party in _parties_on(stored) for at in _hexes(party))
    if stranded := [f"{party.name} ({label(at)})" for party, at in spots if is_erased(at)]:
        raise Refused(f"That would erase the ground under {listed(stranded)}. Move them first.")


def _parties_on(stored: CampaignMap) -> list[Party]:
    """Home stands for all the past expeditions that ended on its hex."""
    parties = list(stored.parties.all())
    homes = [party.hex for party in parties if party.is_home]
    return [party for party in parties if not (party.has_returned and party.hex in homes)]


def _hexes(party: Party) -> list[Hex]:
    """A lost party needs ground both where it is and where it believes that it is."""
    return list(dict.fromkeys([true_hex(party), party.hex]))


def check_layout_can_change(stored: CampaignMap) -> None:
    moves = Entry.objects.filter(map=stored, is_rewound=False, kind__in=Entry.PLAYED)
    if moves.exists() or Orders.objects.filter(map=stored).exists():
        raise Refused(
            "That would change the hex layout, and break the routes that parties have travelled or ordered on this"
            " map. Keep its layout, or add a new map."
        )


class StoredWorkbench(Workbench):
    """Once it is saved, `remarks` has whatever the history should say beyond what was asked for."""

    def __init__(self, stored: CampaignMap) -> None:
        super().__init__(Layout(stored.layout), self._read_chunk, self._read_record, self._new_region_code)
        self._stored = stored
        self._tables: dict[RecordKind, Manager[Any]] = {
            RecordKind.PLACE: stored.places,
            RecordKind.LABEL: stored.labels,
            RecordKind.SECRET: stored.secrets,
            RecordKind.REGION: stored.regions,
        }
        self._whole_tables: dict[RecordKind, dict[str, Fields]] = {}
        self.remarks: list[str] = []

    def code_of(self, name: str) -> int:
        """An import can list a name again with another meaning. Then the one that is on the map is meant."""
        terrains = [terrain for terrain in listed_terrains(self._stored) if terrain.name == name]
        if len(set(terrains)) > 1:
            terrains = [terrain for terrain in true_map(self._stored).terrains if terrain.name == name] or terrains
        if not terrains and name not in (known := rules_of(self._stored.campaign).terrains):
            raise Refused(unknown("terrain", name, known))
        return self.code_for(terrains[0] if terrains else MapTerrain(name))

    def code_for(self, terrain: MapTerrain) -> int:
        """A map's list of terrains only grows, so that a number in its history always means what it meant."""
        terrains = listed_terrains(self._stored)
        if terrain in terrains:
            return terrains.index(terrain) + 1
        if len(terrains) == MAX_TERRAINS:
            raise Refused(f"This map has used {MAX_TERRAINS} terrains, which is the most. A duplicate starts afresh.")
        self._stored.terrains.append(to_entry(terrain))
        return len(terrains) + 1

    def load_all(self, table: RecordKind) -> dict[str, Fields]:
        """In one query, for a change that touches many records."""
        if table not in self._whole_tables:
            self._whole_tables[table] = {row.id: _fields_of(table, row) for row in self._tables[table].all()}
        return self._whole_tables[table]

    def take_back(self, change: Change) -> bool:
        for table in self._tables if len(change.records) > _BATCH else ():
            self.load_all(table)
        return super().take_back(change)

    def save(self) -> Change:
        self._drop_unfit_picture()
        change, stored = self.change(), self._stored
        for corner, *_ in change.cells:
            stored.chunks.update_or_create(**corner._asdict(), defaults={"packed": pack_chunk(self.chunks[corner])})
        for table in self._tables:
            records = [record for record in change.records if record.table is table]
            for start in range(0, len(records), _BATCH):
                self._save_records(table, records[start : start + _BATCH])
        if regions := [record for record in change.records if record.table is RecordKind.REGION]:
            check_names_differ(stored)
            follow_renames(stored, regions)
        for name in change.of_map.keys() & _FIELDS[RecordKind.MAP]:
            setattr(stored, name, change.of_map[name])
        if "bounds" in change.of_map:
            check_parties_fit(stored, stored.grid)
        if change.cells:
            _check_not_erased(stored, self.has_erased)
        if "layout" in change.of_map:
            check_layout_can_change(stored)
        if "picture" in change.of_map and store_picture_field(stored, change.of_map["picture"]):
            self.remarks.append("the picture has moved, so it is now for GMs alone")
        if change:
            stored.revision += 1
            stored.save()
        return change

    def _new_region_code(self) -> int:
        """None is used twice, so that a code in the map's history always means what it meant."""
        if self._stored.last_region_code >= MAX_REGIONS:
            raise Refused(f"This map has had {MAX_REGIONS} regions, which is the most. A duplicate starts afresh.")
        self._stored.last_region_code += 1
        return self._stored.last_region_code

    def _drop_unfit_picture(self) -> None:
        about = self.record(RecordKind.MAP, "") or {}
        if about["picture"] and (reason := why_it_cannot_stay(self._stored, about["picture"], about["layout"])):
            self.put(RecordKind.MAP, "", {"picture": None})
            self.remarks.append(reason)

    def _save_records(self, table: RecordKind, records: list[RecordChange]) -> None:
        model = self._tables[table].model
        if model.objects.filter(id__in=[record.id for record in records if record.before is None]).exists():
            raise Refused("That could not be added. Try again.")
        model.objects.filter(id__in=[record.id for record in records if record.after is None]).delete()
        rows = [model(id=record.id, map_id=self._stored.id) for record in records if record.after is not None]
        for row in rows:
            for name, value in (self.record(table, row.id) or {}).items():
                setattr(row, name, value)
        columns = [field.name for field in model._meta.fields if field.name not in ("id", "created", "map")]
        upsert(model, rows, columns)

    def _read_chunk(self, corner: Hex) -> Layer:
        row = self._stored.chunks.filter(**corner._asdict()).first()
        return unpack_chunk(bytes(row.packed) if row else None)

    def _read_record(self, table: RecordKind, record_id: str) -> Fields | None:
        if table in self._whole_tables:
            return self._whole_tables[table].get(record_id)
        if table is RecordKind.MAP:
            return _fields_of(table, self._stored) | {"picture": picture_field(self._stored)}
        row = self._tables[table].filter(id=record_id).first()
        return None if row is None else _fields_of(table, row)


def _fields_of(table: RecordKind, row: Model) -> Fields:
    fields = {name: getattr(row, name) for name in _FIELDS[table]}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in fields.items()}
