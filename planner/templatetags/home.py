from typing import Any

from django.template import Library

from planner.access import Viewer
from planner.models import Party
from planner.queries.turns.turn_states import PlayerAction, allowed_actions

register = Library()


@register.inclusion_tag("parties/home/homecoming.html")
def homecoming(viewer: Viewer, party: Party) -> dict[str, Any]:
    """It goes by where the party believes that it is, so it tells a lost one nothing."""
    home = viewer.campaign.parties.home()
    is_there = home and party.stands_with(home) and not viewer.campaign.is_archived
    may_come = is_there and PlayerAction.SET_OUT_OR_COME_HOME in allowed_actions(party, is_gm=viewer.is_gm)
    return {"party": party, "home": home, "may_come": may_come}
