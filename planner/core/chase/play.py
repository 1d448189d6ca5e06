"""A chase as it unfolds. Each turn is orders, then movement, then catches and escapes, then checks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple, Self

from planner.core.chase.course import MM
from planner.core.chase.dice import Check, Dice
from planner.core.chase.runner import Exact, Fate, Runner
from planner.core.chase.terms import MAX_TURNS, Gear, Order, Orders, Side, Terms
from planner.core.rules.mechanics.gaits import COMBAT_TURN
from planner.core.text.figures import figure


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
class ChaseTurn:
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
    """`earlier` are the terms that held before these, each by the last turn that was played under them."""

    def __init__(self, terms: Terms, orders: Orders, dice: Dice, earlier: Mapping[int, Terms] | None = None) -> None:
        self._orders, self._dice, self.earlier = orders, dice, earlier or {}
        self.terms, *later = (*self.earlier.values(), terms)
        self._changes = dict(zip(self.earlier, later, strict=True))
        self._movers = {key: entrant.mover for key, entrant in self.terms.by_key.items()}
        # All who have run, and those of them who are still in the chase.
        self._runners = {
            key: Runner(self.terms, key, self._movers, entrant.head_start * MM, 0)
            for key, entrant in self.terms.by_key.items()
            if entrant.mover.rides is None
        }
        self._line_up()
        self._dropped: dict[int, list[int]] = defaultdict(list)
        self._news: list[str] = []
        self.turns: list[ChaseTurn] = []
        self.awaited: list[Check] = []
        self.is_over = False

    @property
    def runners(self) -> list[Runner]:
        """With those who have left the chase, or got into a vehicle."""
        return list(self._runners.values())

    def until(self, last: int = MAX_TURNS) -> Self:
        """Stops sooner at the end, or for a roll that the players have yet to make."""
        while len(self.turns) < last and not self.is_over and not self.awaited:
            self._play(ChaseTurn(len(self.turns) + 1, self._news))
            self._news = []
            if terms := self._changes.get(len(self.turns)):
                self._change_to(terms)
        return self

    def items_left(self, entrant: int) -> dict[int, Gear]:
        items = enumerate(self.terms.by_key[entrant].items)
        return {place: item for place, item in items if place not in self._dropped[entrant]}

    def carrier(self, entrant: int) -> Runner:
        """The entrant, or the vehicle that they ride."""
        mover = self._movers[entrant]
        return next(runner for runner in self.present if runner.mover.name == (mover.rides or mover.name))

    def _line_up(self) -> None:
        self.present = [self._runners[key] for key, mover in self._movers.items() if mover.rides is None]
        self.fleeing = [runner for runner in self.present if runner.entrant.side is Side.FLEEING]
        self._chasing = [runner for runner in self.present if runner.entrant.side is Side.CHASING]

    def _change_to(self, terms: Terms) -> None:
        old, played = self.terms.by_key, len(self.turns)
        if terms != self.terms:
            self._news.append("The set-up is changed.")
        self._news += [f"{one.mover.name} leaves the chase." for key, one in old.items() if key not in terms.by_key]
        carriers = {key: self.carrier(key) for key in old}
        self._dropped = defaultdict(
            list, {key: self._still_dropped(key, one.items) for key, one in terms.by_key.items() if key in old}
        )
        self.terms = terms
        self._movers = {
            key: replace(one.mover, load=one.mover.load - sum(one.items[place].load for place in self._dropped[key]))
            for key, one in terms.by_key.items()
        }
        for key, one in terms.by_key.items():
            if one.mover.rides is not None:
                continue
            at = carriers[key].at if key in old else MM * (one.head_start if one.joins_at is None else one.joins_at)
            if key not in self._runners:
                self._runners[key] = Runner(terms, key, self._movers, at, played)
            runner = self._runners[key]
            if runner is not carriers.get(key):
                runner.put_at(at)
                runner.fate = carriers[key].fate if key in old else None
                self._news.append(f"{one.mover.name} sets off from {metres(at)}.")
            runner.go_by(terms, self._movers, played)
        self._line_up()

    def _still_dropped(self, entrant: int, items: Sequence[Gear]) -> list[int]:
        """The places, in an entrant's new list, of what they have dropped."""
        names = [self.terms.by_key[entrant].items[place].name for place in self._dropped[entrant]]
        places = []
        for place, item in enumerate(items):
            if item.name in names:
                names.remove(item.name)
                places.append(place)
        return places

    def _play(self, turn: ChaseTurn) -> None:
        self.turns.append(turn)
        for entrant, order in self._orders.get(turn.number, {}).items():
            if entrant in self._movers and not self.carrier(entrant).fate:
                turn.orders += self._obey(entrant, order)
        running = [runner for runner in self.present if not runner.fate]
        for runner in running:
            runner.run(turn.number)
            turn.positions[runner.key] = Position(runner.at, runner.doing)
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
            self._dropped[entrant].append(order.drop)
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

    def _judge(self, turn: ChaseTurn) -> None:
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
