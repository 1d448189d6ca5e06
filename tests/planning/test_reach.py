import json
import re
from contextlib import suppress
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.travel.horizon import Span, horizon
from planner.core.travel.itinerary import Momentum, TurnClock
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop
from tests.cast import as_user
from tests.random_worlds import random_map, random_voyage
from tests.seeds import seeds

HTMX = {"HX-Request": "true"}


def embedded(text, name):
    return json.loads(re.search(rf'<script id="{name}"[^>]*>(.*?)</script>', text)[1])


def reach_of(client, url):
    """What the page fetches once it has its plan."""
    return unescape(client.get(embedded(client.get(url).text, "route")["reachUrl"], headers=HTMX).text)


@pytest.mark.parametrize("game", builtin.GAMES)
@pytest.mark.parametrize("seed", seeds(range(2)))
def test_the_reach_is_where_plans_arrive_in_time_with_their_rests_nights_and_turns(seed, game):
    dice, rules = Random(seed), builtin.rules(game)
    the_map = random_map(dice, 7, watery=False)
    ground, trip, grid = StepGrid(the_map, rules), random_voyage(dice, the_map, rules), the_map.grid
    start = Stop(trip.stops[0].hex, dice.randint(0, 1))
    trip = replace(trip, stops=(start,), rest_every=dice.randint(1, 2))
    turn_clock, span = TurnClock(dice.randint(1, 4), 3, Momentum(dice.randint(0, 2))), Span(1 + seed % 3, seed % 2 == 0)
    planned = {start.hex: 0}
    for goal in {grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns)} - {start.hex}:
        with suppress(Refused):
            way = plan(ground, replace(trip, stops=(start, Stop(goal))), turn_clock)
            if (way.turns if span.in_turns else len(way.days)) <= span.length:
                planned[goal] = len(way.days)
    assert horizon(ground, trip, span, turn_clock).days == planned


@pytest.mark.django_db
def test_it_needs_only_a_start_and_lists_places_on_the_day_that_a_plan_arrives(client):
    text = reach_of(client, "/?from=Eastgate&to=nowhere&reach=4&rest_every=2")
    assert "in 4 days, with 1 day spent in camp" in text
    assert [band["label"] for band in embedded(text, "reach-area")["bands"]] == ["1 day", "2 days", "4 days"]
    command = re.search(r'<dt>4 days</dt>\s*<dd><button type="button" data-do="([^"]+)"', text)[1]
    assert "4 days, 1 turn" in client.get("/", {"from": "Eastgate", "rest_every": 2, "do": command}).text


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "words"),
    [("from=&reach=3", "Pick a hex to start from"), ("from=999,999&reach=3", "is off the map")],
)
def test_it_says_why_there_is_none(client, query, words):
    assert words in reach_of(client, f"/?{query}")


def test_a_players_reach_marks_what_is_a_guess(cast):
    text = reach_of(as_user(cast.player), f"{cast.party.get_absolute_url()}?reach=2t")
    guessed = embedded(text, "reach-area")["guessed"]
    assert [3, 2] in guessed
    assert [2, 2] not in guessed
    assert "unexplored ground counts as plains" in text
    assert "by the end of turn 2, in 14 days" in text
