"""What makes a set of tables fit to roll on, and the limits that keep a roll quick."""

from itertools import pairwise
from typing import NamedTuple

from planner.core.day.dice import dice
from planner.core.day.tables import DICE_IN_TEXT, LINK, MAX_SPEED, Table, TableRow, Tables, Use
from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexmap import Way, folded
from planner.core.text.figures import listed
from planner.core.text.names import checked_name

MAX_TABLES, MAX_ROWS, MAX_ROWS_IN_ALL = 200, 1000, 5000
MAX_TEXT, MAX_TEXT_IN_ALL, MAX_DICE_TEXT = 2000, 500_000, 100
MAX_DEPTH, MAX_ROLLS, MAX_RESULT = 8, 100, 10_000
MAX_HOURS, MAX_SIGHT, MAX_PLACES = 24, 20, 1000
WAYS = (*(way.word for way in Way), "river")


def check_tables(tables: Tables) -> None:
    if len(tables.tables) > MAX_TABLES:
        raise Refused(f"That makes {len(tables.tables):,} tables. The most is {MAX_TABLES}.")
    rows = [row for table in tables.tables for row in table.rows]
    if len(rows) > MAX_ROWS_IN_ALL:
        raise Refused(f"That makes {len(rows):,} rows in all the tables together. The most is {MAX_ROWS_IN_ALL:,}.")
    if sum(len(row.text) for row in rows) > MAX_TEXT_IN_ALL:
        raise Refused(f"That makes more than {MAX_TEXT_IN_ALL:,} letters in all the tables together.")
    for table in tables.tables:
        if tables.named(table.name) is not table:
            raise Refused(f"Two tables are called {quoted(table.name)}. Give one of them another name.")
        check_table(table)
    sizes: dict[str, _Size] = {}
    for table in tables.tables:
        _size(table, tables, (), sizes)


def check_table(table: Table) -> None:
    """All but its links."""
    if checked_name(table.name) != table.name or {"[", "]"} & set(table.name):
        raise Refused(f"{quoted(table.name)} cannot name a table. Use one line, with no square brackets.")
    try:
        _check_where(table)
        _check_rows(table)
    except Refused as refusal:
        raise Refused(f"In {quoted(table.name)}: {refusal}") from None


def _check_where(table: Table) -> None:
    if table.use is Use.WEATHER and (table.hexes or table.ways or table.terrains):
        raise Refused("Weather goes by season and region only, not by hex, way or terrain.")
    if max(map(len, table.conditions)) > MAX_PLACES:
        raise Refused(f"A table lists {MAX_PLACES:,} hexes, regions or terrains at most. For more, paint a region.")
    for way in table.ways:
        if way not in WAYS:
            raise Refused(unknown("way", way, WAYS))


def _check_rows(table: Table) -> None:
    if not 0 < len(table.rows) <= MAX_ROWS:
        raise Refused(f"There are {len(table.rows):,} rows. A table has 1 to {MAX_ROWS:,}.")
    if len(table.dice) > MAX_DICE_TEXT:
        raise Refused(f"The dice are written in more than {MAX_DICE_TEXT} letters.")
    totals = dice(table.dice).totals()
    for row in table.rows:
        _check_row(row)
    rows = sorted(table.rows, key=lambda row: row.low)
    for row, following in pairwise(rows):
        if following.low <= row.high:
            raise Refused(f"Row {_named(row)} and row {_named(following)} overlap: both have {following.low}.")
    left = set(totals)
    for row in rows:
        if not (its_own := left.intersection(range(max(row.low, totals[0]), min(row.high, totals[-1]) + 1))):
            raise Refused(f"Row {_named(row)} can never come up on {table.dice}. Change the dice, or the row.")
        left -= its_own
    if left:
        before = [row for row in rows if row.high < min(left)]
        where = f"after row {_named(before[-1])}" if before else f"before row {_named(rows[0])}"
        raise Refused(f"There is a gap {where}: {table.dice} can give {listed(sorted(left))}, which no row has.")


def _check_row(row: TableRow) -> None:
    if row.low > row.high:
        raise Refused(f"Row {_named(row)} runs backwards. Put the lower number first.")
    if not row.text.strip():
        raise Refused(f"Row {row.range} has no text.")
    if len(row.text) > MAX_TEXT:
        raise Refused(f"Row {_named(row)} has {len(row.text):,} letters. The most is {MAX_TEXT:,}.")
    effect = row.effect
    for name, value, most in (
        ("speed", effect.speed, MAX_SPEED),
        ("hours", effect.hours, MAX_HOURS),
        ("sight", effect.sight or 0, MAX_SIGHT),
    ):
        if not 0 <= value <= most:
            raise Refused(f"Row {_named(row)} has {value:,} for {name}. That must be from 0 to {most}.")


def _named(row: TableRow) -> str:
    return f"{row.range} ({quoted(row.text if len(row.text) <= 30 else row.text[:30].rstrip() + '…')})"


class _Size(NamedTuple):
    """The most that one roll on a table can come to."""

    depth: int
    rolls: int
    letters: int


def _size(table: Table, tables: Tables, trail: tuple[tuple[Table, TableRow], ...], known: dict[str, _Size]) -> _Size:
    """`trail` has the rows that led here."""
    key, most = folded(table.name), _Size(0, 0, 0)
    if key in known:
        return known[key]
    for start, (earlier, _) in enumerate(trail):
        if earlier is table:
            circle = ", which leads to ".join(f"row {row.range} of {quoted(one.name)}" for one, row in trail[start:])
            raise Refused(f"Tables go round in a circle: {circle} leads back to {quoted(table.name)}.")
    for row in table.rows:
        linked = filter(None, map(tables.named, LINK.findall(row.text)))
        inner = [_size(other, tables, (*trail, (table, row)), known) for other in linked]
        size = _Size(
            1 + max((one.depth for one in inner), default=0),
            1 + len(DICE_IN_TEXT.findall(row.text)) + sum(one.rolls for one in inner),
            len(row.text) + sum(one.letters for one in inner),
        )
        for value, limit, what in zip(size, (MAX_DEPTH, MAX_ROLLS, MAX_RESULT), _TOO_MUCH, strict=True):
            if value > limit:
                raise Refused(f"In {quoted(table.name)}: Row {_named(row)} can lead to more than {limit:,} {what}.")
        most = _Size(*map(max, most, size))
    known[key] = most
    return most


_TOO_MUCH = ("tables, one inside another", "rolls", "letters of text")
