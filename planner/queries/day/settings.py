from dataclasses import replace

from planner.core.day.settings import DaySettings, Part
from planner.core.day.state import Astray, DayState
from planner.core.map.hexes import Hex
from planner.formats.packed import from_json
from planner.models import Campaign, CampaignMap, Party, Picture


def day_settings_of(campaign: Campaign) -> DaySettings:
    return from_json(DaySettings, campaign.day_settings)


def day_settings_on(stored: CampaignMap) -> DaySettings:
    """A picture cannot be turned, so where players are shown one, getting lost only costs hours."""
    settings = day_settings_of(stored.campaign)
    shown = stored.pictures.filter(taken_off=None, shown=Picture.Shown.EVERYONE)
    return replace(settings, lost_costs_hours=True) if Part.LOST in settings.parts and shown.exists() else settings


def day_state_of(party: Party) -> DayState:
    """For GMs only."""
    return from_json(DayState, party.day_state)


def astray_of(party: Party) -> Astray | None:
    """For GMs only."""
    return day_state_of(party).astray


def true_hex(party: Party) -> Hex:
    """For GMs only. `Party.hex` is where it believes that it is."""
    return day_state_of(party).true(party.hex)
