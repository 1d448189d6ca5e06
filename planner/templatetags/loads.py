from django import template

from planner.core.party import Mover
from planner.core.rules.gaits import GaitTable
from planner.core.rules.rogue_planet import Encumbrance, RoguePlanetRules
from planner.models.sheets import plain

register = template.Library()
register.filter(plain)


@register.simple_tag
def gait_table(mover: Mover, burden: Encumbrance, rules: RoguePlanetRules) -> GaitTable:
    return GaitTable.under(mover, burden, rules)
