"""What a GM can do to a roll."""

from dataclasses import dataclass, replace
from enum import StrEnum

from planner.core.day.rolls import RollOverride


class Act(StrEnum):
    REROLL = "reroll"
    SET = "set"
    DROP = "drop"
    PUT_BACK = "put-back"
    TELL = "tell"
    UNTELL = "untell"


@dataclass(frozen=True)
class RollChange:
    act: Act
    total: int | None = None
    words: str = ""

    @property
    def is_only_words(self) -> bool:
        return self.act in (Act.TELL, Act.UNTELL)

    def made_to(self, choice: RollOverride) -> RollOverride:
        """The GM's words outlast a change of dice. Putting back undoes a drop first, and then the rest."""
        match self.act:
            case Act.REROLL:
                return RollOverride(choice.rerolls + 1, told=choice.told)
            case Act.SET:
                return RollOverride(choice.rerolls, self.total, told=choice.told)
            case Act.DROP:
                return replace(choice, is_dropped=True)
            case Act.PUT_BACK:
                return replace(choice, is_dropped=False) if choice.is_dropped else RollOverride(told=choice.told)
            case _:
                return replace(choice, told=self.words if self.act is Act.TELL else "")
