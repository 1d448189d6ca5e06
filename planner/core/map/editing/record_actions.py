"""Actions on places, labels and secrets, and on the map as a whole."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from planner.core.errors import Refused, quoted
from planner.core.fields import HexField, Landmark, LengthField, Name, Notes, Record, Whole
from planner.core.map.editing.actions import Action, RecordId, TerrainCodes
from planner.core.map.editing.workbench import TERRAIN, Fields, RecordKind, Workbench
from planner.core.map.hexes import MAX_HEX_NUMBER, Grid, Hex, Numbering
from planner.core.map.hexmap import VOID, Patch

_BLANK: dict[RecordKind, Fields] = {
    RecordKind.PLACE: {
        "name": "",
        "kind": "",
        "notes": "",
        "gm_notes": "",
        "secret": False,
        "rumour": False,
        "landmark": 0,
        "cleared": False,
    },
    RecordKind.LABEL: {"name": ""},
}


class _RecordFields(Record):
    """A label has only a name and a hex."""

    name: Name | None = None
    hex: HexField | None = None
    kind: Annotated[Name, AfterValidator(str.lower)] | None = None
    notes: Notes | None = None
    gm_notes: Notes | None = None
    secret: bool | None = None
    rumour: bool | None = None
    landmark: Landmark | None = None
    cleared: bool | None = None

    def given(self, table: RecordKind) -> Fields:
        fields = {name: value for name, value in self if value is not None and name in [*_BLANK[table], "hex"]}
        return {**fields, "hex": list(self.hex)} if self.hex else fields


class Add(Action):
    do: Literal["add"]
    table: Literal["place", "label"]
    id: RecordId
    fields: _RecordFields

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        table = RecordKind(self.table)
        if self.fields.hex is None or self.fields.hex not in bench.grid:
            raise Refused(f"A {table} must be on the map.")
        if bench.record(table, self.id) is None:
            bench.put(table, self.id, _BLANK[table] | self.fields.given(table))
        return f"Added {_called(table, self.fields.given(table))}"


class Amend(Action):
    """Sets only the fields that are given, and only over the values in `seen`, where that has them."""

    do: Literal["amend"]
    table: Literal["place", "label"]
    id: RecordId
    fields: _RecordFields
    seen: _RecordFields = _RecordFields()

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        table = RecordKind(self.table)
        now, fields, seen = bench.record(table, self.id), self.fields.given(table), self.seen.given(table)
        if now is None:
            raise Refused(f"Someone has deleted that {table}. The history can bring it back.")
        if self.fields.hex and self.fields.hex not in bench.grid:
            raise Refused(f"A {table} must be on the map.")
        for name, value in fields.items():
            if now[name] not in (value, seen.get(name, now[name])):
                raise Refused(f"Someone else has just changed that to {quoted(str(now[name]))}, so yours is not saved.")
        bench.put(table, self.id, fields)
        changed = ", ".join(name.replace("gm_", "GM ") for name in fields)
        return f"Changed {_called(table, now | fields)}: {changed}"


class Delete(Action):
    do: Literal["delete"]
    table: Literal["place", "label", "secret"]
    id: RecordId

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        table = RecordKind(self.table)
        now = bench.record(table, self.id) or {}
        bench.put(table, self.id, None)
        if table is RecordKind.SECRET and now.get("kind") == Patch.GROUND.word:
            return "Made secret ground ordinary"
        return f"Deleted a secret {now.get('kind')}" if table is RecordKind.SECRET else f"Deleted {_called(table, now)}"


class Describe(Action):
    do: Literal["describe"]
    name: Annotated[Name, Field(min_length=1)] | None = None
    size: LengthField | None = None
    numbering: Numbering | None = None

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        given: dict[str, Any] = {key: str(value) for key, value in self if value and key != "do"}
        fitted = {"numbering": self.numbering.fitted(bench.grid.layout).value} if self.numbering else {}
        bench.put(RecordKind.MAP, "", given | fitted)
        return "Set " + ", ".join(f"the {key} to {value}" for key, value in given.items())


class Resize(Action):
    """Each side grows by so many hexes, or is cropped if that is negative. New hexes that are void get `terrain`."""

    do: Literal["resize"]
    north: Whole = 0
    south: Whole = 0
    west: Whole = 0
    east: Whole = 0
    terrain: Name | None = None

    def resized(self, old: Grid) -> Grid:
        columns, rows = old.columns + self.west + self.east, old.rows + self.north + self.south
        if columns < 1 or rows < 1:
            raise Refused("That would crop the whole map away.")
        grid = Grid(old.layout, Hex(old.origin.column - self.west, old.origin.row - self.north), columns, rows)
        if max(map(abs, (*grid.origin, *grid.last))) > MAX_HEX_NUMBER:
            raise Refused(f"A hex's number must be within {MAX_HEX_NUMBER:,} of 0.")
        return grid

    def work(self, bench: Workbench, code_of: TerrainCodes) -> str:
        old, code = bench.grid, VOID if self.terrain is None else code_of(self.terrain)
        new = self.resized(old)
        bench.put(RecordKind.MAP, "", {"bounds": [*new.origin, new.columns, new.rows]})
        (left, top), (right, bottom) = new.origin, new.last
        strips = [
            (new.origin, Hex(right, min(old.origin.row - 1, bottom))),
            (Hex(left, max(old.last.row + 1, top)), new.last),
            (new.origin, Hex(min(old.origin.column - 1, right), bottom)),
            (Hex(max(old.last.column + 1, left), top), new.last),
        ]
        for first, last in strips:
            if first.column <= last.column and first.row <= last.row:
                for piece in bench.pieces_of(TERRAIN, first, last):
                    piece[piece == VOID] = code
        return f"Changed the size from {old.columns} × {old.rows} to {new.columns} × {new.rows}"


def _called(table: RecordKind, fields: Fields) -> str:
    if name := fields.get("name"):
        return f"the {table} {quoted(name)}"
    return "a hex’s notes" if table is RecordKind.PLACE and not fields.get("kind") else f"a {table}"
