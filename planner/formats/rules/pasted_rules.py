"""Laying a pasted cost table or equipment list over a ruleset. Each returns new rules, and remarks on the paste."""

import re

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import MAX_NAME
from planner.core.map.hexmap import Cost
from planner.core.rules.rows import copy_row, folded
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import Data, as_data, checked
from planner.formats.maps.common import terrain_names
from planner.formats.rules import pasted

_DASHES = ("-", "–", "—", "−")
_IMPASSABLE = ("", *_DASHES, "x", "n/a", "no", "none", "impassable", "∞")
_TERRAIN_HEADINGS = ("terrain", "terrains", "terrain type", "ground", "name")
_ITEM_HEADINGS = ("item", "items", "item name", "name", "equipment", "gear")
_LOAD_HEADINGS = ("load", "weight", "mass", "encumbrance")
# Those that name a unit, which may not be the game's.
_UNIT_HEADINGS = ("enc", "kg", "lb", "lbs", "coins", "cn")
_SUPPLY_HEADINGS = ("supply", "supplies", "counts as")
_PRICE_HEADINGS = ("price", "cost", "value")


def costs(text: str, rules: Ruleset) -> tuple[Ruleset, list[str]]:
    columns = {folded(form): name for name in rules.columns for form in (f"{name}s", f"{name.removesuffix('f')}ves")}
    columns |= {alias: name for alias, name in rules.layout.column_aliases.items() if name in rules.columns}
    columns |= {folded(name): name for name in rules.columns}
    table = pasted.read(text, lambda titles: sum(title in columns for title in titles))
    if table is None:
        raise Refused(
            f"No row names a cost column ({', '.join(rules.columns)}). Copy the header too, with a terrain in each row."
        )
    titles = list(map(pasted.heading, table.header))
    positions = {columns[title]: at for at, title in reversed(list(enumerate(titles))) if title in columns}
    if (name_at := _position(titles, _TERRAIN_HEADINGS)) is None:
        name_at = min(positions.values()) - 1
    if name_at < 0:
        raise Refused("The header has no cell above the terrains’ names. Begin it with “Terrain”.")
    table.leave_out_columns([name_at, *positions.values()], lambda title: _why_no_column(title, rules, columns))
    data, known = as_data(rules), {folded(name): name for name in rules.terrains}
    for row, typed, cells in table.named_rows(name_at):
        name = known.get(folded(typed), typed)
        if name not in rules.terrains:
            if not any(cells[at] for at in positions.values() if at < len(cells)):
                table.remark(row, name_at, f"{quoted(name)} is no terrain and has no costs, so it is left out.")
                continue
            like = terrain_names.guess(name, rules.terrains) or rules.unexplored_like
            copy_row(data, "terrains", name, like)
            table.remark(
                row, name_at, f"{quoted(name)} is new. In all that the paste does not give, it is like {like}."
            )
        for column, at in sorted(positions.items(), key=lambda pair: pair[1]):
            try:
                _set_cost(rules, data["costs"][name], column, cells[at] if at < len(cells) else None)
            except Refused as refusal:
                table.remark(row, at, f"{refusal} That figure is left as it is.")
    return checked(data), table.remarks


def _set_cost(rules: Ruleset, row: dict[str, Cost], column: str, cell: str | None) -> None:
    if cell is None:
        if column in row:
            raise Refused("The row ends before this cell.")
    elif folded(cell) in _IMPASSABLE:
        row.pop(column, None)
    elif cost := rules.read_cost(_figure(rules, cell)):
        row[column] = cost
    else:
        row.pop(column, None)


def _figure(rules: Ruleset, cell: str) -> Cost:
    is_whole = "costs" not in rules.layout.widgets
    return int(pasted.number(cell, 0, rules.layout.cost_unit)) if is_whole else cell


def _why_no_column(title: str, rules: Ruleset, columns: dict[str, str]) -> str:
    if pasted.heading(title) in columns:
        return "An earlier column has that heading."
    for name, kind in rules.kinds.items():
        if folded(name) == pasted.heading(title):
            advice = "paste that column" if rules.fixed_columns else "give it a column of its own first"
            return f"{quoted(name)} pays as {kind.column}: {advice}."
    return unknown("cost column", title, rules.columns) if title else ""


def equipment(text: str, rules: Ruleset, *, replaces: bool) -> tuple[Ruleset, list[str]]:
    unit = rules.load_unit
    headings = {
        "name": _ITEM_HEADINGS,
        "load": (pasted.heading(unit), *_LOAD_HEADINGS, *_UNIT_HEADINGS),
        "price": _PRICE_HEADINGS,
        "supply": _SUPPLY_HEADINGS,
    }

    def positions(titles: list[str]) -> dict[str, int]:
        found = {key: at for key, known in headings.items() if (at := _position(titles, known)) is not None}
        return found if "name" in found and len(found) > 1 else {}

    table = pasted.read(text, lambda titles: len(positions(titles)))
    if table is None:
        second = unit if rules.has_loads else "Price"
        raise Refused(f"No row has the headings “Item” and “{second}”. Put them above the list; “Supply” is optional.")
    at = positions(list(map(pasted.heading, table.header)))
    table.leave_out_columns(list(at.values()), lambda title: "")
    if "load" in at:
        title = table.header[at["load"]]
        if folded(title) not in (folded(unit), "load") and f"({folded(unit)})" not in folded(title):
            table.remarks.append(f"The column {quoted(title)} is read as {unit}, with no change of unit.")
    data = as_data(rules)
    items, known, named = data["equipment"], {folded(name): name for name in data["equipment"]}, []
    for row, typed, cells in table.named_rows(at["name"]):
        name, given = known.get(folded(typed), typed), {key: "".join(cells[one:][:1]) for key, one in at.items()}
        named.append(name)
        try:
            items[name] = item = _with_load(rules, items.get(name), given.get("load"))
        except Refused as refusal:
            table.remark(row, at.get("load"), f"{refusal} The row is left out.")
            continue
        if len(price := given.get("price", "")) > MAX_NAME:
            table.remark(row, at["price"], f"A price has {MAX_NAME} letters at most, so it is left out.")
        elif "price" in at:
            item["price"] = _priced(price, table.header[at["price"]])
        if (supply := folded(given.get("supply", ""))) not in ("", "food", "fodder"):
            table.remark(row, at["supply"], f"{quoted(given['supply'])} is neither food nor fodder, so it is left out.")
        elif "supply" in at:
            item["supply"] = supply
    if replaces:
        data["equipment"] = {name: items[name] for name in named if name in items}
    return checked(data), table.remarks


def _with_load(rules: Ruleset, item: Data | None, cell: str | None) -> Data:
    """A book prints a dash for what weighs next to nothing."""
    if cell in _DASHES:
        return (item or {}) | {"load": 0}
    if cell or (cell is not None and rules.has_loads):
        return (item or {}) | {"load": pasted.number(cell.removesuffix("."), rules.load_decimals, rules.load_unit)}
    if item is None and rules.has_loads:
        raise Refused(f"It is new, and no column gives its {rules.load_unit}.")
    return item or {"load": 0}


def _priced(cell: str, title: str) -> str:
    """
    >>> _priced("15", "Cost (gp)"), _priced("5 sp", "Cost (gp)"), _priced("—", "Cost")
    ('15 gp', '5 sp', '')
    """
    coin = re.search(r"\(([^()]{1,20})\)", title)
    if coin and re.fullmatch(r"[\d.,]{1,20}", cell):
        return f"{cell} {coin[1]}"
    return "" if cell in _DASHES else cell


def _position(titles: list[str], headings: tuple[str, ...]) -> int | None:
    return next((titles.index(heading) for heading in headings if heading in titles), None)
