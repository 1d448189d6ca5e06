from django.db.models import Q

from planner.access import Gone
from planner.models import LogLink


def link_of(token: str) -> LogLink:
    """The token is the only check: whoever has it may read."""
    links = LogLink.objects.select_related("party__campaign", "party__map")
    link = links.filter(Q(token=token) | Q(aliases__token=token)).first()
    if link is None:
        raise Gone("This link to a log has been revoked, or is not complete. Ask the party for a new one.")
    return link
