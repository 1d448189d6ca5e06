from planner.core.travel.itinerary import Itinerary
from planner.core.travel.planning import plan
from planner.core.travel.trip import Trip
from planner.models import Party
from planner.queries.fog.knowledge import party_view
from planner.queries.turns.judging import next_dawn


def plan_for(party: Party, trip: Trip) -> Itinerary:
    """On what the party knows, from its next dawn."""
    return plan(party_view(party).ground, trip, next_dawn(party, party.sheets.all()))
