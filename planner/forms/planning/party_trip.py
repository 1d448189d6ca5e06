"""A party's journey, as its planner's address has it, less what the party has done since that was written."""

from django.http import QueryDict

from planner.core.map.hexmap import HexMap
from planner.forms.planning.trip import TripForm
from planner.forms.typed import revision_of
from planner.models import Party
from planner.queries.planning.progress import progress_since, revision_when_ordered


def trip_form_of(party: Party, query: QueryDict, known: HexMap) -> TripForm:
    trip_form = TripForm.of_party(query, known.address(party.hex), party.mode)
    since = revision_of(query, "since")
    if since < 0:
        since = revision_when_ordered(party, [at for place, at in trip_form.located_stops(known).items() if place])
    if trip_form.is_ready and (progress := progress_since(party, since)):
        trip_form.leave_behind(progress.hexes, progress.nights_left, known)
    trip_form.since = str(party.revision)
    return trip_form
