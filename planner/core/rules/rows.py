"""Adding, renaming and removing the rows of a ruleset's tables, and saying how two rulesets differ."""

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field

from planner.core.day.tables import Tables
from planner.core.errors import Refused, quoted
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import Data, Path, as_data, checked, in_words, label, put, values
from planner.core.text.figures import counted
from planner.core.text.names import checked_name

TABLES = ("terrains", "kinds", "equipment")
_BY_TERRAIN = ("costs", "chances")
_WHOLES = {"figures": "the figures on a sheet", "credit": "the credit", "load_decimals": "the decimals of a load"}


@dataclass(frozen=True)
class Amendment:
    """New rules and, by table, the name that takes over from each old one. "columns" counts as a table.

    `words` say what it is, where its differences from the old rules would not.
    """

    rules: Ruleset
    successors: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    words: str = ""
    # The tables to roll on, if they change too.
    tables: Tables | None = None
    renamed_tables: Mapping[str, str] = field(default_factory=dict)

    def successor(self, table: str, name: str) -> str:
        return self.successors.get(table, {}).get(name, name)

    def renamed_terrains(self, before: Ruleset) -> dict[str, str]:
        """Not those that give way to another that was there already."""
        return {old: new for old, new in self.successors.get("terrains", {}).items() if new not in before.terrains}

    def opposite(self, before: Ruleset) -> "Amendment":
        """Back to `before`. A name that this brought in gives way to the one that it took over from."""
        kept = {table: names_in(before, table) for table in TABLES} | {"columns": list(before.columns)}
        successors = {
            table: {new: old for old, new in pairs.items() if new not in kept[table]}
            for table, pairs in self.successors.items()
        }
        return Amendment(before, successors)


def folded(name: str) -> str:
    """Names that differ only in letter case or hyphens are one name."""
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").replace("’", "'").split())


def noun(rules: Ruleset, table: str) -> str:
    return {"kinds": f"{rules.words.race_in_full} or {rules.words.mount}", "equipment": "item"}.get(table, "terrain")


def names_in(rules: Ruleset, table: str) -> list[str]:
    return [item.name for item in rules.equipment] if table == "equipment" else list(getattr(rules, table))


def models(rules: Ruleset, game: Ruleset, table: str) -> list[str]:
    """What a new row may begin as: one of the table's, or a built-in kind, so that a last vehicle can come back."""
    lost = game.kinds if table == "kinds" and rules.fixed_columns and type(rules) is type(game) else ()
    return list(dict.fromkeys([*names_in(rules, table), *lost]))


def add(rules: Ruleset, game: Ruleset, table: str, name: str, like: str, has_own_column: bool = False) -> Amendment:
    """For equipment, `like` is the load."""
    data = as_data(rules)
    name = _free_name(data, table, name)
    if table == "equipment":
        data[table][name] = {}
        put(data, (table, name, "load"), like or "0")
    elif like not in data[table] and like in models(rules, game, table):
        data[table][name] = as_data(game)[table][like]
    else:
        copy_row(data, table, name, like)
    if table == "kinds" and has_own_column:
        put(data, (table, name, "column"), name)
    return Amendment(checked(data))


def copy_row(data: Data, table: str, name: str, like: str) -> None:
    data[table][name] = deepcopy(_row(data, table, like)) | {"was": None}
    if table == "terrains":
        data[table][name]["description"] = ""
        for figures in _BY_TERRAIN:
            data[figures][name] = dict(data[figures][like])


def rename(rules: Ruleset, game: Ruleset, table: str, old: str, new: str) -> Amendment:
    data = as_data(rules)
    row, new = _row(data, table, old), _free_name(data, table, new, besides=old)
    data[table], successors = _renamed(data[table], old, new), {table: {old: new}}
    if table != "equipment":
        was = row.get("was") or (old if old in getattr(game, table) else None)
        row["was"] = None if was == new else was
    if table == "terrains":
        data |= {figures: _renamed(data[figures], old, new) for figures in _BY_TERRAIN}
        data["unexplored_like"] = new if rules.unexplored_like == old else rules.unexplored_like
    if table == "kinds" and not rules.fixed_columns and new not in rules.columns:
        successors["columns"] = {old: new}
        data["costs"] = {terrain: _renamed(costs, old, new) for terrain, costs in data["costs"].items()}
        for kind in data["kinds"].values():
            kind["column"] = new if kind["column"] == old else kind["column"]
    return Amendment(checked(data), successors, f"Rename the {noun(rules, table)} {quoted(old)} to {quoted(new)}")


def remove(rules: Ruleset, table: str, name: str, replacement: str) -> Amendment:
    data = as_data(rules)
    _row(data, table, name)
    del data[table][name]
    if table == "terrains":
        for figures in _BY_TERRAIN:
            del data[figures][name]
        if rules.unexplored_like == name:
            if not replacement:
                raise Refused(f"{quoted(name)} is the guess for unexplored ground. Choose what replaces it.")
            data["unexplored_like"] = replacement
    words = f"Remove the {noun(rules, table)} {quoted(name)}"
    if replacement:
        return Amendment(
            checked(data), {table: {name: replacement}}, f"{words}, with {quoted(replacement)} in its place"
        )
    return Amendment(checked(data), words=words)


def differences(old: Ruleset, new: Ruleset) -> list[str]:
    """A line for each row that comes or goes, and for each value that changes."""
    before, after, lines = values(old), values(new), []
    for table in TABLES:
        kept = set(names_in(new, table))
        lines += [f"Remove the {noun(old, table)} {quoted(name)}" for name in names_in(old, table) if name not in kept]
    if old.mechanics != new.mechanics:
        lines.append(f"Mechanics: {', '.join(old.mechanics)} → {', '.join(new.mechanics)}")
    was = old.lists_in_words()
    lines += [
        f"{title}: {was.get(title, 'none')} → {now}"
        for title, now in new.lists_in_words().items()
        if now != was.get(title)
    ]
    added: dict[str, list[str]] = {}
    for path, text in after.items():
        if path[0] in new.layout.list_labels or before.get(path) == text:
            continue
        shown = in_words(path, text)
        if path in before:
            lines.append(f"{label(new.layout, path)}: {in_words(path, before[path])} → {shown}")
        elif path[0] == "chances" and path[1] not in old.terrains:
            if text != "0":
                added.setdefault(f"terrain {quoted(path[1])}", []).append(f"{_field(new, path)} {shown}")
        elif path[0] not in ("costs", *TABLES) or (path[0] in TABLES and path[1] in names_in(old, path[0])):
            lines.append(f"{label(new.layout, path)}: {shown}")
        elif path[0] == "costs" and path[1] in old.terrains:
            added.setdefault(f"cost column {quoted(path[2])}", []).append(f"{path[1]} {shown}")
        elif text or path[0] == "costs":
            row = f"{noun(new, path[0])} {quoted(path[1])}"
            added.setdefault(row, []).append(f"{_field(new, path)} {shown}")
    lines += [f"Change {words}" for key, words in _WHOLES.items() if getattr(old, key) != getattr(new, key)]
    lines += [f"Remove the cost column {quoted(name)}" for name in old.fixed_columns if name not in new.columns]
    return [*(f"Add the {row}: {', '.join(parts)}" for row, parts in added.items()), *lines]


def summary(lines: list[str]) -> str:
    """The first of some `differences`, less the values of a new row, and how many more there are."""
    first, *others = lines or ["Change the order of the rows, or their marks"]
    first = re.sub(r"^(Add the .*?”): .*", r"\1", first)
    return f"{first}, and {counted(len(others), 'more change')}" if others else first


def _field(rules: Ruleset, path: Path) -> str:
    return label(rules.layout, path).partition(" of ")[0].lower() if path[3:] else path[2].replace("_", " ")


def _row(data: Data, table: str, name: str) -> Data:
    if name not in data[table]:
        raise Refused(f"The rules have no {quoted(name)} any more. Reload the page.")
    row: Data = data[table][name]
    return row


def _free_name(data: Data, table: str, name: str, besides: str = "") -> str:
    name = checked_name(name)
    for other in data[table]:
        if other != besides and folded(other) == folded(name):
            raise Refused(f"The rules already have {quoted(other)}. Choose another name.")
    return name


def _renamed(table: Data, old: str, new: str) -> Data:
    return {new if name == old else name: row for name, row in table.items()}
