from django.template import Library

from planner.models import Campaign, Party
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of
from planner.queries.turns.party_time import today

register = Library()


@register.filter
def date_in(party: Party, campaign: Campaign) -> str:
    return calendar_of(campaign).full_date(today(party))


@register.filter
def last_date_in(party: Party, campaign: Campaign) -> str:
    """Of the last day that has begun."""
    return calendar_of(campaign).full_date(max(party.day, 1))


@register.filter
def plays_in_turns(campaign: Campaign) -> bool:
    return rules_of(campaign).has_turns
