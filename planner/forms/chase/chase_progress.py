"""How far a chase has got: its turn, its dice and the orders given. With the set-up, that is enough to replay it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from secrets import randbelow
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict

from planner.core.chase.dice import ChaseRollDue, Dice, seeded
from planner.core.chase.play import Play
from planner.core.chase.terms import MAX_TURNS, Order, Terms
from planner.core.errors import Refused, quoted
from planner.core.fields import one_line
from planner.core.rules.mechanics.chases import Chases
from planner.core.rules.mechanics.gait import Gait
from planner.core.rules.mechanics.gaits import DIE
from planner.forms.chase.chase_past import MAX_CHANGES, pack, unpack
from planner.forms.chase.chase_setup import Setup

MAX_SEED = 40
_ORDER = re.compile(rf"\b(\d{{1,4}})\.(\d{{1,3}})\.({'|'.join(Gait)}|rest|)\.(\d\d?)?(?=-|$)", re.ASCII)
_ROLL = re.compile(r"\b(\d{1,4})\.(\d{1,3})\.(\d\d?)\.(20|1\d|[1-9])\b", re.ASCII)


@dataclass
class ChaseProgress:
    """`turn` is the one to play up to. Whatever in a link is mangled counts as left out."""

    is_playing: bool
    turn: int
    seed: str
    is_by_hand: bool
    orders: dict[int, dict[int, Order]]
    rolls: dict[ChaseRollDue, int]
    past: dict[int, str]

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        orders: dict[int, dict[int, Order]] = {}
        for turn, entrant, pace, drop in _ORDER.findall(query.get("orders", "")):
            orders.setdefault(int(turn), {})[int(entrant)] = _order(pace, drop)
        turn = query.get("turn", "")
        return cls(
            query.get("show") == "play",
            min(int(turn), MAX_TURNS) if re.fullmatch("[0-9]{1,9}", turn) else 0,
            one_line(query.get("seed", ""))[:MAX_SEED],
            query.get("dice") == "hand",
            orders,
            {ChaseRollDue(*map(int, due)): int(roll) for *due, roll in _ROLL.findall(query.get("rolls", ""))},
            unpack(query.get("past", "")),
        )

    def dice_query(self) -> list[tuple[str, str]]:
        return [("dice", "hand" if self.is_by_hand else "seed"), ("seed", self.seed)]

    def query(self) -> list[tuple[str, str]]:
        orders = (
            f"{turn}.{entrant}.{order.pace or ''}.{'' if order.drop is None else order.drop}"
            for turn, given in self.orders.items()
            for entrant, order in given.items()
        )
        return [
            ("show", "play" if self.is_playing else "setup"),
            ("turn", str(self.turn)),
            ("orders", "-".join(orders)),
            ("rolls", "-".join(".".join(map(str, (*due, roll))) for due, roll in self.rolls.items())),
            ("past", pack(self.past)),
        ]

    def play(self, terms: Terms) -> Play:
        past = {turn: QueryDict(text) for turn, text in self.past.items()}
        try:
            earlier = {turn: Setup.from_query(query).terms(terms.rules) for turn, query in past.items()}
        except Refused as refusal:
            self.go_back_to(0)
            raise Refused(f"The earlier turns can no longer be played, so the chase starts again. {refusal}") from None
        dice = {turn: self._dice(query.get("dice") == "hand", query.get("seed", "")) for turn, query in past.items()}
        dice[MAX_TURNS + 1] = self._dice(self.is_by_hand, self.seed)

        def roll(due: ChaseRollDue) -> int | None:
            return next(source for turn, source in dice.items() if due.turn <= turn)(due)

        return Play(terms, self.orders, roll, earlier).until(self.turn)

    def _dice(self, is_by_hand: bool, seed: str) -> Dice:
        return self.rolls.get if is_by_hand else seeded(seed)

    def keep_past(self, setup: Setup) -> None:
        """While the set-up is open, hold on to the one that the turns so far were played with."""
        present = urlencode([*self.dice_query(), *setup.query()])
        if self.turn and not self.is_playing:
            self.past.setdefault(self.turn, present)
        elif self.past and self.past[max(self.past)] == present:
            del self.past[max(self.past)]
        if len(self.past) > MAX_CHANGES:
            self.is_playing = True
            del self.past[max(self.past)]
            raise Refused(f"The set-up can be changed {MAX_CHANGES} times in one chase. Start again to change it more.")

    def so_far(self, rules: Chases) -> Play | None:
        """The chase as it stood when the set-up was opened."""
        if self.turn not in self.past:
            return None
        return self.play(Setup.from_query(QueryDict(self.past[self.turn])).terms(rules))

    def go_back_to(self, turn: int) -> None:
        """Changes to the set-up that came later count from this turn on."""
        self.turn = turn
        later = [setup for last, setup in self.past.items() if last >= turn]
        self.past = {last: setup for last, setup in self.past.items() if last < turn}
        if turn and later:
            self.past[turn] = later[0]
        self.orders = {number: given for number, given in self.orders.items() if number <= turn}
        self.rolls = {due: roll for due, roll in self.rolls.items() if due.turn <= turn}

    def advance(self, command: str, typed: QueryDict, terms: Terms) -> None:
        """Carry out a button's command."""
        play = self.play(terms)
        played = len(play.turns)
        match command:
            case "start":
                self.is_playing, self.seed = True, self.seed or _new_seed()
            case "next" | "finish":
                self.go_back_to(played)
                self.orders[played + 1] = _orders(typed, terms.by_key)
                self.turn = played + 1 if command == "next" else MAX_TURNS
            case "roll":
                self._take_rolls(play, typed)
            case "edit":
                self.is_playing = False
                self.go_back_to(0 if play.is_over else played)
            case "undo":
                self.go_back_to(max(played - 1, 0))
            case "again":
                self.go_back_to(0)
            case "new-dice":
                self.go_back_to(0)
                self.seed = _new_seed()

    def _take_rolls(self, play: Play, typed: QueryDict) -> None:
        """A slip in one roll loses none of the others."""
        slips = []
        for check in play.awaited:
            text = typed.get(f"roll-{check.due.entrant}-{check.due.nth}", "").strip()
            if (roll := text.lstrip("0")) in map(str, range(1, DIE + 1)):
                self.rolls[check.due] = int(roll)
            else:
                slips.append(
                    f"{check.name}'s roll must be from 1 to {DIE}" + (f", not {quoted(text)}." if text else ".")
                )
        if slips:
            raise Refused(slips[0])


def _new_seed() -> str:
    return str(randbelow(1_000_000))


def _orders(typed: QueryDict, entrants: Iterable[int]) -> dict[int, Order]:
    given = {}
    for entrant in entrants:
        pace, drop = typed.get(f"pace-{entrant}", ""), typed.get(f"drop-{entrant}", "")
        if found := (pace or drop) and _ORDER.fullmatch(f"0.0.{pace}.{drop}"):
            given[entrant] = _order(found[3], found[4])
    return given


def _order(pace: str, drop: str | None) -> Order:
    return Order("rest" if pace == "rest" else Gait(pace) if pace else None, int(drop) if drop else None)
