"""However a week is played, the same dice give the same week."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from planner import builtin
from planner.core.day import dawn
from planner.core.day.rerouting import reroute
from planner.core.day.settings import DaySettings, Part
from planner.core.day.tables import Effect, Table, TableRow, Tables, Use
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.map.regions import Regions
from planner.core.rules.mechanics.exhaustion import Exhaustion
from planner.core.travel.course import Waypoint, has_more
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.turns import resolving
from planner.core.turns.situation import Ruling
from tests.day.situations import after, situation
from tests.making import hexmap
from tests.random_worlds import random_map, random_voyage
from tests.seeds import seeds

SKIES = [Effect(), Effect(), Effect(speed=75), Effect(speed=50, sight=0), Effect(hours=3), Effect(speed=125)]
MET = [Effect(), Effect(hours=2), Effect(speed=50, hours=1), Effect(speed=150, sight=0)]
TABLES = Tables(
    (
        Table("Sky", "1d6", tuple(TableRow(n, n, f"Sky {n}", sky) for n, sky in enumerate(SKIES, 1)), Use.WEATHER),
        Table("Wilds", "1d4", tuple(TableRow(n, n, "2d4 wolves", met) for n, met in enumerate(MET, 1)), Use.ENCOUNTERS),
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


@pytest.mark.parametrize("seed", seeds(range(12)))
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


@pytest.mark.parametrize("seed", seeds([*range(18), 185, 296, 433]))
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


def test_an_encounter_sets_the_speed_and_the_sight_for_the_rest_of_its_day():
    truth = hexmap(*["." * 12] * 3, size="6 mi")
    mire = Table("Mire", "1d1", (TableRow(1, 1, "Mist", Effect(speed=50, sight=0)),), Use.ENCOUNTERS)
    # Four hexes take a day, and 10:00 is half-way through it.
    chosen = {(1, "time", "1"): 10, (1, "check", "1"): 1, (2, "check", "1"): 6}
    start = situation(truth, Hex(0, 1), "encounters", chosen=chosen, tables=Tables((mire,)))
    course = tuple(Waypoint(Hex(column, 1), is_stop=column in (0, 7)) for column in range(8))
    outcome = resolving.resolve(start, course, None, Ruling(), fills_the_turn=False)
    assert [(day.distance, len(day.steps)) for day in outcome.story.days] == [("18", 3), ("24", 4)]
    assert [view.hex for view in outcome.learned.views if not view.radius] == [Hex(3, 1)]


def test_regions_with_weather_of_their_own_throw_their_own_dice():
    regions = Regions(("Fells", "Fens", "Wolds"), Hex(0, 0), np.array([[1, 2, 3, 0]], np.uint8))
    sky = TABLES.tables[0]
    tables = Tables((sky, replace(sky, name="Odd sky", regions=("Fells", "Fens"))))
    start = situation(replace(hexmap("...."), regions=regions), Hex(0, 0), "weather", tables=tables)
    fells, fens, wolds, elsewhere = (
        [dawn.weather(start, day, Hex(column, 0)).total for day in range(1, 20)] for column in range(4)
    )
    assert fells != fens != wolds == elsewhere
