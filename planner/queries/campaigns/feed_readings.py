"""The queries that an answer of the change feed was made from. While they give the same rows, so would it.

Asking them again takes a small part of the time that the ORM took to write them, and pages that ask the same share it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from django.db import connection

from planner.queries.marks import digest

# For each query, with its parameters, a digest of its rows.
Readings = dict[tuple[str, tuple[object, ...]], str]
# A campaign's `last_writes`.
Marks = dict[str, str]

_TABLE = re.compile(r'(?:FROM|JOIN) "(\w+)"')
# A `Watch` has its own ways to tell whether these tables and columns have changed in a way that matters.
_WATCHED_TABLES = re.compile(r'SELECT (?:DISTINCT )?"(?:django_session|planner_user|planner_map\w+)"')
_WATCHED_COLUMNS = re.compile(r'"planner_campaign"\."last_write\w*"|"planner_campaignmap"\."(?:revision|terrains)"')


@contextmanager
def reading() -> Iterator[Readings]:
    """Each is taken just before the query itself, so that a write between the two shows as a change."""
    readings: Readings = {}

    def note(execute: Callable[..., object], sql: str, params: Sequence[object], many: bool, context: Any) -> object:
        if (query := _to_ask_again(sql)) and (key := (query, tuple(params))) not in readings:
            execute(query, params, many, context)
            readings[key] = digest(context["cursor"].fetchall())
        return execute(sql, params, many, context)

    with connection.execute_wrapper(note):
        yield readings


def are_the_same(readings: Readings, then: Marks, now: Marks) -> bool:
    """Only a query of a table that has been written to since is asked again."""
    written = {table for table in then.keys() | now.keys() if then.get(table) != now.get(table)}
    return all(
        _read_after(tuple(map(now.get, _tables_in(sql))), sql, params) == rows
        for (sql, params), rows in readings.items()
        if not written.isdisjoint(_tables_in(sql))
    )


@lru_cache(maxsize=1000)
def _tables_in(sql: str) -> tuple[str, ...]:
    return tuple(sorted(set(_TABLE.findall(sql))))


@lru_cache(maxsize=1000)
def _to_ask_again(sql: str) -> str:
    """Kept, so that all pages hold one copy of its text."""
    is_read = sql.startswith("SELECT") and not _WATCHED_TABLES.match(sql)
    return _WATCHED_COLUMNS.sub("NULL", sql) if is_read else ""


@lru_cache(maxsize=10_000)
def _read_after(marks: object, sql: str, params: tuple[Any, ...]) -> str:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return digest(cursor.fetchall())
