"""Adding, renaming and removing the rows of a ruleset's tables, and saying how two rulesets differ."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from planner.core.errors import Refused, quoted
from planner.core.names import checked_name
from planner.core.rules.arcadia import ArcadiaRules
from planner.core.rules.values import Data, as_data, checked, in_words, label, put, values

NOUNS = {"terrains": "terrain", "kinds": "race or mount", "equipment": "item"}


@dataclass(frozen=True)
class Amendment:
    """New rules and, by table, the name that takes over from each old one. "columns" counts as a table."""

    rules: ArcadiaRules
    successors: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def successor(self, table: str, name: str) -> str:
        return self.successors.get(table, {}).get(name, name)


def folded(name: str) -> str:
    """Names that differ only in letter case or hyphens are one name."""
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").replace("’", "'").split())


def names_in(rules: ArcadiaRules, table: str) -> list[str]:
    return [item.name for item in rules.equipment] if table == "equipment" else list(getattr(rules, table))


def add(rules: ArcadiaRules, table: str, name: str, like: str, has_own_column: bool = False) -> Amendment:
    """For equipment, `like` is the load."""
    data = as_data(rules)
    name = _free_name(data, table, name)
    if table == "equipment":
        data[table][name] = {}
        put(data, (table, name, "load"), like)
    else:
        copy_row(data, table, name, like)
    if table == "kinds" and has_own_column:
        put(data, (table, name, "column"), name)
    return Amendment(checked(data))


def copy_row(data: Data, table: str, name: str, like: str) -> None:
    data[table][name] = deepcopy(_row(data, table, like)) | {"was": None}
    if table == "terrains":
        data["costs"][name] = dict(data["costs"][like])


def rename(rules: ArcadiaRules, game: ArcadiaRules, table: str, old: str, new: str) -> Amendment:
    data = as_data(rules)
    row, new = _row(data, table, old), _free_name(data, table, new, besides=old)
    data[table], successors = _renamed(data[table], old, new), {table: {old: new}}
    if table != "equipment":
        was = row.get("was") or (old if old in getattr(game, table) else None)
        row["was"] = None if was == new else was
    if table == "terrains":
        data["costs"] = _renamed(data["costs"], old, new)
        data["unexplored_like"] = new if rules.unexplored_like == old else rules.unexplored_like
    if table == "kinds" and new not in rules.columns:
        successors["columns"] = {old: new}
        data["costs"] = {terrain: _renamed(costs, old, new) for terrain, costs in data["costs"].items()}
        for kind in data["kinds"].values():
            kind["column"] = new if kind["column"] == old else kind["column"]
    return Amendment(checked(data), successors)


def remove(rules: ArcadiaRules, table: str, name: str, replacement: str) -> Amendment:
    data = as_data(rules)
    _row(data, table, name)
    del data[table][name]
    if table == "terrains":
        del data["costs"][name]
        if rules.unexplored_like == name:
            if not replacement:
                raise Refused(f"{quoted(name)} is the guess for unexplored ground. Choose what replaces it.")
            data["unexplored_like"] = replacement
    return Amendment(checked(data), {table: {name: replacement}} if replacement else {})


def with_curve(rules: ArcadiaRules, points: list[Any]) -> Amendment:
    if not points:
        raise Refused("The curve needs at least one point.")
    return Amendment(checked(as_data(rules) | {"burden_curve": points}))


def with_point(rules: ArcadiaRules, burden: str, percent: str) -> Amendment:
    (point,) = with_curve(rules, [(burden, percent)]).rules.burden_curve
    return with_curve(rules, sorted((dict(rules.burden_curve) | dict([point])).items()))


def differences(old: ArcadiaRules, new: ArcadiaRules) -> list[str]:
    """A line for each row that comes or goes, and for each value that changes."""
    before, after, lines = values(old), values(new), []
    for table, noun in NOUNS.items():
        kept = set(names_in(new, table))
        lines += [f"Remove the {noun} {quoted(name)}" for name in names_in(old, table) if name not in kept]
    if old.burden_curve != new.burden_curve:
        curves = ("; ".join(f"{mp}% MP at {at}%" for at, mp in rules.burden_curve) for rules in (old, new))
        lines.append(f"Burden curve: {' → '.join(curves)}")
    added: dict[str, list[str]] = {}
    for path, text in after.items():
        if path[0] == "burden_curve" or before.get(path) == text:
            continue
        shown = in_words(path, text)
        if path in before:
            lines.append(f"{label(path)}: {in_words(path, before[path])} → {shown}")
        elif path[0] == "costs" and path[1] in old.terrains:
            added.setdefault(f"cost column {quoted(path[2])}", []).append(f"{path[1]} {shown}")
        elif text or path[0] == "costs":
            row = f"{NOUNS.get(path[0], 'terrain')} {quoted(path[1])}"
            added.setdefault(row, []).append(f"{path[2].replace('_', ' ')} {shown}")
    return [*(f"Add the {row}: {', '.join(parts)}" for row, parts in added.items()), *lines]


def _row(data: Data, table: str, name: str) -> Data:
    if name not in data[table]:
        raise Refused(f"There is no {NOUNS[table]} {quoted(name)} any more. Reload the page.")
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
