from collections.abc import Sequence

from planner.core.errors import Refused
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.course import Course
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.travel_mode import TravelMode
from planner.core.travel.walking import walk
from planner.models import Party, Sheet
from planner.queries.day.lost import lost_in_words
from planner.queries.fog.knowledge import ground_underfoot
from planner.queries.parties.sheets import movers
from planner.queries.turns.judging import next_dawn


def true_cost(party: Party, sheets: Sequence[Sheet], course: Course, rest_every: int | None, mode: TravelMode) -> str:
    """What a course would really take, and where it would halt. For GMs only."""
    if lost := lost_in_words(party):
        return f"{lost} The preview shows what comes of that."
    try:
        costs = cost_table_of(ground_underfoot(party), movers(sheets), mode)
    except Refused as refusal:
        return str(refusal)
    return ItineraryText(walk(costs, course, rest_every, next_dawn(party, sheets))).outcome()
