from typing import Any

from django import template

from planner.access import Viewer
from planner.models import Party
from planner.queries.day.lost import lost_in_words

register = template.Library()


@register.inclusion_tag("turns/lost/notice.html")
def lost_notice(viewer: Viewer, party: Party) -> dict[str, Any]:
    """Nothing at all, unless the party is lost and the viewer is a GM."""
    return {"viewer": viewer, "party": party, "words": viewer.is_gm and lost_in_words(party)}
