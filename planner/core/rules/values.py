"""A ruleset as single values, each at a path and written as one would type it. Edits and comparisons work on these."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import lru_cache, reduce
from operator import getitem
from typing import Any

from pydantic import ValidationError

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import MAX_NAME, Record
from planner.core.map.hexmap import MapTerrain
from planner.core.map.lengths import Measure
from planner.core.rules.composing import ruleset_class
from planner.core.rules.layout import RulesLayout
from planner.core.rules.parts import GLYPHS, WAYS, Kind, Words
from planner.core.rules.ruleset import Ruleset, layout_of
from planner.core.text.figures import plain_number
from planner.core.text.validation import broken_rule

Path = tuple[str, ...]
Data = dict[str, Any]

YES, NO = "yes", "no"
_SET_APART = {"format", "version", "system", "mechanics", "credit", "book", "figures", "sample"}
_SET_APART |= {
    "about",
    "answers",
    "has_turns",
    "load_decimals",
    "fixed_columns",
    "costs",
    "equipment",
    "day",
    "chances",
}


@lru_cache(maxsize=8)
def values(rules: Ruleset) -> Mapping[Path, str]:
    found = {path: leaf for key, value in rules if key not in _SET_APART for path, leaf in _leaves((key,), value)}
    columns = rules.columns
    for name in rules.terrains:
        found |= {("costs", name, column): rules.costs.get(name, {}).get(column) or None for column in columns}
    for name, chances in _chances(rules).items():
        found |= {("chances", name, field): chances[field] for field in rules.layout.tables["chances"].columns}
    found |= {("day", field): value for field, value in rules.day if f"day.{field}" in rules.layout.groups["day"]}
    for item in rules.equipment:
        found[("equipment", item.name, "load")] = f"{item.load.normalize():f}"
        found[("equipment", item.name, "supply")] = item.supply
        found[("equipment", item.name, "price")] = item.price
    return {path: _typed(value) for path, value in found.items()}


def _chances(rules: Ruleset) -> dict[str, Data]:
    return {name: rules.chances_on(MapTerrain(name)).model_dump() for name in rules.terrains}


def _leaves(path: Path, value: object) -> Iterator[tuple[Path, object]]:
    parts: dict[str, object]
    if isinstance(value, Record):
        parts = {key: part for key, part in value if key != "was" and part is not None}
        if isinstance(value, Kind):
            del parts["ways"]
            parts |= {way: way in value.ways for way in WAYS}
    elif isinstance(value, tuple):
        parts = {str(number): part for number, part in enumerate(value)}
    elif isinstance(value, dict):
        parts = value
    else:
        yield path, value
        return
    for key, part in parts.items():
        yield from _leaves((*path, key), part)


def _typed(value: object) -> str:
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    return (YES if value else NO) if isinstance(value, bool) else "" if value is None else str(value)


def label(words: RulesLayout, path: Path) -> str:
    match path:
        case ("costs", terrain, column):
            return words.cost.format(terrain=terrain, column=column)
        case (key, _, _) if key in words.list_labels:
            return words.list_labels[key](path)
        case (_, name, field, *more):
            return f"{words.fields.get('.'.join([field, *more])) or field.capitalize()} of {name}"
    single = words.singles.get(".".join(path))
    return single.label if single else " ".join(path)


def in_words(path: Path, text: str) -> str:
    return text or ("impassable" if path[0] == "costs" else "none")


def origin(rules: Ruleset, path: Path) -> Path:
    """The path that a value has in the built-in game, whatever has been renamed since."""

    def first_name(table: Mapping[str, Any], name: str) -> str:
        return (name in table and table[name].was) or name

    match path:
        case ("costs", terrain, column):
            first_column = column if rules.fixed_columns else first_name(rules.kinds, column)
            return "costs", first_name(rules.terrains, terrain), first_column
        case ("chances", terrain, field):
            return "chances", first_name(rules.terrains, terrain), field
        case ("terrains" | "kinds" as table, name, *field):
            return table, first_name(getattr(rules, table), name), *field
    return path


def as_data(rules: Ruleset) -> Data:
    """As in a ruleset file, except that equipment is a table by name."""
    lengths = {key: str(value) for key, value in rules if isinstance(value, Measure)}
    data = rules.model_dump(mode="json", exclude={*lengths, "equipment"}, exclude_none=True)
    equipment = {
        item.name: {"load": float(item.load), "supply": item.supply, "price": item.price} for item in rules.equipment
    }
    costs = {name: data["costs"].get(name, {}) for name in rules.terrains}
    return data | lengths | {"equipment": equipment, "costs": costs, "chances": _chances(rules)}


def as_file(data: Data) -> Data:
    def without_empty(row: Data, key: str) -> Data:
        return {name: value for name, value in row.items() if value or name != key}

    equipment = [{"name": name, **without_empty(item, "price")} for name, item in data["equipment"].items()]
    terrains = {name: without_empty(row, "description") for name, row in data["terrains"].items()}
    return data | {"equipment": equipment, "terrains": terrains}


def _layout(data: Data) -> RulesLayout:
    return layout_of(ruleset_class(data["mechanics"]), Words.model_construct(**data["words"]))


def checked(data: Data) -> Ruleset:
    """The costs of a column that is no kind's any more are dropped."""
    game = ruleset_class(data["mechanics"])
    columns = data["fixed_columns"] or {*data["kinds"], *(kind["column"] for kind in data["kinds"].values())}
    costs = {name: {key: mp for key, mp in row.items() if key in columns} for name, row in data["costs"].items()}
    try:
        rules = game.model_validate(as_file(data | {"costs": costs}))
    except ValidationError as error:
        raise _refusal(data, error) from None
    rules.check_kinds_can_go()
    return rules


def _refusal(data: Data, error: ValidationError) -> Refused:
    fault = error.errors()[0]
    path = tuple(map(str, fault["loc"])) or ("",)
    if path[0] == "equipment":
        path = (path[0], list(data["equipment"])[int(path[1])], *path[2:])
    hint = " Leave it empty for impassable." if path[0] == "costs" else ""
    return Refused(broken_rule(fault, label(_layout(data), path)) + hint)


def with_value(rules: Ruleset, path: Path, text: str) -> Ruleset:
    data = as_data(rules)
    put(data, path, text)
    rename_unit(data, _unit(rules, path, values(rules).get(path, "")), _unit(rules, path, text)[:MAX_NAME])
    return checked(data)


def _unit(rules: Ruleset, path: Path, text: str) -> str:
    """How a sheet would name the unit that a value stands for, if it is one."""
    if path == ("words", "load_unit"):
        return text
    return rules.layout.choices.get(path[-1], {}).get(text, "").lower()


def rename_unit(data: Data, old: str, new: str) -> None:
    for stat in data["figures"]:
        if old and stat["unit"] == old:
            stat["unit"] = new


def put(data: Data, path: Path, text: str) -> None:
    match path:
        case ("costs", terrain, column) if not text:
            data["costs"][terrain].pop(column, None)
        case ("kinds", name, way) if way in WAYS:
            used = data["kinds"][name]["ways"]
            data["kinds"][name]["ways"] = [one for one in WAYS if (text == YES if one == way else one in used)]
        case ("kinds", name, "column") if not data["fixed_columns"]:
            _set_column(data, name, text)
        case ("terrains", _, "glyph") if text not in GLYPHS:
            raise Refused(unknown("glyph", text, GLYPHS))
        case ("costs", terrain, column):
            data["costs"][terrain][column] = text.removesuffix(_layout(data).cost_unit)
        case (*_, field) if _layout(data).widgets.get(field) == "decimal":
            reduce(getitem, path[:-1], data)[field] = plain_number(text, label(_layout(data), path))
        case ("rest_every",):
            data["rest_every"] = text or None
        case _:
            holder = reduce(lambda part, key: part[_index(part, key)], path[:-1], data)
            holder[_index(holder, path[-1])] = text


def _index(holder: Any, key: str) -> Any:
    return int(key) if isinstance(holder, list) else key


def _set_column(data: Data, name: str, column: str) -> None:
    """A new column begins as a copy of the one that the kind paid by."""
    kind, rows = data["kinds"][name], data["costs"].values()
    if all(other["column"] != column for other in data["kinds"].values()) and not any(column in row for row in rows):
        if column != name:
            raise Refused(f"There is no cost column {quoted(column)} any more.")
        for row in rows:
            if kind["column"] in row:
                row[column] = row[kind["column"]]
    kind["column"] = column
