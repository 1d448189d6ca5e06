from collections.abc import Mapping
from typing import Any

from django import template

register = template.Library()


@register.inclusion_tag("planning/camp.html")
def camp_buttons(choices: Mapping[int, object], number: int) -> dict[str, Any]:
    return {"number": number, "nearby": choices[number]}
