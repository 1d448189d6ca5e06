"""The parties and the random trips that every benchmark uses."""

from dataclasses import replace
from decimal import Decimal
from functools import cache
from random import Random

import numpy as np
from scipy import ndimage

from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Numbering
from planner.core.map.hexmap import HexMap
from planner.core.map.lengths import Length
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip

LONE = (Mover("Ash", "human", Decimal("5.10")),)
FOUR_RACES = (
    *LONE,
    Mover("Bryn", "dwarf", Decimal("6.50")),
    Mover("Sael", "elf", Decimal("4.80")),
    Mover("Pip", "halfling", Decimal("2.50")),
)
BANDS = {"5-25": (5, 25, 60), "26-90": (26, 90, 30), "200+": (200, 400, 10)}


def random_party(rules: Ruleset, size: int, dice: Random) -> tuple[Mover, ...]:
    """Characters of each kind in turn, laden enough for it to tell, and now and then one animal."""
    kinds = [rules.races[number % len(rules.races)] for number in range(size)]
    animals = [name for name, kind in rules.kinds.items() if kind.role == "animal"]
    if animals and size > 4 and dice.random() < 0.25:
        kinds[-1] = dice.choice(animals)
    party = (Mover(f"Member {number}", kind) for number, kind in enumerate(kinds))
    return tuple(
        replace(one, load=Decimal(int(rules.burden(one, []).most * dice.randint(20, 90))) / 100) for one in party
    )


def random_stops(hexmap: HexMap, rules: Ruleset, wanted: int, apart: int, dice: Random) -> list[Hex]:
    """On the largest stretch of ground that the game's first kind can enter, so that most trips can be made."""
    walker, size = rules.unburdened(rules.races[0]), Length(Decimal(1), "mi")
    is_open = np.array([False, *(bool(walker.price_over_land(one, None, (), size)) for one in hexmap.terrains)])
    stretches, _ = ndimage.label(is_open[hexmap.terrain])
    cells = np.argwhere(stretches == 1 + np.bincount(stretches.ravel())[1:].argmax())
    stops = [dice.choice(cells)]
    while len(stops) < wanted:
        near = cells[abs(cells - stops[-1]).max(axis=1) <= apart]
        stops.append(near[dice.randrange(len(near))])
    return [hexmap.grid.hex_at(*cell.tolist()) for cell in stops]


def trip_query(trip: Trip) -> dict[str, list[str]]:
    start, goal = (Numbering.COMMA.label(stop.hex) for stop in trip.stops)
    party = {key: [str(getattr(mover, key)) for mover in trip.party] for key in ("name", "kind", "load")}
    return {"from": [start], "to": [goal], **party}


@cache
def random_trips(ground: StepGrid, party: tuple[Mover, ...], band: str, seed: int) -> list[Trip]:
    """Trips that can be made, their ends the band's number of hexes apart. None, if the map is too small."""
    least, most, wanted = BANDS[band]
    dice, grid = Random(seed), ground.hexmap.grid
    by_code = np.array([False, *(not ground.rules.is_water(one) for one in ground.hexmap.terrains)])
    is_land = by_code[ground.hexmap.terrain]
    cells = np.argwhere(is_land)
    trips: list[Trip] = []
    for _ in range(300 * wanted):
        start = grid.hex_at(*cells[dice.randrange(len(cells))].tolist())
        goal = start._replace(
            column=start.column + dice.randint(-most, most), row=start.row + dice.randint(-most, most)
        )
        if goal in grid and is_land[grid.index(goal)] and least <= grid.layout.distance(start, goal) <= most:
            trip = Trip(party, (Stop(start), Stop(goal)))
            try:
                plan(ground, trip)
            except Refused:
                continue
            trips.append(trip)
            if len(trips) == wanted:
                break
    return trips
