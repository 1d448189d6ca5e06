"""Each feature's pages and fragments, on each size of map."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from django.urls import reverse

from benchmarks.support.maps import Bench, BenchMap
from benchmarks.support.site import FRAGMENT, Game, Member
from benchmarks.support.trips import FOUR_RACES, random_trips, trip_query
from benchmarks.timing import at_most, print_table, timed
from planner.core.cache import COST_TABLES, MAPS
from planner.models import Party

Ask = Callable[[], object]


def run(bench: Bench) -> None:
    times = [{name: _first_and_again(ask) for name, ask in _asks(on, bench.seed)} for on in bench.maps]
    print_table(
        "Pages and fragments, in ms: with no map in memory / asked again",
        ["", *map(str, bench.maps)],
        [[name, *("{:.0f} / {:.0f}".format(*one[name]) for one in times)] for name in times[0]],
    )
    slowest = max(times[1], key=times[1].__getitem__)
    at_most(1000, " ms", f"the slowest on {bench.middle} ({slowest})", times[1][slowest][0])


def _first_and_again(ask: Ask) -> tuple[float, float]:
    MAPS.clear()
    COST_TABLES.clear()
    return timed(ask)[0], timed(ask)[0]


def _asks(on: BenchMap, seed: int) -> Iterator[tuple[str, Ask]]:
    trip, game = random_trips(on.ground, FOUR_RACES, "5-25", seed)[0], Game(on.hexmap)
    party, player = game.add_party(trip.stops[0].hex)
    gm, stored, campaign, question = game.gm, game.map, game.campaign, trip_query(trip)
    goal = {"to": question["to"]}

    def page(who: Member, name: str, row_id: str | None, headers: dict[str, str] | None = None, /, **query: Any) -> Ask:
        return partial(who.get, reverse(name, args=[row_id] if row_id else []), query, headers=headers)

    def press(who: Member, name: str, **fields: object) -> Ask:
        def send() -> object:
            revision = Party.objects.get(id=party.id).revision
            return who.post(reverse(name, args=[party.id]), {"revision": revision, **fields}, headers=FRAGMENT)

        return send

    for whose, who, name, row_id, query in (
        ("GM's", gm, "campaign-map", stored.id, question),
        ("player's", player, "party", party.id, goal),
    ):
        yield f"{whose} planner", page(who, name, row_id, None, **query)
        yield f"{whose} drawing", page(who, f"{name}-drawing", row_id)
        yield f"{whose} click", page(who, name, row_id, FRAGMENT, **query)
        for do in ("alternatives", "savings"):
            yield f"{whose} {do}", page(who, name, row_id, FRAGMENT, do=do, **query)
        yield f"{whose} reach", page(who, name, row_id, FRAGMENT, do="reach", reach=7, **query)
    yield "route handout", page(player, "export-plan", party.id, None, file="handout", **goal)
    yield "plan as a forum post", page(player, "export-plan", party.id, None, format="bbcode", **goal)
    yield "sending orders", press(player, "send-orders", **goal)
    for name in ("standing", "sheets", "log", "export-log"):
        yield name, page(player, name, party.id)
    for name in ("resolve-turn", "table", "manage-party"):
        yield name, page(gm, name, party.id)
    yield "a day at the table", press(gm, "table-move", do="wait")
    for name in ("parties", "rules", "fog", "members"):
        yield name, page(gm, name, campaign.id)
    for name in ("fog-drawing", "fog-secrets", "edit-map", "editor-drawing", "editor-records", "map-history"):
        yield name, page(gm, name, stored.id)
    for name in ("map-setup", "hex-key", "check-reach"):
        yield name, page(gm, name, stored.id)
    ends = {key: question[key] for key in ("from", "to")}
    yield "suggesting a road", page(gm, "suggest-line", stored.id, None, kind="road", **ends)
    circle = {"action": "reveal", "shape": "circle", "hexes": goal["to"], "radius": 10}
    yield "lifting fog", partial(gm.post, reverse("fog-ground", args=[stored.id]), circle, headers=FRAGMENT)
    yield "chase", page(player, "chase", None)
