"""Which of a mover's figures a page asks for."""

from collections.abc import Iterable
from dataclasses import dataclass

from planner.core.rules.parts import Stat
from planner.core.rules.ruleset import Ruleset

Field = tuple[Stat, str]


@dataclass(frozen=True)
class FigureFields:
    """Those that may be left empty are `seldom` needed, and are folded away until one is set."""

    usual: list[Field]
    seldom: list[Field]

    @classmethod
    def of(cls, rules: Ruleset, fields: Iterable[Field]) -> "FigureFields":
        shown = [(stat, text) for stat, text in fields if rules.shows(stat)]
        return cls([one for one in shown if one[0].is_whole], [one for one in shown if not one[0].is_whole])

    @property
    def filled(self) -> list[Field]:
        return [(stat, text) for stat, text in (*self.usual, *self.seldom) if text]

    @property
    def is_unfolded(self) -> bool:
        return any(text for _, text in self.seldom)

    @property
    def fold_title(self) -> str:
        return " and ".join(stat.label for stat, _ in self.seldom).capitalize()
