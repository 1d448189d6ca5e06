"""Seeded maps, parties and trips with a little of everything in them."""

from dataclasses import replace
from decimal import Decimal
from itertools import cycle

import numpy as np

from planner.core.map.hexes import Hex, Layout
from planner.core.map.hexmap import Place
from planner.core.rules.parts import Leftover
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import Boat, TravelMode
from planner.core.travel.trip import Stop, Trip
from tests.making import RULES, hexmap


def random_map(dice, most=14, *, secrets=False, watery=False):
    layout, origin = dice.choice(list(Layout)), Hex(dice.randint(-5, 5), dice.randint(-5, 5))
    columns, rows = dice.randint(2, most), dice.randint(2, most)
    letters = dice.choice(["....,ffFhhmMsd=~ ", "..,fh", ".fm~", "......s"])
    letters += "=====~~~~" * watery
    lines = ["".join(dice.choices(letters, k=columns)) for _ in range(rows)]
    lines[0] = "." + lines[0][1:]

    def wander(length):
        line, side = (
            [Hex(origin.column + dice.randrange(columns), origin.row + dice.randrange(rows))],
            dice.randrange(6),
        )
        for _ in range(length):
            side = (side + dice.choice([-1, 0, 0, 1])) % 6
            line.append(layout.neighbour(line[-1], side))
        return line

    def sides(kinds, key, lengths):
        return [
            {"kind": dice.choice(kinds), key: wander(length), "secret": secrets and dice.random() < 0.3}
            for length in lengths
        ]

    made = hexmap(
        *lines,
        layout=layout,
        origin=origin,
        size=dice.choice(["5 mi", "5 mi", "6 mi", "10 km", "1.5 km", "24 mi"]),
        ways=sides(["road", "trail", "path", "ferry"], "hexes", [most] * dice.randint(0, 5)),
        places=[{"name": "", "kind": "port", "hex": wander(0)[0]} for _ in range(most * watery)],
        rivers=[{"hexes": wander(dice.randint(0, most))} for _ in range(dice.randint(0, 3))],
        barriers=sides(["cliff", "wall", "wire", "stream"], "between", [1] * dice.randint(0, 2 * most)),
    )
    wet = [made.grid.hex_at(*at) for at in np.argwhere(made.rivers).tolist()]
    fords = (Place("", at, kind) for at, kind in zip(wet[::3], cycle(["ford", "bridge"])))
    return replace(made, places=(*made.places, *fords))


def random_party(dice):
    party = []
    for number in range(dice.randint(1, 4)):
        kind = dice.choice(["human", "elf", "dwarf", "halfling"])
        mount = dice.choice([None] * 8 + ["horse", "mule", "camel", "cart"])
        load = Decimal(dice.randint(0, 100 * RULES.kinds[kind].base_enc)) / 100
        party.append(
            Mover(f"Member {number}", kind, load, mount and f"Mount {number}", {"strength_bonus": dice.randint(0, 3)})
        )
        if mount:
            party.append(Mover(f"Mount {number}", mount, Decimal(dice.randint(0, 8))))
    return tuple(party)


def random_crew(dice):
    """A Rogue Planet party."""
    party = []
    for number in range(dice.randint(1, 3)):
        vehicle = dice.choice([None] * 6 + ["bike", "rover", "truck"])
        scores = {key: dice.randint(3, 20) for key in ("strength", "stamina", "agility")}
        load = Decimal(dice.randint(0, 1200 * scores["strength"]) // dice.randint(1, 4)) / 100
        rides = vehicle and f"Vehicle {number}"
        party.append(
            Mover(f"Member {number}", "person", load, rides, scores | {"agility_adjustment": dice.randint(-3, 3)})
        )
        if vehicle:
            party.append(Mover(rides, vehicle, Decimal(dice.randint(0, 300))))
    return tuple(party)


def random_company(dice, rules):
    """A party of any game whose loads are counted up to a greatest one."""
    party = []
    for number in range(dice.randint(1, 3)):
        kind = dice.choice([None] * 12 + [name for name in rules.kinds if name not in rules.races])
        figures = {stat.key: dice.randint(8, 18) for stat in rules.figures if stat.key == "strength"}
        figures |= {stat.key: dice.choice([0, 0, 1, 3]) for stat in rules.figures if stat.key == "exhaustion"}
        figures |= dice.choice([{}, {}, {}, {"own_speed": dice.randint(10, 40)}])
        member = Mover(f"Member {number}", rules.races[0], rides=kind and f"Mount {number}", figures=figures)
        party.append(replace(member, load=Decimal(dice.randint(0, 50 if kind else rules.burden(member, []).most))))
        party += [Mover(member.rides, kind)] if kind else []
    return tuple(party)


def random_voyage(dice, the_map, rules):
    """A trip in any game, most often with a boat."""
    make = {"arcadia": random_party, "rogue-planet": random_crew}.get(rules.system)
    party = make(dice) if make else random_company(dice, rules)
    boats = [None, Boat.SHIP, *[Boat.CANOE] * 2 * all(mover.rides is None for mover in party)]
    mode = TravelMode(
        dice.choice(boats), {key: dice.choice(list(option.choices)) for key, option in rules.options.items()}
    )
    return replace(random_trip(dice, the_map), party=party, mode=mode)


def land(the_map):
    grid = the_map.grid
    hexes = [grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns)]
    return [at for at in hexes if (terrain := the_map.terrain_at(at)) and not RULES.is_water(terrain)]


def random_trip(dice, the_map):
    hexes = land(the_map)
    stops = tuple(Stop(dice.choice(hexes), dice.choice([0, 0, 0, 1, 3])) for _ in range(dice.randint(2, 4)))
    avoid = frozenset(dice.choices(hexes, k=dice.randint(0, 4))) - {stop.hex for stop in stops}
    leftover = dice.choice([Leftover.LOST, Leftover.LOST, Leftover.CARRIED])
    return Trip(random_party(dice), stops, avoid, dice.choice([None, None, 1, 3]), leftover)
