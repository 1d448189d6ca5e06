"""Lands of Arcadia's burden curve: changing its points, and what it comes to."""

from decimal import Decimal
from typing import Any

from planner.core.errors import Refused
from planner.core.party import Mover
from planner.core.rules.arcadia import ArcadiaRules, Burden
from planner.core.rules.rows import Amendment
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import as_data, checked


def curved(rules: Ruleset) -> ArcadiaRules:
    if not isinstance(rules, ArcadiaRules):
        raise Refused(f"{rules.name} has no burden curve.")
    return rules


def with_curve(rules: ArcadiaRules, points: list[Any]) -> Amendment:
    if not points:
        raise Refused("The curve needs at least one point.")
    return Amendment(checked(as_data(rules) | {"burden_curve": points}))


def with_point(rules: ArcadiaRules, burden: str, percent: str) -> Amendment:
    (point,) = curved(with_curve(rules, [(burden, percent)]).rules).burden_curve
    return with_curve(rules, sorted((dict(rules.burden_curve) | dict([point])).items()))


def burden_at(rules: ArcadiaRules, race: str, percent: int) -> Burden:
    return rules.burden(Mover(race, race, Decimal(rules.kinds[race].base_enc * percent) / 100), [])
