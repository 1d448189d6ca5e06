"""Laying a pasted cost table or equipment list over a ruleset. Each returns new rules, and remarks on the paste."""

from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexmap import Cost
from planner.core.rules.rows import copy_row, folded
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import as_data, checked
from planner.formats.maps import terrain_names
from planner.formats.rules import pasted

_IMPASSABLE = ("", "–", "—", "−", "x", "n/a", "no", "none", "impassable", "∞")
_TERRAIN_HEADINGS = ("terrain", "terrains", "terrain type", "ground", "name")
_ITEM_HEADINGS = ("item", "items", "item name", "name", "equipment", "gear")
_LOAD_HEADINGS = ("load", "weight", "mass", "encumbrance")
# Those that name a unit, which may not be the game's.
_UNIT_HEADINGS = ("enc", "kg", "lb", "lbs", "coins", "cn")
_SUPPLY_HEADINGS = ("supply", "supplies", "counts as")


def costs(text: str, rules: Ruleset) -> tuple[Ruleset, list[str]]:
    columns = {folded(form): name for name in rules.columns for form in (f"{name}s", f"{name.removesuffix('f')}ves")}
    columns |= {folded(name): name for name in rules.columns} | dict(rules.layout.column_aliases)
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
    load_headings = (unit.lower(), *_LOAD_HEADINGS, *_UNIT_HEADINGS)

    def headings_known(titles: list[str]) -> int:
        return all(_position(titles, headings) is not None for headings in (_ITEM_HEADINGS, load_headings))

    table = pasted.read(text, headings_known)
    if table is None:
        raise Refused(f"No row has the headings “Item” and “{unit}”. Put them above the list; “Supply” is optional.")
    titles = list(map(pasted.heading, table.header))
    name_at, load_at = (_position(titles, headings) or 0 for headings in (_ITEM_HEADINGS, load_headings))
    supply_at = _position(titles, _SUPPLY_HEADINGS)
    table.leave_out_columns([at for at in (name_at, load_at, supply_at) if at is not None], lambda title: "")
    if (title := folded(table.header[load_at])) not in (unit.lower(), "load") and f"({unit.lower()})" not in title:
        table.remarks.append(f"The column {quoted(table.header[load_at])} is read as {unit}, with no change of unit.")
    data = as_data(rules)
    items, known, named = data["equipment"], {folded(name): name for name in data["equipment"]}, []
    for row, typed, cells in table.named_rows(name_at):
        name, cells = known.get(folded(typed), typed), cells + [""] * len(titles)
        named.append(name)
        try:
            items[name] = items.get(name, {}) | {"load": pasted.number(cells[load_at], rules.load_decimals, unit)}
        except Refused as refusal:
            table.remark(row, load_at, f"{refusal} The row is left out.")
            continue
        if supply_at is not None and (supply := folded(cells[supply_at])) in ("", "food", "fodder"):
            items[name]["supply"] = supply
        elif supply_at is not None:
            table.remark(row, supply_at, f"{quoted(cells[supply_at])} is neither food nor fodder, so it is left out.")
    if replaces:
        data["equipment"] = {name: items[name] for name in named if name in items}
    return checked(data), table.remarks


def _position(titles: list[str], headings: tuple[str, ...]) -> int | None:
    return next((titles.index(heading) for heading in headings if heading in titles), None)
