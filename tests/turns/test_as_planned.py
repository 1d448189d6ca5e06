"""With fog and supplies off, what is played is what was planned, and rewinding it all restores the start."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest
from django.db import transaction

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.lengths import Length
from planner.core.rules.parts import Leftover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.voyage import transfers
from planner.core.turns import resolving as moves
from planner.core.turns.story import Story
from planner.core.turns.timeline import whole_days
from planner.formats.packed import from_json
from planner.models import Item
from planner.queries.fog.knowledge import knowledge_of
from planner.queries.turns.judging import open_orders
from planner.services.parties.sheets import add_sheet
from planner.services.turns import live_play, orders, resolving, rewinding
from planner.views.planning.itinerary import table
from tests.cast import Cast
from tests.making import RULES
from tests.play import order, resolve, settle
from tests.random_worlds import random_map, random_trip, random_voyage
from tests.seeds import seeds


def game_of(seed):
    return builtin.rules(builtin.GAMES[seed % len(builtin.GAMES)])


pytestmark = pytest.mark.django_db
FIRST_VOYAGE = 16
SEEDS = seeds([0, 5, 7, *range(FIRST_VOYAGE + 1, FIRST_VOYAGE + 1 + len(builtin.GAMES))])
# The seeds before the first voyage are of Lands of Arcadia, which always has turns.
CASES = [(seed, True) for seed in SEEDS] + [
    (seed, False) for seed in SEEDS if seed >= FIRST_VOYAGE and not game_of(seed).requires_turns
]


def campaign_with_orders(seed, has_turns=True):
    dice, is_voyage = Random(seed), seed >= FIRST_VOYAGE
    rules = game_of(seed) if is_voyage else RULES
    while True:
        the_map = random_map(dice, most=10, watery=is_voyage)
        trip = random_voyage(dice, the_map, rules) if is_voyage else random_trip(dice, the_map)
        if seed % 5 == 0:
            the_map, trip = (
                replace(the_map, size=Length.parse("40 mi")),
                replace(trip, leftover=list(Leftover)[seed % 2]),
            )
        try:
            tried = plan(StepGrid(the_map, rules), trip)
            if 3 < len(tried.days) < 40 and (not is_voyage or vessels(tried) - {"ferry"}):
                break
        except Refused:
            continue
    cast = Cast(the_map, trip.stops[0].hex, trip.stops[0].hex, rules.system)
    cast.party.sheets.all().delete()
    sheets = {mover.name: add_sheet(cast.party, mover.name, mover.kind, cast.player, cast.gm) for mover in trip.party}
    for mover in trip.party:
        sheet = sheets[mover.name]
        sheet.rides = sheets.get(mover.rides)
        sheet.figures = {key: str(value) for key, value in mover.figures.items()}
        sheet.save()
        Item.objects.create(sheet=sheet, name="Gear", load=mover.load)
    settle(cast, has_fog=False, leftover=trip.leftover, has_turns=has_turns)
    stops = [(*stop.hex, stop.nights) for stop in trip.stops[1:]]
    planned = order(
        cast.party, cast.player, *stops, nights=trip.stops[0].nights, rest_every=trip.rest_every, mode=trip.mode
    )
    return cast, planned, trip


def vessels(itinerary):
    return {transfer.vessel for transfer in transfers(itinerary)}


def outline(days, has_turns):
    return [(day.number, has_turns and day.turn, day.kind, day.start, list(day.entered), day.checks) for day in days]


def as_planned(planned, has_turns):
    return outline(table(planned)["days"], has_turns)


def log_of(party, has_turns):
    stories = (from_json(Story, entry.story) for entry in party.entries.filter(is_rewound=False))
    return outline(whole_days([day for story in stories for day in story.days]), has_turns)


def state(party):
    party.refresh_from_db()
    waiting = open_orders(party)
    return (
        (party.hex, party.day, party.turn, party.momentum, party.days_unfed, party.mode),
        list(party.sheets.values_list("name", "days_spent")),
        knowledge_of(party.map, party).on(party.map.grid).tolist(),
        (waiting.status, waiting.course, waiting.planned, waiting.mode),
    )


def rewind_it_all(cast):
    while cast.party.entries.filter(is_rewound=False).exists():
        rewinding.rewind(cast.party, cast.party.revision, cast.gm)


@pytest.mark.parametrize(("seed", "has_turns"), CASES)
def test_turn_after_turn(seed, has_turns):
    cast, planned, _ = campaign_with_orders(seed, has_turns)
    party, start, dice = cast.party, state(cast.party), Random(seed)
    while open_orders(party):
        if party.day:
            orders.send_again(party, party.revision, "", cast.player)
        # Being stopped at a nightfall, and going on, changes nothing either.
        stop, days_to_go = dice.choice([None, None, 2, 5]), len(planned.days) - party.day
        entry = resolve(party, cast.gm, stop_after_days=stop)
        assert 0 < entry.day_count <= 7 if has_turns else entry.day_count == min(stop or days_to_go, days_to_go)
    assert log_of(party, has_turns) == as_planned(planned, has_turns)
    rewind_it_all(cast)
    assert state(party) == start


@pytest.mark.parametrize(("seed", "has_turns"), CASES)
def test_step_by_step_at_the_table(seed, has_turns):
    cast, planned, trip = campaign_with_orders(seed, has_turns)
    rest_every = trip.rest_every
    live_play.set_mode(cast.party, trip.mode, cast.gm)
    party, start = cast.party, state(cast.party)
    for index, point in enumerate(planned.course):
        todo = [moves.wait_a_day] * point.nights
        if index:
            todo[:1] = [partial(moves.step, there=point.hex, rest_every=rest_every), *[moves.camp] * bool(point.nights)]
        for move in todo:
            resolving.play(party, party.revision, move, cast.gm)
    assert log_of(party, has_turns) == as_planned(planned, has_turns)
    rewind_it_all(cast)
    assert state(party) == start


@pytest.mark.one_database_is_enough
def test_the_seeds_cover_both_leftover_rules_rests_stays_long_steps_and_both_boats_and_every_game():
    seen, boats = set(), set()
    for seed in SEEDS:
        with transaction.atomic():
            planned = campaign_with_orders(seed)[1]
            transaction.set_rollback(True)
        seen |= {(planned.costs.leftover, day.kind, bool(day.strides)) for day in planned.days}
        boats |= {(planned.costs.ground.rules.system, vessel) for vessel in vessels(planned)}
    assert {game for game, _ in boats} == set(builtin.GAMES)
    assert {"ship", "canoe"} <= {boat for _, boat in boats}
    for leftover in ("lost", "carried"):
        assert {(leftover, "rest", False), (leftover, "stay", False), (leftover, "travel", False)} <= seen
