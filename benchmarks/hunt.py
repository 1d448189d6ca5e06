"""Questions drawn at random, to find slow ones: any game, hex size, party, stops and boat, through the GM's page."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random
from time import thread_time
from typing import NamedTuple

import psutil

from benchmarks.support.maps import Bench
from benchmarks.support.site import FRAGMENT, Game, content_of
from benchmarks.support.trips import random_party, random_stops
from benchmarks.timing import at_most, peak_megabytes, print_table
from planner import builtin
from planner.core import work
from planner.core.day.settings import DaySettings, Part
from planner.core.map.hexes import Numbering
from planner.core.map.hexmap import HexMap
from planner.core.map.lengths import Length
from planner.core.rules.parts import Leftover
from planner.core.rules.ruleset import Ruleset
from planner.formats.packed import to_json
from planner.forms.planning.roster import Roster
from planner.views.planning.reach import SPANS

_SIZES = ("100 m", "200 m", "500 m", "1 mi", "3 mi", "6 mi", "24 mi")
_ASKED = {"": "plan", "reach": "reach", "savings": "what slows us", "alternatives": "other and safest routes"}
_ASKED |= {"odds": "odds"}
_COUNTED = ("refused", "cut short", "too much")
_SECONDS_IN_ALL, _SECONDS_TO_GIVE_UP, _TRIPS_ON_A_MAP = 25, 4, 3

Query = dict[str, list[str]]


class _Answer(NamedTuple):
    seconds: float
    megabytes: float
    outcome: str
    question: str


class _GivenUp(BaseException):
    pass


def run(bench: Bench) -> None:
    answers, began = defaultdict(list), thread_time()
    for game, trip, words in _trips(bench.middle.hexmap, Random(bench.seed)):
        for command, name in _ASKED.items():
            answer = _Answer(*_ask(game, trip | {"do": [command]}), words)
            answers[name].append(answer)
            # Advice would only fail again, at the same plan.
            if not command and answer.outcome != "answered":
                break
        if thread_time() - began > _SECONDS_IN_ALL:
            break
    rows = []
    for name, found in answers.items():
        counts = [len(found), *(sum(one.outcome == what for one in found) for what in _COUNTED)]
        rows.append([name, *map(str, counts), f"{max(found).seconds:.2f}", max(found).question])
    header = ["question", "asked", *_COUNTED, "slowest, s", "which was"]
    print_table(f"Random questions, in processor time. Each is given up after {_SECONDS_TO_GIVE_UP} s", header, rows)
    every = [one for found in answers.values() for one in found]
    at_most(2, " s", "the slowest random question", max(every).seconds)
    at_most(300, " MB", "the most memory that one of them added", max(one.megabytes for one in every))


def _ask(game: Game, query: Query) -> tuple[float, float, str]:
    def check() -> None:
        # The clock is too slow to read every time.
        if not next(looks) % 64 and thread_time() - began > _SECONDS_TO_GIVE_UP:
            raise _GivenUp

    process, began, outcome = psutil.Process(), thread_time(), "given up"
    before, looks = process.memory_info().rss / 1e6, count()
    with peak_megabytes(process) as peak, suppress(_GivenUp), work.checking(check):
        outcome = _outcome(content_of(game.gm.get(game.planner, query, headers=FRAGMENT)).decode())
    return thread_time() - began, peak() - before, outcome


def _outcome(page: str) -> str:
    signs = {"too much to work out": "too much", "so there may be more": "cut short", 'class="refusal"': "refused"}
    return next((outcome for sign, outcome in signs.items() if sign in page), "answered")


def _trips(hexmap: HexMap, dice: Random) -> Iterator[tuple[Game, Query, str]]:
    while True:
        name, size = dice.choice(builtin.GAMES), dice.choice(_SIZES)
        rules, settings = builtin.rules(name), DaySettings(tuple(Part))
        game = Game(replace(hexmap, size=Length.parse(size)), name, day_settings=to_json(settings))
        for _ in range(_TRIPS_ON_A_MAP):
            members, stops = dice.choice([1, 4, 4, 8, 8, 20, 50]), dice.choice([2, 2, 3, 5, 12, 50])
            apart, choices = dice.choice([5, 20, 60, 200] if stops < 12 else [3, 10, 30]), _choices(rules, dice)
            query = defaultdict(list, {key: [value] for key, value in choices.items()})
            for key, value in Roster.of_movers(random_party(rules, members, dice), rules).query():
                query[key].append(value)
            start, *vias, goal = map(Numbering.COMMA.label, random_stops(hexmap, rules, stops, apart, dice))
            query |= {"from": [start], "via": vias, "via_nights": [dice.choice("0001") for _ in vias], "to": [goal]}
            chosen = ", ".join(f"{key} {value}" for key, value in choices.items())
            yield game, query, f"{name}, {size}, party of {members}, {stops} stops within {apart} hexes, {chosen}"


def _choices(rules: Ruleset, dice: Random) -> dict[str, str]:
    rare: dict[str, list[str]] = {"boat": ["ship", "canoe"], "roads": ["keep"], "leftover": list(Leftover)}
    rare |= {key: list(option.choices) for key, option in rules.options.items()}
    chosen = {key: dice.choice(values) for key, values in rare.items() if dice.random() < 0.25}
    return chosen | {"reach": dice.choice(list(SPANS))}
