"""A party's journey, as its planner's address has it, less what the party has done since that was written."""

from django.http import QueryDict

from planner.core.map.hexmap import HexMap
from planner.forms.planning.trip import Journey
from planner.forms.typed import revision_of
from planner.models import Party
from planner.queries.planning.progress import progress_since, revision_when_ordered


def journey_of(party: Party, query: QueryDict, known: HexMap) -> Journey:
    journey = Journey.of_party(query, known.address(party.hex), party.mode)
    since = revision_of(query, "since")
    if since < 0:
        since = revision_when_ordered(party, [at for place, at in journey.located_stops(known).items() if place])
    if journey.is_ready and (progress := progress_since(party, since)):
        journey.leave_behind(progress.hexes, progress.nights_left, known)
    journey.since = str(party.revision)
    return journey
