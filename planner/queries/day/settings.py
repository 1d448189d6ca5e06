from planner.core.day.settings import DaySettings
from planner.core.day.state import DayState
from planner.core.map.hexes import Hex
from planner.formats.packed import from_json
from planner.models import Campaign, Party


def day_settings_of(campaign: Campaign) -> DaySettings:
    return from_json(DaySettings, campaign.day_settings)


def day_state_of(party: Party) -> DayState:
    """For GMs only."""
    return from_json(DayState, party.day_state)


def true_hex(party: Party) -> Hex:
    """For GMs only. `Party.hex` is where it believes that it is."""
    return day_state_of(party).true(party.hex)
