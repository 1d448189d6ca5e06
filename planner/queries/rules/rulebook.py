"""A campaign's rules laid out for reading, with each figure marked as the book's or the house's."""

from dataclasses import dataclass
from typing import Any

from planner.core.rules.parts import WAYS
from planner.core.rules.ruleset import Ruleset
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

    def closed_ways(self) -> dict[str, list[str]]:
        """The kinds that each way is no use to, if any."""
        kinds = self.rules.kinds.items()
        return {way: names for way in WAYS if (names := [name for name, kind in kinds if way not in kind.ways])}

    def marked_terrains(self) -> dict[str, list[str]]:
        terrains = self.rules.terrains.items()
        return {
            "water": [name for name, terrain in terrains if terrain.water],
            "calm": [name for name, terrain in terrains if terrain.water and terrain.calm],
            "slippery": [name for name, terrain in terrains if getattr(terrain, "slippery", False)],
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
