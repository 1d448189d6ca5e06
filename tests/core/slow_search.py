"""The travel rules written out again the plain way, in fractions, to hold the real search to.

It shares only the price of a step with the engine: not the map's layers of kinds, the clock or the search.
"""

from fractions import Fraction
from itertools import pairwise
from math import ceil

from planner.core.map.hexes import SIDES, opposite
from planner.core.map.hexmap import Barrier, Way
from planner.core.travel.steps import Blocked, Step, WaterMode


class SlowSearch:
    """A state is (whole days gone, what each traveller has spent of the next)."""

    def __init__(self, hexmap, rules, trip):
        self.hexmap, self.rules, self.trip = hexmap, rules, trip
        self.travellers = rules.travellers(trip.party, trip.mode)
        self.stops = trip.checked_stops(hexmap)
        self.dawn = (Fraction(0),) * len(self.travellers)
        self._priced = {}

    def shares(self, here, there):
        hexmap, grid = self.hexmap, self.hexmap.grid
        if hexmap.terrain_at(there) is None or there in self.trip.avoid:
            return None
        side = grid.layout.side_towards(here, there)
        way, barrier = int(hexmap.ways[*grid.index(here), side]), int(hexmap.barriers[*grid.index(here), side])
        river_here, river_there = int(hexmap.rivers[grid.index(here)]), int(hexmap.rivers[grid.index(there)])
        follows = river_here & 1 << side or river_there & 1 << opposite(side)
        has_ford = any(place.hex == there and place.kind in ("ford", "bridge") for place in hexmap.places)
        step = Step(
            hexmap.terrain_at(there),
            Way(way) if way else None,
            Barrier(barrier) if barrier else None,
            bool(river_there and not follows and not has_ford),
            self.rules.is_water(hexmap.terrain_at(here)),
            self.passages(here, there, river_here & 1 << side, river_there & 1 << opposite(side)),
        )
        if step not in self._priced:
            self._priced[step] = self.rules.price(self.travellers, step, hexmap.size)
        prices = self._priced[step]
        return None if isinstance(prices, Blocked) else tuple(price.share for price in prices)

    def passages(self, here, there, is_downstream, is_upstream):
        boat, ports = self.trip.mode.boat, {place.hex for place in self.hexmap.places if place.kind == "port"}
        waters = {"ship": ("lake", "sea", "ocean"), "canoe": ("lake",), None: ()}[boat]
        afloat = [self.hexmap.terrain_at(at).name in waters for at in (here, there)]
        ashore = [
            not self.rules.is_water(self.hexmap.terrain_at(at)) and (boat == "canoe" or at in ports)
            for at in (here, there)
        ]
        is_open = all(afloat) or (any(afloat) and any(ashore))
        offered = {
            WaterMode.SHIP: boat == "ship" and is_open,
            WaterMode.CANOE: boat == "canoe" and is_open,
            WaterMode.DOWNSTREAM: boat == "canoe" and is_downstream,
            WaterMode.UPSTREAM: boat == "canoe" and is_upstream,
        }
        return tuple(passage for passage, is_offered in offered.items() if is_offered)

    def after(self, state, shares):
        days, spent = state
        if self.trip.leftover == "carried":
            return self.everyone_at(clock(state) + max(shares))
        if max(shares) > 1:
            return self.everyone_at(ceil(clock(state)) + max(shares))
        total = tuple(a + b for a, b in zip(spent, shares, strict=True))
        return (days, total) if max(total) <= 1 else (days + 1, shares)

    def everyone_at(self, time):
        days = ceil(time) - 1
        return days, (time - days,) * len(self.travellers)

    def leaving(self, state, stop):
        return (ceil(clock(state)), self.dawn) if stop.nights else state

    def earliest(self):
        """The day on which each stop is first reached and the last one's clock; None if there is no route."""
        states, days = [(0, self.dawn)], []
        for start, goal in pairwise(self.stops):
            states = self.flood(start.hex, [self.leaving(state, start) for state in states]).get(goal.hex)
            if not states:
                return None
            days.append(min(ceil(clock(state)) for state in states))
        return days, min(map(clock, states))

    def flood(self, start, states):
        best = {start: list(states)}
        queue = [(start, state) for state in states]
        for here, state in queue:
            if state not in best[here]:
                continue
            for side in SIDES:
                there = self.hexmap.grid.layout.neighbour(here, side)
                if shares := self.shares(here, there):
                    new, rivals = self.after(state, shares), best.get(there, [])
                    if not any(beats(rival, new) for rival in rivals):
                        best[there] = [*(rival for rival in rivals if not beats(new, rival)), new]
                        queue.append((there, new))
        return best

    def walk(self, legs):
        """The same two answers for a given route, which must be one that can be walked."""
        state, days = (0, self.dawn), []
        for leg, (start, goal) in zip(legs, pairwise(self.stops), strict=True):
            assert (leg[0], leg[-1]) == (start.hex, goal.hex)
            state = self.leaving(state, start)
            for here, there in pairwise(leg):
                state = self.after(state, self.shares(here, there))
            days.append(ceil(clock(state)))
        return days, clock(state)


def clock(state):
    return state[0] + max(state[1])


def beats(one, other):
    return one[0] < other[0] or (one[0] == other[0] and all(a <= b for a, b in zip(one[1], other[1], strict=True)))
