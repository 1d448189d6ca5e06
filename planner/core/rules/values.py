"""A ruleset as single values, each at a path and written as one would type it. Edits and comparisons work on these."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, get_args

from pydantic import ValidationError

from planner.core.errors import Refused, quoted, unknown
from planner.core.lengths import Length
from planner.core.rules.arcadia import ArcadiaRules
from planner.core.rules.parts import GLYPHS, WayName
from planner.core.validation import broken_rule

Path = tuple[str, ...]
Data = dict[str, Any]

WAYS: tuple[str, ...] = get_args(WayName)
YES, NO = "yes", "no"
_SINGLES = {
    "name": "The name of the rules",
    "leftover": "Leftover MP",
    "turn_days": "Days in a turn",
    "rest_every": "Days of travel before a rest",
    "hex_size": "Hex size that costs are for",
    "unexplored_like": "Guess for unexplored ground",
    "crossing_mp": "MP for a crossing",
    "ferry_range": "A ferry’s range in a day",
    "ship_range": "A ship’s range in a day",
    "canoe_range": "A canoe’s range in a day, on calm water",
    "downstream_range": "A canoe’s range in a day, downstream",
    "upstream_range": "A canoe’s range in a day, upstream",
}
_FIELDS = {"base_mp": "Base MP", "base_enc": "Base ENC", "at_most": "Top cost", "column": "Cost column", "load": "ENC"}
_FIELDS |= {"water": "Water mark"} | {way: f"{way.capitalize()} use" for way in WAYS}


@lru_cache(maxsize=8)
def values(rules: ArcadiaRules) -> Mapping[Path, str]:
    found: dict[Path, Any] = {(key,): getattr(rules, key) for key in _SINGLES}
    for way, cost in rules.ways:
        found |= {("ways", way, key): value for key, value in cost}
    for number, (burden, percent) in enumerate(rules.burden_curve):
        found |= {("burden_curve", str(number), "0"): burden, ("burden_curve", str(number), "1"): percent}
    for name, kind in rules.kinds.items():
        found |= {("kinds", name, key): value for key, value in kind if key not in ("ways", "was")}
        found |= {("kinds", name, way): way in kind.ways for way in WAYS}
    columns = rules.columns
    for name, terrain in rules.terrains.items():
        found |= {("terrains", name, key): value for key, value in terrain if key != "was"}
        found |= {("costs", name, column): rules.costs.get(name, {}).get(column) for column in columns}
    for item in rules.equipment:
        found[("equipment", item.name, "load")] = f"{item.load.normalize():f}"
        found[("equipment", item.name, "supply")] = item.supply
    return {path: _typed(value) for path, value in found.items()}


def _typed(value: object) -> str:
    return (YES if value else NO) if isinstance(value, bool) else "" if value is None else str(value)


def label(path: Path) -> str:
    match path:
        case ("costs", terrain, column):
            return f"Cost of {terrain} for {column}"
        case ("burden_curve", number, axis):
            return f"{'Burden' if axis == '0' else 'Percent of MP'} at point {int(number) + 1}"
        case (_, name, field):
            return f"{_FIELDS.get(field) or field.capitalize()} of {name}"
    return _SINGLES.get(path[0], path[0])


def in_words(path: Path, text: str) -> str:
    return text or ("impassable" if path[0] == "costs" else "none")


def origin(rules: ArcadiaRules, path: Path) -> Path:
    """The path that a value has in the built-in game, whatever has been renamed since."""

    def first_name(table: Mapping[str, Any], name: str) -> str:
        return (name in table and table[name].was) or name

    match path:
        case ("costs", terrain, column):
            return "costs", first_name(rules.terrains, terrain), first_name(rules.kinds, column)
        case ("terrains" | "kinds" as table, name, field):
            return table, first_name(getattr(rules, table), name), field
    return path


def as_data(rules: ArcadiaRules) -> Data:
    """As in a ruleset file, except that equipment is a table by name."""
    lengths = {key: str(value) for key, value in rules if isinstance(value, Length)}
    data = rules.model_dump(mode="json", exclude={*lengths, "equipment"}, exclude_none=True)
    equipment = {item.name: {"load": float(item.load), "supply": item.supply} for item in rules.equipment}
    costs = {name: data["costs"].get(name, {}) for name in rules.terrains}
    return data | lengths | {"equipment": equipment, "costs": costs}


def as_file(data: Data) -> Data:
    return data | {"equipment": [{"name": name, **item} for name, item in data["equipment"].items()]}


def checked(data: Data) -> ArcadiaRules:
    """The costs of a column that is no kind's any more are dropped."""
    columns = {*data["kinds"], *(kind["column"] for kind in data["kinds"].values())}
    costs = {name: {key: mp for key, mp in row.items() if key in columns} for name, row in data["costs"].items()}
    try:
        return ArcadiaRules.model_validate(as_file(data | {"costs": costs}))
    except ValidationError as error:
        fault = error.errors()[0]
    path = tuple(map(str, fault["loc"])) or ("",)
    if path[0] == "equipment":
        path = (path[0], list(data["equipment"])[int(path[1])], *path[2:])
    hint = " Leave it empty for impassable." if path[0] == "costs" else ""
    raise Refused(broken_rule(fault, label(path)) + hint)


def with_value(rules: ArcadiaRules, path: Path, text: str) -> ArcadiaRules:
    data = as_data(rules)
    put(data, path, text)
    return checked(data)


def put(data: Data, path: Path, text: str) -> None:
    match path:
        case ("costs", terrain, column) if not text:
            data["costs"][terrain].pop(column, None)
        case ("kinds", name, way) if way in WAYS:
            used = data["kinds"][name]["ways"]
            data["kinds"][name]["ways"] = [one for one in WAYS if (text == YES if one == way else one in used)]
        case ("kinds", name, "column"):
            _set_column(data, name, text)
        case ("terrains", _, "glyph") if text not in GLYPHS:
            raise Refused(unknown("glyph", text, GLYPHS))
        case ("burden_curve", number, axis):
            data["burden_curve"][int(number)][int(axis)] = text
        case ("equipment", name, "load"):
            data["equipment"][name]["load"] = text.replace(",", ".") if len(text.partition(",")[2]) < 3 else text
        case (table, name, field):
            data[table][name][field] = text
        case (key,):
            data[key] = text or (None if key == "rest_every" else "")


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
