"""Playing a campaign without its pages."""

from planner.core.map.hexes import Hex
from planner.core.travel.planning import plan
from planner.core.travel.travel_mode import USUAL_MODE
from planner.core.travel.trip import Stop, Trip
from planner.core.turns.situation import Ruling
from planner.queries.fog.knowledge import party_view
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import next_dawn
from planner.services.campaigns.lifecycle import change_settings
from planner.services.rules.amending import set_value
from planner.services.turns import orders, resolving


def settle(cast, leftover=None, **settings):
    if leftover:
        set_value(cast.campaign, ("leftover",), rules_of(cast.campaign).leftover, leftover, cast.gm)
    change_settings(cast.campaign, settings, cast.gm)
    for party in (cast.party, cast.rivals):
        party.refresh_from_db()


def order(party, by, *stops, nights=0, rest_every=None, message="", mode=USUAL_MODE):
    """Stay `nights`, then go by the stops, each (column, row) or (column, row, nights). Returns the plan."""
    party.refresh_from_db()
    sheets = sheets_of(party)
    trip = Trip(
        movers(sheets),
        (Stop(party.hex, nights), *(Stop(Hex(*s[:2]), *s[2:]) for s in stops)),
        rest_every=rest_every,
        mode=mode,
    )
    planned = plan(party_view(party).ground, trip, next_dawn(party, sheets))
    orders.send(party, party.revision, planned.course, (), rest_every, mode, message, by)
    return planned


def resolve(party, by, **ruling):
    party.refresh_from_db()
    return resolving.resolve(party, party.revision, Ruling(**ruling), by)
