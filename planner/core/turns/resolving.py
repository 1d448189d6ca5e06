"""What happens when a party's orders, or its steps at the table, meet the true map. Nothing here is stored."""

from dataclasses import replace

from planner.core.day import noticing
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.clock import MAX_DAYS
from planner.core.travel.course import Course, Waypoint
from planner.core.travel.itinerary import DayKind, TurnClock
from planner.core.turns.rolled_turn import RolledTurn
from planner.core.turns.situation import Move, Outcome, Ruling, TurnSituation
from planner.core.turns.turn import Turn


def resolve(
    situation: TurnSituation, course: Course, rest_every: int | None, ruling: Ruling, *, fills_the_turn: bool
) -> Outcome:
    """Walk a course for what is left of the turn. It begins at a dawn and ends at a nightfall.

    In a game without turns, the turn that is counted unseen runs on for as long as the course does.
    """
    dawn = situation.turn_clock.at_dawn()
    turn = _begin(situation, dawn.rolled_over(situation.rules.turn_days) if situation.may_begin_a_turn else dawn)
    turn.check_has_a_day()
    overrun = 0 if situation.underfoot.rules.has_turns else MAX_DAYS
    turn.turn_clock = turn.turn_clock.lengthened(overrun)
    is_stopped = ruling.stop_after_days is not None or ruling.stop_after_steps is not None
    if not is_stopped:
        turn.delay(ruling.delay)
    days = min(turn.turn_clock.days_left, MAX_DAYS if ruling.stop_after_days is None else ruling.stop_after_days)
    if ruling.stop_after_days and ruling.stop_after_steps is not None:
        turn.stop_day = situation.day + days
    turn.travel(course, rest_every, days, ruling.stop_after_steps, ruling.speed)
    turn.end_day()
    if is_stopped:
        turn.remarks.append(f"The GM stopped the party at {situation.truth.numbering.label(turn.ahead[0].hex)}.")
        turn.delay(ruling.delay)
    turn.turn_clock = turn.turn_clock.lengthened(-overrun)
    if fills_the_turn:
        turn.idle(DayKind.WAIT, turn.turn_clock.days_left)
    return turn.outcome(ruling)


def step(situation: TurnSituation, there: Hex, rest_every: int | None) -> Outcome:
    """Enter a neighbouring hex at once, camping first if need be, and leave the day open."""
    grid = situation.truth.grid
    if there not in grid or grid.layout.distance(situation.here, there) != 1:
        raise Refused("Pick a hex next to the party.")
    turn = _begin(situation, situation.turn_clock, is_one_move=True)
    if not situation.turn_clock.is_mid_day:
        turn.check_has_a_day()
    turn.travel((Waypoint(situation.here), Waypoint(there)), rest_every, situation.days_open)
    if len(turn.ahead) > 1 and not turn.is_halted:
        turn.remarks.append("The turn ends before the party reaches the next hex.")
    return replace(turn.outcome(Ruling()), move=there)


def camp(situation: TurnSituation) -> Outcome:
    if not situation.turn_clock.is_mid_day:
        raise Refused("It is dawn, and the party has not set out. To let a day pass, wait a day.")
    turn = _begin(situation, situation.turn_clock.at_dawn())
    turn.camp()
    return replace(turn.outcome(Ruling()), move="camp")


def wait_a_day(situation: TurnSituation) -> Outcome:
    turn = _begin(situation, situation.turn_clock.at_dawn())
    turn.check_has_a_day()
    turn.idle(DayKind.STAY, 1)
    return replace(turn.outcome(Ruling()), move="wait")


def make_move(situation: TurnSituation, move: Move, rest_every: int | None) -> Outcome:
    if isinstance(move, Hex):
        return step(situation, move, rest_every)
    return camp(situation) if move == "camp" else wait_a_day(situation)


def tell_it_is_lost(situation: TurnSituation, why: str = noticing.TOLD, course: Course = ()) -> Outcome:
    """What lies ahead then is the way to the same stops of its `course`, from where it really is."""
    if not situation.state.astray:
        raise Refused("The party is not lost.")
    turn = RolledTurn(situation, situation.turn_clock)
    turn.tell_it_is_lost(why, course or turn.ahead)
    return turn.outcome(Ruling())


def _begin(situation: TurnSituation, turn_clock: TurnClock, *, is_one_move: bool = False) -> Turn:
    return (RolledTurn if situation.has_dice else Turn)(situation, turn_clock, is_one_move=is_one_move)
