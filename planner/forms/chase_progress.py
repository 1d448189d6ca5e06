"""How far a chase has got: its turn, its dice and the orders given. With the set-up, that is enough to replay it."""

import re
from dataclasses import dataclass
from secrets import randbelow
from typing import Self

from django.http import QueryDict

from planner.core.chase.dice import Due, seeded
from planner.core.chase.play import Play
from planner.core.chase.terms import MAX_TURNS, Order, Terms
from planner.core.errors import Refused, quoted
from planner.core.fields import one_line
from planner.core.means import Gait
from planner.core.rules.rogue_planet import DIE

MAX_SEED = 40
_ORDER = re.compile(rf"\b(\d{{1,4}})\.(\d\d?)\.({'|'.join(Gait)}|rest|)\.(\d\d?)?(?=-|$)", re.ASCII)
_ROLL = re.compile(r"\b(\d{1,4})\.(\d\d?)\.(\d\d?)\.(20|1\d|[1-9])\b", re.ASCII)


@dataclass
class Progress:
    """`turn` is the one to play up to. Whatever in a link is mangled counts as left out."""

    is_playing: bool
    turn: int
    seed: str
    is_by_hand: bool
    orders: dict[int, dict[int, Order]]
    rolls: dict[Due, int]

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
            {Due(*map(int, due)): int(roll) for *due, roll in _ROLL.findall(query.get("rolls", ""))},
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
        ]

    def play(self, terms: Terms) -> Play:
        return Play(terms, self.orders, self.rolls.get if self.is_by_hand else seeded(self.seed)).until(self.turn)

    def go_back_to(self, turn: int) -> None:
        self.turn = turn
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
                self.orders[played + 1] = _orders(typed, len(terms.entrants))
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
            if text in map(str, range(1, DIE + 1)):
                self.rolls[check.due] = int(text)
            else:
                slips.append(
                    f"{check.name}'s roll must be from 1 to {DIE}" + (f", not {quoted(text)}." if text else ".")
                )
        if slips:
            raise Refused(slips[0])


def _new_seed() -> str:
    return str(randbelow(1_000_000))


def _orders(typed: QueryDict, entrants: int) -> dict[int, Order]:
    given = {}
    for entrant in range(entrants):
        pace, drop = typed.get(f"pace-{entrant}", ""), typed.get(f"drop-{entrant}", "")
        if found := (pace or drop) and _ORDER.fullmatch(f"0.0.{pace}.{drop}"):
            given[entrant] = _order(found[3], found[4])
    return given


def _order(pace: str, drop: str | None) -> Order:
    return Order("rest" if pace == "rest" else Gait(pace) if pace else None, int(drop) if drop else None)
