"""A campaign's rules laid out for reading, with each figure marked as the book's or the house's."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from planner import builtin
from planner.core.party import Mover
from planner.core.rules.arcadia import ArcadiaRules, Burden, WayCosts
from planner.core.rules.parts import Kind
from planner.core.rules.values import Path, origin


@dataclass(frozen=True)
class Figure:
    value: Any
    is_book: bool


@dataclass(frozen=True)
class Rulebook:
    rules: ArcadiaRules

    def __getitem__(self, key: str) -> Figure:
        """Lets a template say `book.turn_days`."""
        if key not in ArcadiaRules.model_fields or hasattr(Rulebook, key):
            raise KeyError(key)
        return self.figure(key)

    def figure(self, *path: str | int) -> Figure:
        """It is the book's if `book` names it, and it still equals the built-in game's."""
        steps = tuple(map(str, path))
        value, source, game = _at(self.rules, steps), origin(self.rules, steps), builtin.rules(self.rules.system)
        return Figure(value, self.rules.is_in_book(source) and value == _at(game, source))

    @cached_property
    def columns(self) -> dict[str, list[str]]:
        """Each column of the cost table, and the other kinds that pay by it."""
        kinds = self.rules.kinds
        return {
            kind.column: [name for name, other in kinds.items() if other.column == kind.column != name]
            for kind in kinds.values()
        }

    def terrains(self) -> list[tuple[str, str, list[Figure]]]:
        return [
            (name.replace("-", " "), terrain.colour, [self.figure("costs", name, column) for column in self.columns])
            for name, terrain in self.rules.terrains.items()
        ]

    def ways(self) -> list[dict[str, Any]]:
        return [
            {"name": way, "closed_to": [name for name, kind in self.rules.kinds.items() if way not in kind.ways]}
            | {key: self.figure("ways", way, key) for key in ("percent", "at_most")}
            for way in WayCosts.model_fields
        ]

    @cached_property
    def races(self) -> dict[str, dict[str, Figure]]:
        return {name: self._kind(name) for name, kind in self.rules.kinds.items() if kind.role == "character"}

    def mounts(self) -> dict[str, dict[str, Figure]]:
        return {name: self._kind(name) for name in self.rules.kinds if name not in self.races}

    def curve(self) -> list[Figure]:
        return [self.figure("burden_curve", index) for index in range(len(self.rules.burden_curve))]

    def equipment(self) -> list[Figure]:
        return [self.figure("equipment", index) for index in range(len(self.rules.equipment))]

    def burden_at(self, race: str, percent: int) -> Burden:
        return self.rules.burden(Mover(race, race, Decimal(self.rules.kinds[race].base_enc * percent) / 100), [])

    def _kind(self, name: str) -> dict[str, Figure]:
        return {key: self.figure("kinds", name, key) for key in Kind.model_fields}


def _at(value: Any, path: Path) -> Any:
    """None where the path leads nowhere."""
    for step in path:
        if isinstance(value, tuple):
            value = value[int(step)] if int(step) < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else getattr(value, step, None)
    return value
