"""A campaign's tabs, and the pages under each. Pages are known by the names of their URLs."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from planner.access import Viewer
from planner.core.rules.mechanics.chases import Chases
from planner.models import CampaignMap, Party
from planner.queries.campaigns.news import news_for
from planner.queries.rules.campaign_rules import rules_of

# Under each link, the pages that have none of their own.
_UNDER = {
    "campaign": "by-post draft save-draft resolve-turn confirm-turn set-deadline",
    "party": "export-plan set-out try-route",
    "log": "log-search export-log add-note edit-note share-map",
    "sheets": "sheet-history",
    "parties": "create-party make-home",
    "manage-party": "corrections rewind correct-date name-date correct-supply grant-days put-party"
    " rename-party split-party move-sheets merge-party delete-party",
    "map-history": "restore-map",
    "map-setup": "map-picture guess-terrain line-up-picture import-over-map import delete-map",
    "add-map": "generate-map",
    "campaign-settings": "change-game confirm-game delete-campaign",
    "members": "remove-member leave-campaign",
    "rules": "edit-rules add-rule-row rename-rule-row remove-rule-row paste-rules import-rules",
    "tables": "edit-table",
}
_LINK_OVER = {name: link for link, names in _UNDER.items() for name in names.split()}
_FOR_PLAYERS = {"campaign": "party", "parties": "sheets"}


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
    """It leads to its first page. `news` is the kind of `news_for` that it shows."""

    text: str
    pages: list[Link]
    news: str = ""


class Navigation:
    """The header of the page that is called `name`."""

    tab: Tab | None
    page: Link | None

    def __init__(self, viewer: Viewer, name: str) -> None:
        self.viewer, self.party = viewer, viewer.party_for_tabs
        self.map = {one.id: one for one in viewer.maps}.get(viewer.map_for_tabs or "")
        self._log_news = "" if name == "log" else "log"
        self.tabs = [tab for tab in (self._gms_tabs() if viewer.is_gm else self._players_tabs()) if tab.pages]
        homes = {page.name: (tab, page) for tab in self.tabs for page in tab.pages}
        name = name if name in homes else _LINK_OVER.get(name, name)
        if name not in homes:
            name = _FOR_PLAYERS.get(name, name)
        elif name == "sheets" and viewer.party != self.party:
            name = "parties"
        elif name == "map-setup" and not viewer.map:
            name = "add-map"
        self.tab, self.page = homes.get(name, (None, None))

    @cached_property
    def news(self) -> list[tuple[Tab, str]]:
        """Each tab, with the words for its news."""
        words = news_for(self.viewer, self.party)
        return [(tab, words.get(tab.news, "")) for tab in self.tabs]

    @property
    def chosen(self) -> str:
        """The ids that the browser is to remember."""
        party = self.party if self.party == self.viewer.party else None
        return " ".join(one.id for one in (party, self.viewer.map) if one)

    @property
    def party_links(self) -> list[Link]:
        """Each leads to this page of that party, if this is one of a party's, and else to its map."""
        if self.is_at("fog") and self.map:
            return [self._fog(one.name, self.map, one) for one in self.viewer.parties]
        name = self.page.name if self.page and self.party and self.page.of == self.party.id else "party"
        return [Link(one.name, name, one.id) for one in self.viewer.parties]

    @property
    def map_links(self) -> list[Link]:
        """Under Map, each leads to this page of that map."""
        if not (self.page and self.tab and self.tab.pages[0].name == "campaign-map"):
            return []
        if self.is_at("fog"):
            return [self._fog(one.name, one, self.viewer.party) for one in self.viewer.maps]
        page = self.tab.pages[0] if self.is_at("add-map") else self.page
        return [Link(one.name, page.name, one.id, page.query) for one in self.viewer.maps]

    def is_at(self, name: str) -> bool:
        return self.page is not None and self.page.name == name

    def _gms_tabs(self) -> Iterator[Tab]:
        campaign = self.viewer.campaign.id
        yield Tab("Play", [Link("Overview", "campaign", campaign), *self._play()], news="play")
        yield Tab("Map", list(self._map()))
        yield Tab("Log", self._logs(), news=self._log_news)
        sheets, manage = self._sheets(), self._of_party("Manage", "manage-party")
        yield Tab("Parties", [Link("All parties", "parties", campaign), *sheets, *manage])
        settings = {"Campaign": "campaign-settings", "Members": "members", "Rules": "rules", "Tables": "tables"}
        settings["Discord"] = "webhooks"
        yield Tab("Settings", [Link(text, name, campaign) for text, name in settings.items()])

    def _players_tabs(self) -> Iterator[Tab]:
        campaign = self.viewer.campaign.id
        has_others = len(self.viewer.visible_parties) > bool(self.party) or self.viewer.past_expeditions.exists()
        others = [Link("All parties", "parties", campaign)] if has_others else []
        yield Tab("Map", list(self._play()) or [Link("Map", "campaign", campaign)], news="play")
        yield Tab("Log", self._logs(), news=self._log_news)
        yield Tab("Party", [*self._sheets(), *others])
        yield Tab("Rules", [Link("Rules", "rules", campaign)])

    def _of_party(self, text: str, name: str) -> list[Link]:
        return [Link(text, name, self.party.id)] if self.party else []

    def _sheets(self) -> list[Link]:
        return [] if self.party and self.party.has_returned else self._of_party("Sheets", "sheets")

    def _logs(self) -> list[Link]:
        return [*self._of_party("Party log", "log"), Link("Campaign log", "campaign-log", self.viewer.campaign.id)]

    def _play(self) -> Iterator[Link]:
        viewer = self.viewer
        party = self.party
        if party and not party.is_afield:
            yield Link("Home" if party.is_home else "Its map", "party", party.id)
            yield Link("Try a route", "try-route", party.id)
        elif party:
            yield Link("Plan a route", "party", party.id)
            yield Link("At the table", "table", party.id)
            if isinstance(rules_of(viewer.campaign), Chases):
                yield Link("Chase", "party-chase", party.id)

    def _map(self) -> Iterator[Link]:
        if shown := self.map:
            yield Link("Look", "campaign-map", shown.id)
            yield Link("Paint", "edit-map", shown.id)
            yield self._fog("Fog", shown, self.party)
            yield Link("Hex key", "hex-key", shown.id)
            yield Link("History", "map-history", shown.id, is_seldom=True)
            yield Link("Set-up", "map-setup", shown.id, is_seldom=True)
            yield Link("Export", "export-map", shown.id, "?format=map", is_seldom=True)
        yield Link("Add a map", "add-map", self.viewer.campaign.id, is_seldom=True)

    def _fog(self, text: str, stored: CampaignMap, party: Party | None) -> Link:
        return Link(text, "fog", self.viewer.campaign.id, f"?map={stored.id}&party={party.id if party else ''}")
