"""A campaign's tabs, and the pages under each. Pages are known by the names of their URLs."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from planner.access import Viewer
from planner.core.rules.mechanics.chases import Chases
from planner.queries.rules.campaign_rules import rules_of


@dataclass(frozen=True)
class Link:
    """`of` is the id in its address. One that `is_seldom` wanted is folded away under More."""

    text: str
    name: str
    of: str
    query: str = ""
    is_seldom: bool = False

    @property
    def url(self) -> str:
        return reverse(self.name, args=[self.of]) + self.query


@dataclass(frozen=True)
class Tab:
    """It leads to its first page."""

    text: str
    pages: list[Link]


def tabs_of(viewer: Viewer) -> list[Tab]:
    campaign, party = viewer.campaign.id, viewer.party_for_tabs
    log = [Link("Log", "log", party.id)] if party else []
    sheets = [Link("Sheets", "sheets", party.id)] if party else []
    if viewer.is_gm:
        manage = [Link("Manage", "manage-party", party.id)] if party else []
        tabs = [
            Tab("Play", [Link("Overview", "campaign", campaign), *_play(viewer)]),
            Tab("Map", list(_map(viewer))),
            Tab("Log", log),
            Tab("Parties", [Link("All parties", "parties", campaign), *sheets, *manage]),
            Tab("Settings", list(_settings(campaign))),
        ]
    else:
        others = [Link("All parties", "parties", campaign)] if len(viewer.visible_parties) > 1 else []
        tabs = [
            Tab("Map", list(_play(viewer)) or [Link("Map", "campaign", campaign)]),
            Tab("Log", log),
            Tab("Party", [*sheets, *others]),
            Tab("Rules", [Link("Rules", "rules", campaign)]),
        ]
    return [tab for tab in tabs if tab.pages]


def _play(viewer: Viewer) -> Iterator[Link]:
    if party := viewer.party_for_tabs:
        yield Link("Plan a route", "party", party.id)
        if viewer.is_gm or viewer.campaign.players_step:
            yield Link("At the table", "table", party.id)
        if isinstance(rules_of(viewer.campaign), Chases):
            yield Link("Chase", "party-chase", party.id)


def _map(viewer: Viewer) -> Iterator[Link]:
    if shown := viewer.map_for_tabs:
        yield Link("Look", "campaign-map", shown)
        yield Link("Paint", "edit-map", shown)
        yield Link("Fog", "fog", viewer.campaign.id, f"?map={shown}")
        yield Link("Hex key", "hex-key", shown)
        yield Link("History", "map-history", shown, is_seldom=True)
        yield Link("Picture", "map-picture", shown, is_seldom=True)
        yield Link("Set-up", "map-setup", shown, is_seldom=True)
        yield Link("Import", "import-over-map", shown, is_seldom=True)
        yield Link("Export", "export-map", shown, "?format=map", is_seldom=True)
    yield Link("Add a map", "add-map", viewer.campaign.id, is_seldom=True)


def _settings(campaign: str) -> Iterator[Link]:
    yield Link("Campaign", "campaign-settings", campaign)
    yield Link("Members", "members", campaign)
    yield Link("Rules", "rules", campaign)
