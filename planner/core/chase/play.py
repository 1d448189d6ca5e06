"""A chase as it unfolds. Each turn is orders, then movement, then catches and escapes, then checks."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple, Self

from planner.core.chase.course import MM
from planner.core.chase.dice import Check, Dice
from planner.core.chase.runner import Exact, Fate, Runner
from planner.core.chase.terms import MAX_TURNS, Item, Order, Orders, Side, Terms
from planner.core.figures import figure
from planner.core.rules.rogue_planet import COMBAT_TURN


def metres(millimetres: Exact) -> str:
    return f"{figure(Fraction(millimetres, MM))} m"


def clock(seconds: Exact) -> str:
    """
    >>> [clock(n) for n in (40, 120, Fraction(145, 2))]
    ['40 s', '2 min', '1 min 12.5 s']
    """
    minutes, rest = divmod(seconds, 60)
    return " ".join([f"{minutes} min"] * bool(minutes) + [f"{figure(rest)} s"] * bool(rest or not minutes))


class Position(NamedTuple):
    at: Exact
    doing: str


@dataclass
class Turn:
    """`positions` are by entrant, of those who ran in it. `lead` is the least of any who fled."""

    number: int
    orders: list[str] = field(default_factory=list)
    positions: dict[int, Position] = field(default_factory=dict)
    lead: Exact | None = None
    checks: list[tuple[Check, str]] = field(default_factory=list)
    fates: list[str] = field(default_factory=list)

    @property
    def seconds(self) -> int:
        return self.number * COMBAT_TURN


class Play:
    def __init__(self, terms: Terms, orders: Orders, dice: Dice) -> None:
        self.terms, self._orders, self._dice = terms, orders, dice
        self._movers = [entrant.mover for entrant in terms.entrants]
        self.runners = [Runner(terms, n, self._movers) for n, one in enumerate(self._movers) if one.rides is None]
        self.fleeing = [runner for runner in self.runners if runner.entrant.side is Side.FLEEING]
        self._chasing = [runner for runner in self.runners if runner.entrant.side is Side.CHASING]
        self._dropped: set[tuple[int, int]] = set()
        self.turns: list[Turn] = []
        self.awaited: list[Check] = []
        self.is_over = False

    def until(self, last: int = MAX_TURNS) -> Self:
        """Stops sooner at the end, or for a roll that the players have yet to make."""
        while len(self.turns) < last and not self.is_over and not self.awaited:
            self._play(Turn(len(self.turns) + 1))
        return self

    def items_left(self, entrant: int) -> dict[int, Item]:
        items = enumerate(self.terms.entrants[entrant].items)
        return {place: item for place, item in items if (entrant, place) not in self._dropped}

    def carrier(self, entrant: int) -> Runner:
        """The entrant, or the vehicle that they ride."""
        mover = self._movers[entrant]
        return next(runner for runner in self.runners if runner.mover.name == (mover.rides or mover.name))

    def _play(self, turn: Turn) -> None:
        self.turns.append(turn)
        for entrant, order in self._orders.get(turn.number, {}).items():
            if entrant < len(self._movers) and not self.carrier(entrant).fate:
                turn.orders += self._obey(entrant, order)
        running = [runner for runner in self.runners if not runner.fate]
        for runner in running:
            runner.run(turn.number)
            turn.positions[runner.index] = Position(runner.at, runner.doing)
        self._judge(turn)
        running = [runner for runner in running if not runner.fate]
        self.is_over = (
            all(runner.fate for runner in self.fleeing)
            or all(runner.obstacle for runner in running)
            or turn.number == MAX_TURNS
        )
        if not self.is_over:
            turn.checks = [made for runner in running for made in runner.make_checks(turn.number, self._dice)]
            self.awaited = [check for check, _ in turn.checks if check.roll is None]

    def _obey(self, entrant: int, order: Order) -> Iterator[str]:
        mover, runner = self._movers[entrant], self.carrier(entrant)
        if order.drop is not None and (item := self.items_left(entrant).get(order.drop)):
            self._dropped.add((entrant, order.drop))
            self._movers[entrant] = replace(mover, load=mover.load - item.load)
            before = runner.burden.category
            runner.weigh(self._movers)
            effect = f": {runner.mover.name} is now {runner.burden.category}" * (runner.burden.category != before)
            yield f"{mover.name} drops {item.name} ({item.load.normalize():f} kg){effect}."
        if order.pace and not runner.is_vehicle:
            if order.pace == "rest":
                runner.rest()
                yield f"{mover.name} stops to rest."
            else:
                runner.intend(order.pace)
                verb = "changes to" if runner.gait is order.pace else f"cannot {order.pace} yet, and goes at"
                yield f"{mover.name} {verb} a {runner.gait}."

    def _judge(self, turn: Turn) -> None:
        first = max(self._chasing, key=lambda one: (one.at, -(one.finished_at or 0)), default=None)
        for runner in self.fleeing:
            if runner.fate:
                continue
            name, finished_at = runner.mover.name, runner.finished_at
            lead = runner.at - first.at if first else None
            if lead is not None and (turn.lead is None or lead < turn.lead):
                turn.lead = lead
            if finished_at and not (first and first.finished_at and first.finished_at <= finished_at):
                runner.fate = Fate.ESCAPED if first else Fate.FINISHED
                turn.fates.append(f"{name} reaches the end of the course in {clock(finished_at)}.")
            elif first and lead is not None and lead <= self.terms.catch * MM:
                runner.fate = Fate.CAUGHT
                turn.fates.append(
                    f"{first.mover.name} catches {name} at {metres(runner.at)}, after {clock(turn.seconds)}."
                )
            elif lead is not None and lead >= self.terms.escape * MM:
                runner.fate = Fate.ESCAPED
                turn.fates.append(f"{name} escapes with a lead of {metres(lead)}, after {clock(turn.seconds)}.")
