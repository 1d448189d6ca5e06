"""A campaign's rules laid out for reading, with each figure marked as the book's or the house's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from planner.core.rules.layout import RuleTable
from planner.core.rules.parts import WAYS
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import values
from planner.core.text.figures import duration
from planner.queries.rules.rule_cells import RuleCell, RuleCells


@dataclass(frozen=True)
class SourcedValue:
    value: Any
    is_book: bool


class Rulebook:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.cells = rules, RuleCells(rules)

    def __getitem__(self, key: str) -> SourcedValue:
        """Lets a template say `book.turn_days`."""
        is_book = self.cells.cell(key).is_still_book
        value = getattr(self.rules, key)
        return SourcedValue(value.beside(self.rules.usual_size) if key.endswith("_range") else value, is_book)

    def tables(self) -> dict[str, Callable[[], dict[str, Any]]]:
        """Each is worked out when a template names it."""
        return {name: partial(self._table, table) for name, table in self.rules.layout.tables.items()}

    def _table(self, table: RuleTable) -> dict[str, Any]:
        """A table of kinds leaves out what the page says elsewhere, and any figure that all of them have at 0."""
        if table.source != "kinds":
            return self.cells.table(table)
        kinds = [kind for kind in self.rules.kinds.values() if (kind.role == "character") == table.of_characters]
        unused = [field for field in table.columns if all(getattr(kind, field, None) == 0 for kind in kinds)]
        return self.cells.table(table, without=[*WAYS, "column", *unused])

    def kinds(self) -> list[dict[str, Any]]:
        """Each with its name, and with `is_book` for each of its figures."""
        rows: dict[str, dict[str, Any]] = {
            name: {"name": name, "kind": kind, "is_book": {}} for name, kind in self.rules.kinds.items()
        }
        for path in values(self.rules):
            if path[0] == "kinds":
                rows[path[1]]["is_book"][path[2]] = self.cells.cell(*path).is_still_book
        return list(rows.values())

    def has_book_ground(self) -> bool:
        return any(entry.partition(".")[0] == "costs" for entry in self.cells.game.book)

    def credit(self) -> str | None:
        """The built-in game's figures are on the page whatever a file says, and so is its credit."""
        return self.rules.credit or self.cells.game.credit

    def checks(self) -> list[SourcedValue]:
        cells = [cell for cell, _ in self.cells.groups()["checks"] if cell.path[0] == "check_seconds"]
        return [SourcedValue(_time(int(cell.text)), cell.is_still_book) for cell in cells]

    def times(self) -> dict[str, str]:
        """Each figure that is in seconds, in words."""
        return {key: _time(value) for key, value in self.rules if key.endswith("_seconds") and isinstance(value, int)}

    def sharers(self) -> dict[str, list[str]]:
        """For each column of the cost table, the other kinds that go by it."""
        kinds = self.rules.kinds.items()
        return {
            column: [name for name, kind in kinds if kind.column == column != name] for column in self.rules.columns
        }

    def carts(self) -> list[str]:
        return [name for name, kind in self.rules.kinds.items() if kind.role == "cart"]

    def closed_ways(self) -> dict[str, list[str]]:
        """The kinds that each way is no use to, if any."""
        kinds = self.rules.kinds.items()
        return {way: names for way in WAYS if (names := [name for name, kind in kinds if way not in kind.ways])}

    def marked_terrains(self) -> dict[str, list[str]]:
        terrains = self.rules.terrains.items()
        return {
            "water": [name for name, terrain in terrains if terrain.water],
            "calm": [name for name, terrain in terrains if terrain.water and terrain.calm],
        } | {
            mark: [name for name, terrain in terrains if getattr(terrain, mark, False)]
            for mark in ("slippery", "carts")
        }

    def lists(self) -> dict[str, list[SourcedValue]]:
        def figure(cells: list[RuleCell]) -> SourcedValue:
            return SourcedValue([cell.text for cell in cells], all(cell.is_still_book for cell in cells))

        return {key: [figure(row["cells"]) for row in rows] for key, rows in self.cells.lists().items()}

    def equipment(self) -> list[SourcedValue]:
        items = self.rules.equipment
        return [SourcedValue(item, self.cells.cell("equipment", item.name, "load").is_still_book) for item in items]


def _time(seconds: int) -> str:
    """Never rounded, since players check sums with it."""
    return f"{seconds:,} s" if seconds % 60 else duration(seconds)
