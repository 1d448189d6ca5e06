"""A ruleset's tables, to read and to edit: each value beside what the built-in game has there."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from planner import builtin
from planner.core.map.hexmap import Way
from planner.core.rules.daily_range import daily_reach
from planner.core.rules.layout import RuleTable
from planner.core.rules.parts import GLYPHS
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.rules.values import Path, in_words, label, origin, values
from planner.core.text.figures import figure
from planner.core.travel.travel_mode import TravelMode

_SUPPLIES = {"": "–", "food": "Food", "fodder": "Fodder"}


@dataclass(frozen=True)
class RuleCell:
    """`original` is None where the built-in game has no such value."""

    path: Path
    label: str
    text: str
    original: str | None
    is_book: bool
    widget: str
    choices: dict[str, str]

    @property
    def key(self) -> str:
        return json.dumps(self.path, ensure_ascii=False)

    @property
    def is_still_book(self) -> bool:
        return self.is_book and not self.is_changed

    @property
    def is_changed(self) -> bool:
        return self.original not in (None, self.text)

    @property
    def original_in_words(self) -> str:
        return in_words(self.path, self.original or "")


class RuleCells:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.game = rules, builtin.original(rules)
        self._values, self._originals = values(rules), values(self.game)
        self.words = rules.layout

    def cell(self, *path: str) -> RuleCell:
        text, source, field = self._values[path], origin(self.rules, path), "costs" if path[0] == "costs" else path[-1]
        original = self._originals.get(source)
        if field == "unexplored_like" or (field == "column" and original and not self.rules.fixed_columns):
            table = self.rules.kinds if field == "column" else self.rules.terrains
            original = next((name for name, row in table.items() if row.was == original), original)
        choices = self.words.choices.get(field) or {name: name for name in self._choices(field, path, text)}
        if field == "costs":
            choices = self.rules.cost_choices()
        if field == "supply":
            choices = {key: name for key, name in _SUPPLIES.items() if key in ("", text, *self.rules.supplies)}
        widget = "select" if choices else self.words.widgets.get(field, "numeric")
        is_book = original is not None and self.game.is_in_book(source)
        return RuleCell(path, label(self.words, path), text, original, is_book, widget, choices)

    def _choices(self, field: str, path: Path, text: str) -> list[str]:
        match field:
            case "glyph":
                return [*GLYPHS, text]
            case "column":
                return list(self.rules.fixed_columns or [*self.rules.columns, path[1]])
            case "unexplored_like":
                return [name for name, terrain in self.rules.terrains.items() if not terrain.water]
            case "turn_days":
                return list("1234567")
        return self.rules.choices_of(field)

    def groups(self) -> dict[str, list[tuple[RuleCell, str]]]:
        """The single values, each with its help."""
        hidden = () if self.rules.has_turns else ("turn_days",)
        return {
            name: [(self.cell(*key.split(".")), single.help) for key, single in group.items() if key not in hidden]
            for name, group in self.words.groups.items()
        }

    def tables(self) -> dict[str, Callable[[], dict[str, Any]]]:
        """Each is worked out when a template names it."""
        return {name: partial(self.table, table) for name, table in self.words.tables.items()}

    def lists(self) -> dict[str, list[dict[str, Any]]]:
        """Each is of pairs."""
        return {key: [self._row(key, n, ["0", "1"]) for n in self._names(key)] for key in self.words.list_labels}

    def parts(self) -> dict[str, list[dict[str, Any]]]:
        """For each page that has no template of its own, its tables and groups."""
        tables, groups = self.tables(), self.groups()
        return {
            page: [{"table": tables[name]} if name in tables else {"group": groups[name]} for name in names]
            for page, names in self.words.parts.items()
        }

    def table(self, table: RuleTable, without: Collection[str] = ()) -> dict[str, Any]:
        columns, names = table.columns or {name: name for name in self.rules.columns}, self._names(table.source)
        if table.columns:
            hidden = {*without, *(() if self.rules.has_loads else self.words.load_fields)}
            columns = {field: heading for field, heading in columns.items() if field not in hidden}
        if table.of_characters is not None:
            names = [name for name in names if (name in self.rules.races) == table.of_characters]
        rows = [self._row(table.source, name, list(columns)) | {"shown": table.row_names.get(name)} for name in names]
        return {"about": table, "headings": list(columns.values()), "rows": rows}

    def _names(self, source: str) -> list[str]:
        return list(dict.fromkeys(path[1] for path in self._values if path[0] == source))

    def _row(self, source: str, name: str, fields: list[str]) -> dict[str, Any]:
        """A cost column is a name, which may have a dot in it."""
        is_costs = source == "costs"
        cells = [self.cell(source, name, *([field] if is_costs else field.split("."))) for field in fields]
        look = self.rules.terrains[name] if is_costs or source == "chances" else None
        return {"name": name, "cells": cells, "is_new": all(cell.original is None for cell in cells), "look": look}


def goers(rules: Ruleset) -> list[tuple[str, str, Traveller]]:
    """Each kind, unburdened; a character at each choice of the game's first option, if it has any."""
    option = next(iter(rules.options.values()), None)
    modes = {choice.phrase: {option.key: value} for value, choice in option.choices.items()} if option else {}
    return [
        (kind, name, rules.unburdened(kind, TravelMode(options=chosen)))
        for kind in rules.kinds
        for name, chosen in ((modes if kind in rules.races else {}) or {"": {}}).items()
    ]


def reach_table(rules: Ruleset, way: Way | None) -> dict[str, list[str]]:
    """By terrain, a day's travel for each of the `goers`; empty where it cannot go."""
    travellers = [traveller for _, _, traveller in goers(rules)]
    return {
        terrain: [_rounded(far) if (far := daily_reach(rules, one, terrain, way)) else "" for one in travellers]
        for terrain in rules.terrains
    }


def _rounded(distance: Fraction) -> str:
    return figure(round(distance, 1 if distance >= 10 else 2) or distance)
