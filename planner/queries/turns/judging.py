"""Where a party stands in time, and what would come of its orders."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from planner.core.day.belief import without_charted
from planner.core.day.settings import DaySettings
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.course import Waypoint
from planner.core.travel.itinerary import Momentum, TurnClock
from planner.core.turns import resolving
from planner.core.turns.calendar import Calendar
from planner.core.turns.situation import Outcome, Ruling, TurnSituation
from planner.formats.packed import from_json
from planner.models import Campaign, Orders, Party, Sheet
from planner.queries.day.rolls import roller_of
from planner.queries.day.settings import day_settings_on, day_state_of
from planner.queries.day.tables import tables_on
from planner.queries.fog.knowledge import ground_underfoot, knowledge_in_play
from planner.queries.maps.true_maps import true_map
from planner.queries.parties.meals import Meals
from planner.queries.parties.sheets import days_spent, movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of


def calendar_of(campaign: Campaign) -> Calendar:
    return from_json(Calendar, campaign.calendar)


def turn_clock_of(party: Party, sheets: Iterable[Sheet]) -> TurnClock:
    """As it stands, which may be in a turn with no day left."""
    days_left = rules_of(party.campaign).turn_days - days_spent(sheets)
    return TurnClock(days_left, party.turn, from_json(Momentum, party.momentum))


def next_dawn(party: Party, sheets: Iterable[Sheet]) -> TurnClock:
    """Where a plan, or orders, would begin."""
    return turn_clock_of(party, sheets).at_dawn().rolled_over(rules_of(party.campaign).turn_days)


def may_begin_a_turn(party: Party) -> bool:
    return not party.campaign.is_by_post or party.turn < party.campaign.turn


def open_orders(party: Party) -> Orders | None:
    return Orders.objects.filter(party=party).select_related("author").first()


def are_waiting(orders: Orders | None, party: Party) -> bool:
    return orders is not None and orders.status == Orders.Status.WAITING and orders.start_from(party)


def situation_of(party: Party) -> TurnSituation:
    """It holds the true map: only a `Story` that is made from it may be shown to a player."""
    situation = situation_before_dice(party, sheets_of(party), day_settings_on(party.map))
    return replace(situation, tables=tables_on(party.map), roller=roller_of(party)) if situation.has_dice else situation


def situation_before_dice(party: Party, sheets: Sequence[Sheet], settings: DaySettings) -> TurnSituation:
    """It lacks the tables and the roller, which cost queries that a turn with no dice has no need of."""
    campaign, truth, knowledge = party.campaign, true_map(party.map), knowledge_in_play(party)
    state = day_state_of(party).under(settings)
    return TurnSituation(
        truth=truth,
        underfoot=ground_underfoot(party, knowledge),
        knowledge=without_charted(knowledge, truth.grid, state.astray),
        sight_radius=campaign.sight_radius,
        calendar=calendar_of(campaign),
        party=movers(sheets),
        mode=party.mode,
        here=party.hex,
        day=party.day,
        turn_clock=turn_clock_of(party, sheets),
        last_turn=campaign.turn if campaign.is_by_post else None,
        settings=settings,
        state=state,
        open_larder=(lambda: Meals(party, sheets).eat([0] * party.days_unfed)) if campaign.has_supplies else None,
    )


def judge(
    party: Party,
    orders: Orders | None,
    ruling: Ruling,
    situation: TurnSituation | None = None,
    *,
    fills_the_turn: bool = False,
) -> Outcome:
    """Orders are judged by the map, rules and sheets as they are now. With none, the party only waits."""
    situation = situation or situation_of(party)
    if orders is None:
        return resolving.resolve(situation, (Waypoint(party.hex, is_stop=True),), None, ruling, fills_the_turn=True)
    if not are_waiting(orders, party):
        raise Refused(f"{party.name} has no orders waiting from where it stands.")
    # A party that is catching up after a rewind finishes that turn, so as to be in step with the others again.
    dawn = situation.turn_clock.rolled_over(situation.underfoot.rules.turn_days)
    is_behind = party.campaign.is_by_post and dawn.turn < party.campaign.turn
    situation = replace(situation, mode=orders.mode, avoid=frozenset(orders.avoided_hexes))
    outcome = resolving.resolve(
        situation, orders.course, orders.rest_every, ruling, fills_the_turn=fills_the_turn or is_behind
    )
    label, camps = situation.truth.numbering.label, orders.planned_camps
    days = list(outcome.story.days)
    for index, (day, planned) in enumerate(zip(days, camps, strict=False)):
        if Hex(*planned) != (day.start, *day.entered)[-1]:
            days[index] = replace(day, planned_camp=label(Hex(*planned)))
    return replace(
        outcome,
        story=replace(
            outcome.story, days=tuple(days), planned=orders.planned, message=orders.message, reply=orders.reply
        ),
    )
