"""Making an outcome come true: all of it or none, and once."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from django.db.models import F

from planner.core.map.lengths import Length
from planner.core.turns.situation import Outcome, Ruling, TurnSituation
from planner.formats.packed import to_json
from planner.models import Draft, Entry, Orders, Party, User
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.drafts import narration_mark, ruling_of
from planner.queries.turns.judging import are_waiting, judge, open_orders, situation_of
from planner.queries.turns.turn_states import PlayerAction, check_may
from planner.services.day.tiring import tire
from planner.services.fog.knowledge import reveal
from planner.services.log.entries import AlreadyDone, Before, check_revision, write
from planner.services.log.notes import wake_notes
from planner.services.news.announcing import announce_turn
from planner.services.parties.meals import Eaten
from planner.services.parties.supplies import feed, keep_weight, shed_weight
from planner.services.turns.drafts import retire_draft
from planner.services.writing import writing


def resolve(party: Party, revision: int, ruling: Ruling, by: User, narration_seen: str = "") -> Entry:
    """It takes the place of the party's draft. `narration_seen` is the `narration_mark` that the ruling began from."""
    with writing(party.campaign, party):
        check_revision(party, revision)
        check_may(by, PlayerAction.RESOLVE, party)
        if (orders := open_orders(party)) is None:
            raise AlreadyDone(f"{party.name} has no orders waiting.")
        entry = carry_out(party, judge(party, orders, ruling), Entry.Kind.TURN, by, orders)
        for draft in Draft.objects.filter(party=party):
            if narration_seen == narration_mark(draft) or ruling_of(draft).narration in ruling.narration:
                draft.delete()
            else:
                retire_draft(draft, party, by)
        announce_turn(party, entry)
        return entry


def confirm(
    party: Party, revision: int, agreed_ruling: Callable[[], Ruling | None], by: User, narration_seen: str
) -> Entry | None:
    """Does nothing if `agreed_ruling` gives none. No roll can change between its check and the turn itself."""
    with writing(party.campaign, party.campaign, party):
        if party.revision != revision and not are_waiting(open_orders(party), party):
            raise AlreadyDone(f"The orders of {party.name} were already resolved, or are no longer waiting.")
        ruling = agreed_ruling()
        return resolve(party, party.revision, ruling, by, narration_seen) if ruling else None


def play(party: Party, revision: int, move: Callable[[TurnSituation], Outcome], by: User) -> Entry:
    """One move at the table: `move` is `step`, `camp` or `wait_a_day`, of `core.turns`."""
    with writing(party.campaign, party):
        check_revision(party, revision)
        check_may(by, PlayerAction.MOVE, party)
        return carry_out(party, move(situation_of(party)), Entry.Kind.TABLE, by)


def carry_out(party: Party, outcome: Outcome, kind: Entry.Kind, by: User, orders: Orders | None = None) -> Entry:
    """Call it inside `writing`."""
    before, onward = Before.now(party, orders), outcome.onward
    before.move, rules = outcome.move, rules_of(party.campaign)
    is_new_turn = onward.turn != party.turn
    days_of_this_turn = outcome.new_days
    if is_new_turn:
        spent = rules.turn_days - onward.days_left
        days_of_this_turn = min(spent, outcome.new_days)
        party.sheets.begin_a_turn(spent)
    else:
        party.sheets.update(days_spent=F("days_spent") + outcome.new_days)
    party.hex, party.turn, party.momentum = outcome.ahead[0].hex, onward.turn, to_json(onward.momentum)
    party.day, party.day_state = party.day + outcome.new_days, to_json(outcome.state)

    goes_on = kind is Entry.Kind.TABLE and (onward.days_left > 0 or onward.is_mid_day)
    before.eaten, meals = _eat(party, outcome, days_of_this_turn if goes_on else None, by)
    before.tiring = tire(party, outcome.exhaustion, by)
    wake_notes(party, outcome.story.days)
    if orders:
        party.rest_every, party.mode = orders.rest_every, orders.mode
        _offer_the_rest(orders, outcome)
    hexes = sum(len(day.entered) for day in outcome.story.days)
    metres = (Length.parse(party.map.size) * hexes).metres
    story = replace(outcome.story, remarks=(*outcome.story.remarks, *meals))
    counts = {
        "day_count": outcome.new_days,
        "hex_count": hexes,
        "metres": round(Decimal(metres.numerator) / metres.denominator, 3),
    }
    entry = write(party, kind, story, by, before, rolls=list(map(to_json, outcome.rolls)), **counts)
    learned = outcome.learned.knowledge(true_map(party.map), rules_of(party.campaign))
    if learned.hex_count or learned.facts:
        cause = f"Travel in turn {party.turn}" if rules.has_turns else f"Travel up to day {party.day}"
        reveal(party.map, party, learned, cause, by, entry)
    return entry


def _eat(party: Party, outcome: Outcome, days_that_weigh: int | None, by: User) -> tuple[list[Eaten], list[str]]:
    """The last `days_that_weigh` belong to a turn that goes on at the table. With None, no turn does."""
    found = {day.number: day.food_found for day in outcome.story.days if day.food_found}
    finds = [found.get(party.day - days_ago, 0) for days_ago in reversed(range(outcome.new_days))]
    if days_that_weigh is None:
        shed_weight(party)
        return feed(party, finds, by)
    earlier, remarks = feed(party, finds[: len(finds) - days_that_weigh], by)
    eaten, more = feed(party, finds[len(finds) - days_that_weigh :], by)
    keep_weight(party, eaten)
    return earlier + eaten, remarks + more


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
            options=orders.options,
        )
