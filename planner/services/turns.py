"""Making an outcome come true: all of it or none, and once."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from django.db.models import F

from planner.core.lengths import Length
from planner.core.turns import Outcome, Ruling, Scene
from planner.formats.packed import to_json
from planner.models import Entry, Orders, Party, User
from planner.queries.rules import rules_of
from planner.queries.turns import judge, open_orders, scene_of
from planner.services.entries import AlreadyDone, Before, check_revision, write
from planner.services.knowledge import reveal
from planner.services.supplies import feed
from planner.services.writing import writing


def resolve(party: Party, revision: int, ruling: Ruling, by: User) -> Entry:
    with writing(party.campaign, party):
        check_revision(party, revision)
        if (orders := open_orders(party)) is None:
            raise AlreadyDone(f"{party.name} has no orders waiting.")
        return carry_out(party, judge(party, orders, ruling), Entry.Kind.TURN, by, orders)


def play(party: Party, revision: int, move: Callable[[Scene], Outcome], by: User) -> Entry:
    """One move at the table: `move` is `step`, `camp` or `wait_a_day`, of `core.turns`."""
    with writing(party.campaign, party):
        check_revision(party, revision)
        return carry_out(party, move(scene_of(party)), Entry.Kind.TABLE, by)


def carry_out(party: Party, outcome: Outcome, kind: Entry.Kind, by: User, orders: Orders | None = None) -> Entry:
    """Call it inside `writing`."""
    before, onward = Before.now(party, with_orders=orders is not None), outcome.onward
    is_new_turn = onward.turn != party.turn
    if is_new_turn:
        party.sheets.update(days_spent=rules_of(party.campaign).turn_days - onward.days_left)
    else:
        party.sheets.update(days_spent=F("days_spent") + outcome.new_days)
    party.hex, party.turn, party.momentum = outcome.ahead[0].hex, onward.turn, to_json(onward.momentum)
    party.day += outcome.new_days

    meals: list[str] = []
    party.days_unfed += outcome.new_days if party.campaign.has_supplies else 0
    if kind is Entry.Kind.TURN or (onward.days_left <= 0 and not onward.is_mid_day):
        before.eaten, meals = feed(party, by)
    elif is_new_turn:
        before.eaten, meals = feed(party, by, leaving=rules_of(party.campaign).turn_days - onward.days_left)

    if orders:
        party.rest_every, party.means = orders.rest_every, orders.means
        _offer_the_rest(orders, outcome)
    hexes = len(outcome.learned.visited)
    metres = (Length.parse(party.map.size) * hexes).metres
    story = replace(outcome.story, remarks=(*outcome.story.remarks, *meals))
    counts = {
        "day_count": outcome.new_days,
        "hex_count": hexes,
        "metres": round(Decimal(metres.numerator) / metres.denominator, 3),
    }
    entry = write(party, kind, story, by, before, **counts)
    learned = outcome.learned.knowledge(party.map.grid)
    if learned.hex_count or learned.facts:
        reveal(party.map, party, learned, f"Travel in turn {party.turn}", by, entry)
    return entry


def _offer_the_rest(orders: Orders, outcome: Outcome) -> None:
    orders.delete()
    if outcome.has_more:
        Orders.objects.create(
            party_id=orders.party_id,
            map_id=orders.map_id,
            status=Orders.Status.HALTED if outcome.is_blocked else Orders.Status.OFFERED,
            waypoints=outcome.ahead,
            avoid=orders.avoid,
            rest_every=orders.rest_every,
            boat=orders.boat,
            gait=orders.gait,
        )
