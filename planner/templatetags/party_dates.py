from django.template import Library

from planner.models import Campaign, Party
from planner.queries.turns.judging import calendar_of
from planner.queries.turns.party_time import today

register = Library()


@register.filter
def date_in(party: Party, campaign: Campaign) -> str:
    return calendar_of(campaign).full_date(today(party))
