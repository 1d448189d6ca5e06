"""The rules editor's tables: each value beside what the built-in game has there."""

import json
from dataclasses import dataclass
from typing import Any

from planner import builtin
from planner.core.figures import figure
from planner.core.hexmap import Way
from planner.core.rules.arcadia import ArcadiaRules
from planner.core.rules.daily_range import daily_reach
from planner.core.rules.parts import GLYPHS
from planner.core.rules.values import WAYS, Path, in_words, label, origin, values

_WIDGETS = {"colour": "colour", "name": "text", "hex_size": "text", "ferry_range": "text", "load": "decimal"}
_WIDGETS |= dict.fromkeys(("water", *WAYS), "tick")
_CHOICES = {
    "leftover": {"lost": "Lost at night", "carried": "Carried into the next day"},
    "supply": {"": "–", "food": "Food", "fodder": "Fodder"},
}


@dataclass(frozen=True)
class Cell:
    """`original` is None where the built-in game has no such value."""

    path: Path
    text: str
    original: str | None
    is_book: bool
    widget: str
    choices: dict[str, str]

    @property
    def key(self) -> str:
        return json.dumps(self.path, ensure_ascii=False)

    @property
    def label(self) -> str:
        return label(self.path)

    @property
    def is_changed(self) -> bool:
        return self.original not in (None, self.text)

    @property
    def original_in_words(self) -> str:
        return in_words(self.path, self.original or "")


class Cells:
    def __init__(self, rules: ArcadiaRules) -> None:
        self.rules, self.game = rules, builtin.rules(rules.system)
        self._values, self._originals = values(rules), values(self.game)

    def __getitem__(self, key: str) -> Cell:
        """Lets a template say `cells.turn_days`."""
        return self.cell(key)

    def cell(self, *path: str) -> Cell:
        text, source, field = self._values[path], origin(self.rules, path), "" if path[0] == "costs" else path[-1]
        original = self._originals.get(source)
        if field in ("column", "unexplored_like") and original is not None:
            table = self.rules.kinds if field == "column" else self.rules.terrains
            original = next((name for name, row in table.items() if row.was == original), original)
        choices = _CHOICES.get(field) or {name: name for name in self._choices(field, path, text)}
        widget = "select" if choices else _WIDGETS.get(field, "numeric")
        return Cell(path, text, original, self.game.is_in_book(source), widget, choices)

    def _choices(self, field: str, path: Path, text: str) -> list[str]:
        match field:
            case "glyph":
                return [*GLYPHS, text]
            case "column":
                return [*self.rules.columns, path[1]]
            case "unexplored_like":
                return [name for name, terrain in self.rules.terrains.items() if not terrain.water]
            case "turn_days":
                return list("1234567")
        return []

    def costs(self) -> list[dict[str, Any]]:
        columns = self.rules.columns
        return [self._row("costs", name, *columns) for name in self.rules.terrains]

    def terrains(self) -> list[dict[str, Any]]:
        return [self._row("terrains", name, "colour", "glyph", "water") for name in self.rules.terrains]

    def races(self) -> list[dict[str, Any]]:
        races = (name for name, kind in self.rules.kinds.items() if kind.role == "character")
        return [self._row("kinds", name, "base_mp", "base_enc", "column", *WAYS) for name in races]

    def mounts(self) -> list[dict[str, Any]]:
        mounts = (name for name, kind in self.rules.kinds.items() if kind.role != "character")
        return [self._row("kinds", name, "base_mp", "base_enc", "seats", "column", *WAYS) for name in mounts]

    def ways(self) -> list[dict[str, Any]]:
        return [self._row("ways", way, "percent", "at_most") for way in WAYS]

    def curve(self) -> list[dict[str, Any]]:
        return [self._row("burden_curve", str(number), "0", "1") for number in range(len(self.rules.burden_curve))]

    def equipment(self) -> list[dict[str, Any]]:
        return [self._row("equipment", item.name, "load", "supply") for item in self.rules.equipment]

    def _row(self, table: str, name: str, *fields: str) -> dict[str, Any]:
        cells = [self.cell(table, name, field) for field in fields]
        terrain = self.rules.terrains[name] if table == "costs" else None
        is_new = all(cell.original is None for cell in cells)
        return {"name": name, "cells": cells, "is_new": is_new, "colour": terrain and terrain.colour}


def reach_table(rules: ArcadiaRules, way: Way | None) -> dict[str, list[str]]:
    """By terrain, a day's travel for each kind; empty where it cannot go."""
    travellers = list(map(rules.unburdened, rules.kinds))
    return {
        terrain: [figure(far) if (far := daily_reach(rules, one, terrain, way)) else "" for one in travellers]
        for terrain in rules.terrains
    }
