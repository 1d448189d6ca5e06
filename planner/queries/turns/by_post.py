"""Where each party stands in the open turn of a play-by-post campaign. For GMs only."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, cached_property

from django.db.models import Max, Q
from django.db.models.fields.json import KT

from planner.core.day.settings import DaySettings
from planner.core.day.tables import Tables
from planner.core.errors import Refused
from planner.core.turns.situation import TurnSituation
from planner.formats.packed import to_json
from planner.models import Campaign, CampaignMap, Draft, KnownGround, Orders, Party, Sheet
from planner.queries.day.dice_basis import choices_by_party, dice_setup
from planner.queries.day.rolls import roller_of
from planner.queries.day.settings import day_settings_on
from planner.queries.day.tables import tables_on
from planner.queries.marks import digest
from planner.queries.parties.sheets import days_spent, movers
from planner.queries.turns.judging import are_waiting, calendar_of, next_dawn, situation_before_dice

# It begins each basis, and changes whenever a version works one out differently.
BASIS = "3:"


@dataclass
class TurnStatus:
    """`known` is the party's packed knowledge. `drafted_on` is what `basis` was when the draft was made."""

    party: Party
    sheets: list[Sheet]
    orders: Orders | None
    known: list[bytes]
    drafted_on: str
    drafted_at: datetime | None
    day_settings: DaySettings
    # All the statuses of one reading share it, and it reads a map's tables once.
    tables_on: Callable[[CampaignMap], Tables]
    has_choices: bool
    # A digest of the day's settings, the tables and the GM's choices. Empty if there are none.
    dice: str

    def situation(self) -> TurnSituation:
        party = self.party
        roller = roller_of(party, None if self.has_choices else {})
        situation = situation_before_dice(party, self.sheets, self.day_settings)
        return replace(situation, tables=self.tables_on(party.map), roller=roller)

    @cached_property
    def turn(self) -> int:
        """The turn that its next day belongs to."""
        return next_dawn(self.party, self.sheets).turn

    @property
    def has_played(self) -> bool:
        return self.turn > self.party.campaign.turn

    @property
    def is_behind(self) -> bool:
        return self.turn < self.party.campaign.turn

    @property
    def has_orders(self) -> bool:
        return are_waiting(self.orders, self.party)

    @property
    def has_stranded_orders(self) -> bool:
        return self.orders is not None and self.orders.status == Orders.Status.WAITING and not self.has_orders

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(sheet.owner.username for sheet in self.sheets if sheet.owner))

    @cached_property
    def basis(self) -> str:
        """All that its draft depends on, but for the GM's ruling."""
        party, campaign = self.party, self.party.campaign
        # PostgreSQL reorders the keys of JSON, and a draft must outlast a move from one database to the other.
        calendar = campaign.calendar and to_json(calendar_of(campaign))
        return BASIS + digest(
            (
                party.revision,
                party.map_id,
                party.map.revision,
                self.known,
                movers(self.sheets),
                days_spent(self.sheets),
            ),
            (campaign.turn, campaign.rules, calendar, campaign.has_fog, campaign.sight_radius),
            *filter(None, [self.dice]),
            self.day_settings,
        )

    @property
    def needs_drafting(self) -> bool:
        return not self.has_played and self.drafted_on != self.basis

    @property
    def has_draft(self) -> bool:
        """One that is left over after the party was resolved alone does not count."""
        return bool(self.drafted_on) and not self.has_played

    @property
    def is_out_of_date(self) -> bool:
        return self.has_draft and self.needs_drafting


def turn_statuses(campaign: Campaign, only: Party | None = None) -> list[TurnStatus]:
    """In a fixed number of queries. A party with nobody in it plays no turns, and is left out."""
    theirs = Q(party=only) if only else Q(party__campaign=campaign, party__stage=Party.Stage.AFIELD)
    sheets = defaultdict(list)
    known: dict[tuple[str, str | None], list[bytes]] = defaultdict(list)
    for sheet in Sheet.objects.filter(theirs).select_related("owner").prefetch_related("items"):
        sheets[sheet.party_id].append(sheet)
    grounds = KnownGround.objects.filter(theirs | Q(party=None), map__campaign=campaign)
    for map_id, party_id, packed in grounds.values_list("map", "party", "packed"):
        known[map_id, party_id].append(bytes(packed))
    orders = {row.party_id: row for row in Orders.objects.filter(theirs)}
    drafts = Draft.objects.filter(theirs).values_list("party", KT("outcome__basis"), "created")
    drafted = {party_id: (basis, created) for party_id, basis, created in drafts}
    parties = campaign.parties.afield().prefetch_related("map").order_by("name", "id")
    parties = parties.filter(id=only.id) if only else parties
    setup = (text := dice_setup(campaign)) and digest(text)
    choices = choices_by_party(campaign, min((party.day for party in parties), default=0))
    found, settings_on, tables = [], cache(day_settings_on), cache(tables_on)
    for party in parties:
        chosen = sorted(one for one in choices[None] + choices[party.id] if one[0] >= party.day)
        dice = digest(setup, chosen) if setup or chosen else ""
        party.map.campaign = campaign
        knows = known[party.map_id, None] + known[party.map_id, party.id]
        basis, created = drafted.get(party.id, ("", None))
        of_the_day = settings_on(party.map), tables, bool(chosen), dice
        found.append(TurnStatus(party, sheets[party.id], orders.get(party.id), knows, basis, created, *of_the_day))
    return [turn_status for turn_status in found if turn_status.sheets]


def turn_status_of(party: Party) -> TurnStatus:
    """Of a party that has a turn to play."""
    check_by_post(party.campaign)
    for turn_status in turn_statuses(party.campaign, party):
        if turn_status.has_played:
            raise Refused(f"{party.name} has already played turn {party.campaign.turn}.")
        return turn_status
    raise Refused(f"{party.name} has nobody in it, so it plays no turns.")


def check_by_post(campaign: Campaign) -> None:
    if not campaign.is_by_post:
        raise Refused("This campaign is not played by post.")


def changed_since_orders(campaign: Campaign, everyone: list[TurnStatus]) -> list[tuple[Party, list[Sheet]]]:
    sheets = Sheet.objects.filter(party__campaign=campaign).annotate(last=Max("changes__created"))
    last = {sheet_id: changed for sheet_id, changed in sheets.values_list("id", "last") if changed}
    found = []
    for turn_status in everyone:
        if turn_status.orders and turn_status.has_orders:
            sent = turn_status.orders.created
            if changed := [sheet for sheet in turn_status.sheets if last.get(sheet.id, sent) > sent]:
                found.append((turn_status.party, changed))
    return found


def last_drafted(everyone: list[TurnStatus]) -> datetime | None:
    return max((one.drafted_at for one in everyone if one.has_draft and one.drafted_at), default=None)
