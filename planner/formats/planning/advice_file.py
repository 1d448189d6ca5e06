"""Advice as `plan --advice` prints it."""

from collections.abc import Sequence
from typing import Any

from planner.core.travel.advice import words
from planner.core.travel.advice.pace_setters import pace_setters
from planner.core.travel.advice.savings import Remedy, Saving
from planner.core.travel.itinerary import Itinerary


def as_keys(itinerary: Itinerary, savings: Sequence[Saving]) -> dict[str, Any]:
    rules = itinerary.costs.ground.rules
    return {
        "advice": [
            {"mover": one.change.moves[0].stack.owner, "drop": words.load_figure(one.drop), "days": one.days}
            for one in savings
            if one.remedy is Remedy.DROP
        ],
        "changes": [
            {
                "change": next(iter(one.change.options), one.remedy),
                "days": one.days,
                "summary": words.headline(one, rules),
                "steps": list(words.steps(one.change, rules.load_unit)),
            }
            for one in savings
            if one.remedy is not Remedy.DROP
        ],
        "pace_setters": [{"mover": name, "days": days} for name, days in pace_setters(itinerary)],
    }


def as_text(itinerary: Itinerary, savings: Sequence[Saving]) -> str:
    rules = itinerary.costs.ground.rules
    lines = [f"What slows us: {words.who_sets_the_pace(itinerary) or 'nothing; there is no step to take.'}"]
    for saving in savings:
        lines += [
            f"  {words.headline(saving, rules)}",
            *(f"    {step}" for step in words.steps(saving.change, rules.load_unit)),
        ]
    return "\n".join(lines if savings else [*lines, "  No change that was tried saves a day."])
