"""Our search, and a whole plan, beside networkx's A* on a ready-built graph."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from benchmarks.support.baseline import ReadyBuiltGraph
from benchmarks.support.maps import Bench
from benchmarks.support.trips import BANDS, FOUR_RACES, LONE, random_trips
from benchmarks.timing import at_least, at_most, print_table, timed
from planner.core.travel.cost_table import CostTable
from planner.core.travel.planning import plan
from planner.core.travel.routing.route import best_route

_TIMES_AS_FAST = {"5-25": 2, "26-90": 3.5, "200+": 6}


def run(bench: Bench) -> None:
    ground = bench.middle.ground
    rules = ground.rules
    travellers = [rules.travellers(movers) for movers in (LONE, FOUR_RACES)]
    lone, party = (CostTable(ground, one, rules.leftover) for one in travellers)
    building, graph = timed(lambda: ReadyBuiltGraph(lone), clock=process_time)
    rows, gains, party_costs = [], {}, []
    for band in BANDS:
        times = []
        for trip in random_trips(ground, LONE, band, bench.seed):
            if plan(ground, trip).clock != graph.arrival(trip):
                raise SystemExit("The two searches gave different arrivals.")
            searches = [_milliseconds(partial(best_route, costs, trip.stops)) for costs in (lone, party)]
            baseline = _milliseconds(partial(graph.arrival, trip))
            times.append([baseline, _milliseconds(partial(plan, ground, trip)), *searches])
        if times:
            plain, whole, ours, ours_party = map(median, zip(*times, strict=True))
            gains[band] = plain / ours
            party_costs.append(ours_party / ours)
            beside_plain = (f"{ms:.2f} ({plain / ms:.1f}x)" for ms in (ours, whole))
            rows.append([band, str(len(times)), f"{plain:.2f}", *beside_plain, f"{ours_party:.2f}"])
    print_table(
        f"Medians, in ms of processor time (building the graph took {building:.0f} more)",
        ["hexes apart", "trips", "ready-built A*", "our search", "our whole plan", "our search, four races"],
        rows,
    )
    for band, gain in gains.items():
        at_least(_TIMES_AS_FAST[band], "x", f"a lone traveller at {band} hexes, against the ready-built A*", gain)
    at_most(3, "x", "a party of four races, against a lone traveller", max(party_costs))
    pricing = (_milliseconds(partial(CostTable, ground, one, rules.leftover)) for one in travellers)
    print("Pricing the map for a new party: {:.1f} ms for one, {:.1f} ms for four races.".format(*pricing))


def _milliseconds(work: Callable[[], object]) -> float:
    return timed(work, repeats=2, clock=process_time)[0]
