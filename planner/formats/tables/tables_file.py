"""The `tables` of a ruleset file. See docs/formats.md."""

import json
import re
from typing import Annotated, Any

from pydantic import BaseModel, Field, PlainValidator

from planner.core.day.settings import Season
from planner.core.day.table_checks import MAX_PLACES, MAX_ROWS, MAX_TABLES, check_table, check_tables
from planner.core.day.tables import Effect, Table, TableRow, Tables, Use
from planner.core.fields import HexField, Name, Notes, Record, Whole
from planner.formats.json_file import JsonFile

_RANGE = re.compile(r"(-?\d{1,6})(?: ?(?:-|–|to) ?(-?\d{1,6}))?")
_LISTS = ("seasons", "hexes", "regions", "ways", "terrains")


def _range(value: object) -> tuple[int, int]:
    if not (match := _RANGE.fullmatch(str(value))):
        raise ValueError('Write a number, or a range such as "2-5".')
    return int(match[1]), int(match[2] or match[1])


class _Row(Record):
    roll: Annotated[tuple[int, int], PlainValidator(_range)]
    text: Notes
    speed: Whole = 100
    hours: Whole = 0
    sight: Whole | None = None


class _Table(Record):
    name: Name
    dice: Name
    use: Use = Use.OTHER
    seasons: tuple[Season, ...] = Field((), fail_fast=True)
    map: Name | None = None
    hexes: tuple[HexField, ...] = Field((), max_length=MAX_PLACES)
    regions: tuple[Name, ...] = Field((), max_length=MAX_PLACES)
    ways: tuple[Name, ...] = Field((), max_length=MAX_PLACES)
    terrains: tuple[Name, ...] = Field((), max_length=MAX_PLACES)
    rows: list[_Row] = Field(max_length=MAX_ROWS, fail_fast=True)

    def as_table(self) -> Table:
        rows = (TableRow(*row.roll, row.text, Effect(row.speed, row.hours, row.sight)) for row in self.rows)
        return Table(rows=tuple(rows), **{key: value for key, value in self if key != "rows"})


class _File(BaseModel):
    tables: list[_Table] = Field(max_length=MAX_TABLES, fail_fast=True)


def read(source: JsonFile) -> Tables:
    """In a file, a table's map goes by its name."""
    tables = Tables(tuple(table.as_table() for table in source.read(_File).tables))
    for index, table in enumerate(tables.tables):
        with source.at("tables", index):
            check_table(table)
    with source.at("tables"):
        check_tables(tables)
    return tables


def write(tables: Tables) -> str:
    """The list, laid out to stand under a key at the top of a file. A row is a line."""
    return "[" + ",".join(map(_laid_out, tables.tables)) + "\n ]"


def _laid_out(table: Table) -> str:
    head = {key: value for key in ("name", "dice", "use", "map", *_LISTS) if (value := getattr(table, key))}
    rows = ",".join(f"\n   {_json(_entry(row))}" for row in table.rows)
    return f'\n  {_json(head)[:-1]}, "rows": [{rows}\n  ]}}'


def _entry(row: TableRow) -> dict[str, Any]:
    roll = row.low if row.low == row.high else row.range.replace("–", "-")
    return {"roll": roll, "text": row.text, **row.effect.changes()}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
