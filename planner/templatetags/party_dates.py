from django.template import Library

from planner.models import Campaign, Party
from planner.queries.standing import today
from planner.queries.turns import calendar_of

register = Library()


@register.filter
def date_in(party: Party, campaign: Campaign) -> str:
    return calendar_of(campaign).full_date(today(party))
