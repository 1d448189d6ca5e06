"""What a GM sets right by hand. Each is written in the party's log, with the GM's reason."""

from dataclasses import replace
from fractions import Fraction

from django.db.models import F

from planner.core.day import noticing
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted
from planner.core.travel.itinerary import Momentum
from planner.core.travel.trip import check_on_map
from planner.formats.packed import from_json, to_json
from planner.models import CampaignMap, Entry, Item, Party, User
from planner.queries.day.settings import astray_of
from planner.queries.maps.true_maps import true_map
from planner.queries.parties.sheets import sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of
from planner.queries.turns.party_time import SET_THE_DATE, is_mid_day, present_turn
from planner.queries.turns.turn_states import check_is_afield
from planner.services.day.lost import notice
from planner.services.fog.knowledge import look_around
from planner.services.log.entries import Before, check_revision, end_the_day, remark
from planner.services.parties.sheets import record
from planner.services.writing import writing

_CORRECTION = Entry.Kind.CORRECTION


def put_party(party: Party, stored: CampaignMap, at: Hex, by: User, reason: str = "") -> None:
    truth = true_map(stored)
    check_on_map(at, truth)
    with writing(party.campaign, party, stored):
        if astray_of(party):
            notice(party, noticing.TOLD, by)
        if (party.map_id, party.hex) == (stored.id, at):
            return
        before = Before.now(party)
        if party.is_home and party.map_id == stored.id:
            # Or else the ground under the old home could never be cropped or erased.
            stored.parties.filter(stage=Party.Stage.RETURNED).update(**at._asdict())
        party.map, party.hex = stored, at
        party.momentum = to_json(replace(from_json(Momentum, party.momentum), heading_for=None, paid=Fraction(0)))
        text = f"The GM put the party at {truth.numbering.label(at)}, on {stored.name}."
        look_around(party, "The GM put the party here", by, remark(party, _CORRECTION, text, by, before, reason))


def set_date(party: Party, next_day: int, by: User, reason: str = "") -> None:
    """Make it the dawn of that day. No day of the turn is spent or given back."""
    with writing(party.campaign, party):
        if party.day == next_day - 1 and not is_mid_day(party):
            return
        _check_date(party, next_day)
        party.day = next_day - 1
        end_the_day(party)
        date = calendar_of(party.campaign).full_date(next_day)
        remark(party, _CORRECTION, f"{SET_THE_DATE} {date}.", by, reason=reason)


def _check_date(party: Party, next_day: int) -> None:
    """Nobody can be in two places at one date."""
    if not party.is_home:
        check_is_afield(party)
    if sheet := party.sheets.filter(came_home_on__gte=next_day).order_by("came_home_on").last():
        date = calendar_of(party.campaign).full_date(sheet.came_home_on)
        raise Refused(f"{sheet.name} was away on an expedition until {date}. Choose a later day.")


def set_supply(party: Party, item: Item, count: int, by: User, reason: str = "") -> None:
    with writing(party.campaign, party, item):
        if item.sheet.party_id != party.id:
            raise Refused(f"{item.sheet.name} is no longer in {party.name}. Reload the page.")
        if item.count == count:
            return
        change = f"{item.name}: {item.count} → {count}"
        record(item.sheet, by, f"Corrected {change}")
        item.count = count
        item.save(update_fields=["count"])
        remark(party, _CORRECTION, f"The GM corrected what {item.sheet.name} carries. {change}.", by, reason=reason)


def grant_days(party: Party, revision: int, days: int, by: User, reason: str = "") -> None:
    """Lengthen the party's turn: the one that is under way, or else the one that is about to begin."""
    with writing(party.campaign, party):
        check_revision(party, revision)
        check_is_afield(party)
        if not rules_of(party.campaign).has_turns:
            raise Refused("This campaign is played without weekly turns, so a party needs no more days.")
        before, sheets = Before.now(party), sheets_of(party)
        if not sheets:
            raise Refused(f"Nobody is in {party.name}, so there is nobody to give the days to.")
        if (turn := present_turn(party, sheets).turn) != party.turn:
            party.turn = turn
            party.sheets.begin_a_turn()
        party.sheets.update(days_spent=F("days_spent") - days)
        text = f"The GM granted {counted(days, 'more day')} in turn {party.turn}."
        remark(party, _CORRECTION, text, by, before, reason)
