"""Changing the points of a burden curve."""

from typing import Any

from planner.core.errors import Refused
from planner.core.rules.mechanics.burden_curve import BurdenCurve
from planner.core.rules.rows import Amendment
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import as_data, checked


def curved(rules: Ruleset) -> BurdenCurve:
    if not isinstance(rules, BurdenCurve):
        raise Refused(f"{rules.name} has no burden curve.")
    return rules


def with_curve(rules: BurdenCurve, points: list[Any]) -> Amendment:
    if not points:
        raise Refused("The curve needs at least one point.")
    return Amendment(checked(as_data(rules) | {"burden_curve": points}))


def with_point(rules: BurdenCurve, burden: str, percent: str) -> Amendment:
    (point,) = curved(with_curve(rules, [(burden, percent)]).rules).burden_curve
    return with_curve(rules, sorted((dict(rules.burden_curve) | dict([point])).items()))
