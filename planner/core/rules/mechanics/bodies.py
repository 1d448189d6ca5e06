from typing import ClassVar

from planner.core.fields import Positive
from planner.core.rules.layout import RulesLayout, Single
from planner.core.rules.parts import Words
from planner.core.rules.ruleset import Ruleset


class Bodies(Ruleset):
    """What the mechanics share in which a rider's own weight counts toward the mount's load."""

    load_figures: ClassVar[tuple[str, ...]] = ("body",)

    body: Positive

    @classmethod
    def lay_out(cls, layout: RulesLayout, words: Words) -> None:
        super().lay_out(layout, words)
        layout.add_page("loads", "Loads", "loads")
        body = Single(f"A passenger’s body in {words.load_unit}", "Unless their sheet gives another.")
        layout.groups["loads"] = {"body": body}

    def usual(self, key: str) -> int | None:
        return self.body if key == "body" else super().usual(key)
