"""What a sheet shows, on its own page and in the planner."""

from django.template import Library

from planner.core.rules.ruleset import Ruleset
from planner.core.travel.party import Mover

register = Library()


@register.filter
def speed_notes(mover: Mover, rules: Ruleset) -> list[str]:
    return list(rules.speed_notes(mover))
