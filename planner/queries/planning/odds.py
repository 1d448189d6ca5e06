"""What a planner's odds are played under. None of it is a campaign's dice, nor a party's true state."""

from planner import builtin
from planner.core.day.odds import Conditions
from planner.core.day.settings import DaySettings
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.itinerary import Momentum
from planner.models import CampaignMap, Party
from planner.queries.day.settings import day_settings_of
from planner.queries.day.tables import tables_known_to_players, tables_on
from planner.queries.turns.judging import calendar_of


def public_conditions(rules: Ruleset) -> Conditions:
    """Those of a new campaign."""
    return Conditions(DaySettings(rules.day.parts), builtin.tables())


def gm_conditions(stored: CampaignMap, day: int) -> Conditions:
    campaign = stored.campaign
    return Conditions(day_settings_of(campaign), tables_on(stored), calendar_of(campaign), day)


def party_conditions(party: Party, momentum: Momentum) -> Conditions:
    campaign = party.campaign
    tables, calendar = tables_known_to_players(campaign), calendar_of(campaign)
    return Conditions(day_settings_of(campaign), tables, calendar, party.day, momentum, campaign.sight_radius)
