"""What each of a game's mechanics adds to a page. Their templates are in templates/rules/mechanics."""

from collections.abc import Iterable, Mapping
from functools import cache

from django.template import Context, Library, TemplateDoesNotExist
from django.template.base import Template
from django.template.engine import Engine
from django.utils.safestring import SafeString

from planner.core.rules.mechanics.gait_table import GaitTable
from planner.core.rules.mechanics.gaits import Encumbrance, Gaits
from planner.core.rules.parts import Option, Stat
from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import with_unit
from planner.core.travel.party import Mover
from planner.models.sheets import plain

register = Library()
register.filter(plain)
register.filter(with_unit)


@register.simple_tag(takes_context=True)
def mechanics(context: Context, part: str) -> SafeString:
    """That part of each mechanic of the page's `rules`, if it has one."""
    templates = (_template(f"rules/mechanics/{name}/{part}.html") for name in context["rules"].mechanics)
    return SafeString("".join(template.render(context) for template in templates if template))


@cache
def _template(name: str) -> Template | None:
    try:
        return Engine.get_default().get_template(name)
    except TemplateDoesNotExist:
        return None


@register.filter
def nth(headings: Iterable[object], column: int) -> object:
    """For a cell's label, which a phone shows in place of the table's head."""
    return list(headings)[column]


@register.filter
def chosen_in(option: Option, chosen: Mapping[str, str]) -> str:
    return chosen.get(option.key, option.usual)


@register.filter
def usual_in(stat: Stat, rules: Ruleset) -> int | str:
    """What an empty field stands for."""
    usual = rules.usual(stat.key)
    return "As usual" if usual is None else usual


@register.simple_tag
def gait_table(mover: Mover, burden: Encumbrance, rules: Gaits) -> GaitTable:
    return GaitTable.under(mover, burden, rules)
