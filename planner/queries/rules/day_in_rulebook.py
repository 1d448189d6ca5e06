"""The parts of the travelling day that a campaign plays, laid out for reading."""

from dataclasses import dataclass
from typing import Any

from planner.core.day.settings import DaySettings, Part
from planner.queries.rules.rule_cells import RuleCells
from planner.queries.rules.rulebook import SourcedValue

_COLUMNS = {
    Part.LOST: ("lost_in_6", "navigation_dc"),
    Part.ENCOUNTERS: ("encounter_in_6",),
    Part.FORAGING: ("foraging_dc",),
    Part.SIGHT: ("sees_further", "seen_further"),
}


@dataclass(frozen=True)
class DayInRulebook:
    cells: RuleCells
    settings: DaySettings

    def figures(self) -> dict[str, SourcedValue]:
        cells = (cell for cell, _ in self.cells.groups()["day"])
        return {cell.path[-1]: SourcedValue(cell.text, cell.is_still_book) for cell in cells}

    def table(self) -> dict[str, Any]:
        unused = [field for part, fields in _COLUMNS.items() if part not in self.settings.parts for field in fields]
        return self.cells.table(self.cells.words.tables["chances"], without=unused)

    def checks(self) -> dict[str, list[str]]:
        """For each, the templates that may say how it is made. A mechanic's comes before the usual one."""
        folders = [*(f"mechanics/{name}" for name in reversed(self.cells.rules.mechanics)), "day"]
        return {check: [f"rules/{folder}/{check}.html" for folder in folders] for check in ("lost", "foraging")}
