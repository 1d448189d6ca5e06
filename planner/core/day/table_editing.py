"""A set of tables with one put in or taken out, and how two sets differ."""

from collections.abc import Mapping
from dataclasses import replace

from planner.core.day.tables import Table, Tables
from planner.core.errors import Refused, quoted
from planner.core.map.hexmap import folded
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import listed


def with_table(tables: Tables, table: Table, in_place_of: str = "") -> Tables:
    """Links to the one that it replaces lead to it."""

    def link(name: str) -> str:
        return f"[[{table.name if folded(name) == folded(in_place_of) else name}]]"

    if not in_place_of:
        return Tables((*tables.tables, table))
    replaced = (table if one.name == in_place_of else one for one in tables.tables)
    return Tables(tuple(replaced if table.name == in_place_of else (one.relinked(link) for one in replaced)))


def without(tables: Tables, name: str) -> Tables:
    if users := [quoted(table.name) for table in tables.tables if folded(name) in map(folded, table.links())]:
        raise Refused(f"{quoted(name)} is rolled from {listed(users)}. Take [[{name}]] out of the rows there first.")
    return Tables(tuple(table for table in tables.tables if table.name != name))


def fitted(usual: Tables, rules: Ruleset) -> Tables:
    """With the terrains under the names that these rules give them."""

    def fit(table: Table) -> Table:
        names = tuple(name for name, terrain in rules.terrains.items() if (terrain.was or name) in table.terrains)
        return replace(table, terrains=names or table.terrains)

    return Tables(tuple(map(fit, usual.tables)))


def with_maps(tables: Tables, maps: Mapping[str, str]) -> Tables:
    """A map goes by its id in a campaign, and by its name in a file."""
    return Tables(tuple(replace(table, map=maps.get(table.map or "")) for table in tables.tables))


def differences(old: Tables, new: Tables) -> list[str]:
    gone = [f"Delete the table {quoted(table.name)}" for table in old.tables if not new.named(table.name)]
    return gone + [
        f"{'Change' if was else 'Add'} the table {quoted(table.name)}"
        for table in new.tables
        if (was := old.named(table.name)) != table
    ]
