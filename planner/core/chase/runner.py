"""One who goes on their own feet or wheels, a turn at a time."""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction

from planner.core.chase.course import MM, ChaseGoing
from planner.core.chase.dice import ChaseRollDue, Check, Dice
from planner.core.chase.terms import Terms
from planner.core.rules.mechanics.gait import Gait
from planner.core.rules.mechanics.gaits import COMBAT_TURN
from planner.core.travel.party import Mover

# Whole numbers are far quicker, and do until a stretch ends in the middle of a turn.
Exact = int | Fraction


class Fate(StrEnum):
    CAUGHT = "caught"
    ESCAPED = "escaped"
    FINISHED = "finished"


class Runner:
    def __init__(self, terms: Terms, key: int, movers: Mapping[int, Mover], at: Exact, turns_before: int) -> None:
        self.rules, self.key, self.entrant = terms.rules, key, terms.by_key[key]
        self.at = self.began_at = at
        self.turns_before = turns_before
        self.intended = self.entrant.gait
        self.fate: Fate | None = None
        # In seconds from the start.
        self.finished_at: Exact | None = None
        # What the last turn went on, in words.
        self.doing = ""
        self._course: list[ChaseGoing] = []
        self._ahead: list[ChaseGoing] = []
        self._tired_to = Gait.SPRINT
        self._time_at: dict[Gait, Exact] = defaultdict(int)
        self._time_on_ice: Exact = 0
        self._delays: list[tuple[str, Exact]] = []
        self.go_by(terms, movers, turns_before)

    def go_by(self, terms: Terms, movers: Mapping[int, Mover], turns_played: int) -> None:
        """Take up these terms, from where the runner is and as tired as they are."""
        entrant = terms.by_key[self.key]
        if entrant.gait is not self.entrant.gait:
            self.intended = entrant.gait
        self.entrant, self.mover = entrant, entrant.mover
        self.is_vehicle = self.rules.kinds[self.mover.kind].role == "vehicle"
        crossed = {going.start for going in self._course[: len(self._course) - len(self._ahead)] if going.wire}
        self._course = terms.goings[self.mover.kind]
        self._ahead = [
            going
            for going in reversed(self._course)
            if going.end is None or going.end > self.at or (going.start == self.at and self.at not in crossed)
        ]
        if not self.fate:
            self.finished_at = None if self._ahead else self.finished_at or turns_played * COMBAT_TURN
        self.weigh(movers)

    def put_at(self, at: Exact) -> None:
        self.at, self._course, self._ahead = at, [], []

    def weigh(self, movers: Mapping[int, Mover]) -> None:
        self.burden = self.rules.burden(movers[self.key], list(movers.values()))
        self._is_overloaded = bool(self.burden.excess)
        self._settle_gait()

    def intend(self, gait: Gait) -> None:
        self.intended = gait
        self._settle_gait()

    def rest(self) -> None:
        self._delays.append(("resting", self.rules.rest_seconds))
        self._time_at.clear()
        self._tired_to = Gait.SPRINT
        self._settle_gait()

    @property
    def is_tired(self) -> bool:
        return self._tired_to is not Gait.SPRINT

    @property
    def delay(self) -> str:
        return self._delays[0][0] if self._delays else ""

    @property
    def going(self) -> ChaseGoing | None:
        return self._ahead[-1] if self._ahead else None

    @property
    def obstacle(self) -> str:
        """What keeps this runner from ever moving on, as things stand."""
        if self._is_overloaded:
            return "overloaded"
        if not self._ahead:
            return "at the end"
        going = self._ahead[-1]
        is_open = going.wire.turns is not None if going.wire else going.percent
        return "" if is_open else f"halted by {going.name}"

    def run(self, turn: int) -> None:
        left: Exact = COMBAT_TURN
        doings = []
        while left:
            if self._delays:
                doing, seconds = self._delays.pop(0)
                if seconds > left:
                    self._delays.insert(0, (doing, seconds - left))
                left -= min(seconds, left)
            elif doing := self.obstacle:
                left = 0
            elif wire := self._ahead[-1].wire:
                self._ahead.pop()
                self._delays.append(("getting through wire", (wire.turns or 0) * COMBAT_TURN))
                continue
            else:
                doing = "driving" if self.is_vehicle else self.gait
                left -= self._advance(left)
                if not self._ahead:
                    self.finished_at = turn * COMBAT_TURN - left
            if doing not in doings:
                doings.append(doing)
        self.doing = ", ".join(doings)

    def make_checks(self, turn: int, dice: Dice) -> list[tuple[Check, str]]:
        """Those that have fallen due, each with what comes of it."""
        made: list[tuple[Check, str]] = []

        def check(ability: str, score: int) -> Check:
            due = ChaseRollDue(turn, self.key, len(made))
            return Check(due, self.mover.name, ability, score, dice(due))

        while self._time_on_ice >= self.rules.slip_check_seconds:
            self._time_on_ice -= self.rules.slip_check_seconds
            footing = check("agility", self.rules.figure(self.mover, "agility"))
            made.append((footing, "loses a turn to a slip" if footing.is_failed else ""))
            if footing.is_failed:
                self._delays.append(("slipped", COMBAT_TURN))
        gait, between = self.gait, self._between_checks
        while between and self.gait is gait and self._time_at[gait] >= between:
            self._time_at[gait] -= between
            wind = check("stamina", self.rules.figure(self.mover, "stamina"))
            made.append((wind, self._tire() if wind.is_failed else ""))
        return made

    def _advance(self, seconds: Exact) -> Exact:
        """As far as the stretch goes. Returns the time taken."""
        going = self._ahead[-1]
        speed = self.metres * going.percent * MM // (100 * COMBAT_TURN)
        reached = self.at + speed * seconds
        if going.end is not None and reached >= going.end:
            seconds, reached = Fraction(going.end - self.at, speed), going.end
            self._ahead.pop()
        self.at = reached
        self._time_at[self.gait] += seconds
        if going.is_slippery:
            self._time_on_ice += seconds
        return seconds

    def _tire(self) -> str:
        if self.entrant.presses_on and self.gait is not Gait.SHUFFLE:
            self._tired_to = list(Gait)[self.gait.rank - 1]
            self._settle_gait()
            return f"presses on at a {self.gait}"
        self.rest()
        return "stops to rest"

    def _settle_gait(self) -> None:
        top = self.burden.top_gait
        self.gait = top if self.is_vehicle else min(self.intended, top, self._tired_to, key=lambda gait: gait.rank)
        self.metres = self.rules.metres(self.mover, self.gait)
        self._between_checks = None if self.is_vehicle else self.rules.seconds_between_checks(self.gait, top)
