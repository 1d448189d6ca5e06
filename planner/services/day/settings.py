"""Switching the parts of the day on and off."""

from dataclasses import replace

from planner.core.day import noticing
from planner.core.day.settings import DaySettings, Part
from planner.formats.packed import to_json
from planner.models import Campaign, User
from planner.queries.day.settings import astray_of, day_settings_of
from planner.queries.rules.campaign_rules import rules_of
from planner.services.day.lost import notice
from planner.services.day.tables import give_usual_tables
from planner.services.fog.knowledge import look_around
from planner.services.writing import writing


def change_day_settings(campaign: Campaign, settings: DaySettings, by: User) -> None:
    with writing(campaign, campaign):
        before, after = set(day_settings_of(campaign).parts), set(settings.parts)
        campaign.day_settings = to_json(settings)
        campaign.save(update_fields=["day_settings"])
        if after - before:
            give_usual_tables(campaign)
        for party in campaign.parties.select_related("map__campaign"):
            if Part.LOST in before - after and astray_of(party):
                notice(party, noticing.TOLD, by)
            if Part.SIGHT in after - before:
                look_around(party, "Parties now see from afar", by)


def play_the_games_parts(campaign: Campaign, by: User) -> None:
    settings = day_settings_of(campaign)
    if (parts := rules_of(campaign).day.parts) != settings.parts:
        change_day_settings(campaign, replace(settings, parts=parts), by)
