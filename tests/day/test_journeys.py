"""However a week is played, the same dice give the same week."""

from dataclasses import replace
from random import Random

import pytest

from planner import builtin
from planner.core.day.rerouting import reroute
from planner.core.day.settings import DaySettings, Part
from planner.core.day.tables import Effect, Table, TableRow, Tables, Use
from planner.core.errors import Refused
from planner.core.rules.mechanics.exhaustion import Exhaustion
from planner.core.travel.course import Waypoint, has_more
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.turns import resolving
from planner.core.turns.situation import Ruling
from tests.day.situations import after, situation
from tests.random_worlds import random_map, random_voyage

SKIES = [Effect(), Effect(), Effect(speed=75), Effect(speed=50, sight=0), Effect(hours=3), Effect(speed=125)]
TABLES = Tables(
    (
        Table("Sky", "1d6", tuple(TableRow(n, n, f"Sky {n}", sky) for n, sky in enumerate(SKIES, 1)), Use.WEATHER),
        Table(
            "Wilds", "1d2", (TableRow(1, 1, "2d4 wolves"), TableRow(2, 2, "A slide", Effect(hours=2))), Use.ENCOUNTERS
        ),
    )
)


def random_orders(seed, *parts):
    dice, rules = Random(seed), builtin.rules(builtin.GAMES[seed % len(builtin.GAMES)])
    while True:
        truth = random_map(dice, 14, watery=dice.random() < 0.3)
        truth = replace(truth, size=rules.usual_size * dice.choice([1, 1, 2, 5]))
        trip = random_voyage(dice, truth, rules)
        try:
            course = plan(StepGrid(truth, rules), trip).course
        except Refused:
            continue
        if len(course) > 5:
            more = {"party": trip.party, "mode": trip.mode, "tables": TABLES}
            return (
                situation(truth, course[0].hex, *parts, rules=rules, secret=str(seed), **more),
                course,
                trip.rest_every,
            )


def is_dying(outcome):
    return "go no further" in " ".join(outcome.story.remarks)


def essence(state):
    known = state.knowledge.on(state.truth.grid).tolist()
    return state.here, state.day, state.turn_clock, state.state, state.party, known


@pytest.mark.parametrize("seed", range(36))
def test_dice_that_change_nothing_leave_the_turn_as_it_is_without_them(seed):
    start, course, rest_every = random_orders(seed)
    # Exhaustion comes with any dice, so this party is fresh and makes every save.
    if isinstance(start.rules, Exhaustion):
        fresh = {"exhaustion": 0, "constitution_save": 30}
        party = (replace(one, figures={**one.figures, **fresh}) for one in start.party)
        start = replace(start, party=tuple(party))
    plain, rolled = (
        resolving.resolve(
            replace(start, settings=DaySettings(parts)), course, rest_every, Ruling(), fills_the_turn=False
        )
        for parts in ((), (Part.FORAGING,))
    )
    assert (rolled.ahead, rolled.onward, rolled.new_days) == (plain.ahead, plain.onward, plain.new_days)
    for one, other in zip(rolled.story.days, plain.story.days, strict=True):
        assert (one.kind, one.entered, one.camp, one.checks) == (other.kind, other.entered, other.camp, other.checks)


@pytest.mark.parametrize("seed", [*range(60), 185, 296, 433])
def test_a_week_that_is_resolved_at_once_is_that_week_stepped_at_the_table(seed):
    start, course, rest_every = random_orders(seed, *Part)
    week = resolving.resolve(start, course, rest_every, Ruling(), fills_the_turn=False)

    now, ahead, rolls = replace(start, last_turn=1), course, []

    def play(outcome):
        nonlocal now
        now = after(now, outcome)
        rolls.extend(outcome.rolls)
        return outcome

    def find_the_way(stops):
        return reroute(now, now.knowledge, now.party, (Waypoint(now.here, is_stop=True), *stops))

    try:
        while has_more(ahead):
            if ahead[0].nights:
                if is_dying(play(resolving.camp(now) if now.turn_clock.is_mid_day else resolving.wait_a_day(now))):
                    break
                ahead = (ahead[0]._replace(nights=ahead[0].nights - 1), *ahead[1:])
                continue
            move = play(resolving.step(now, ahead[1].hex, rest_every))
            if not move.story.trails and now.here == ahead[1].hex and ahead[1].is_stop and now.state.astray:
                move = play(resolving.tell_it_is_lost(now))
            if move.story.trails:
                ahead = find_the_way(point for point in ahead[1:] if point.is_stop)
            elif now.here == ahead[1].hex:
                ahead = ahead[1:]
            elif move.is_blocked or move.new_days == 0 or is_dying(move):
                break
    except Refused:
        pass
    if now.turn_clock.is_mid_day:
        play(resolving.camp(now))

    assert essence(now) == essence(replace(after(start, week), last_turn=1))
    assert [replace(roll, steps=0) for roll in rolls] == [replace(roll, steps=0) for roll in week.rolls]
