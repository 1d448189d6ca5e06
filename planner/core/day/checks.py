"""The two ways in which a game asks the dice a question."""

from dataclasses import dataclass

from planner.core.day.dice import dice


@dataclass(frozen=True)
class InSix:
    """Something happens on `chance` or less. If that `is_mishap`, the check is passed when it does not."""

    chance: int
    is_mishap: bool = False
    dice = dice("1d6")
    edge = 0

    def is_passed(self, total: int) -> bool:
        return (total <= self.chance) != self.is_mishap

    def against(self, total: int) -> str:
        return f", against {self.chance} in 6"


@dataclass(frozen=True)
class SkillCheck:
    """An `edge` of 1 is advantage, and one of -1 is disadvantage."""

    dc: int
    bonus: int = 0
    edge: int = 0
    dice = dice("1d20")

    def is_passed(self, total: int) -> bool:
        return total + self.bonus >= self.dc

    def against(self, total: int) -> str:
        added = f" {'+' if self.bonus > 0 else '−'} {abs(self.bonus)} = {total + self.bonus}" if self.bonus else ""
        return f"{added}, against DC {self.dc}"


Check = InSix | SkillCheck


def kept(edge: int, one: int, other: int) -> int:
    """Of the two totals that are rolled with advantage or disadvantage."""
    return max(one, other) if edge > 0 else min(one, other)
