"""Small maps, parties and trips for tests."""

import json
from decimal import Decimal

from planner import builtin
from planner.core.map.hexes import Hex
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip
from planner.formats.maps import map_file
from planner.formats.reading import Corrections

RULES, ROGUE = builtin.rules(), builtin.rules("rogue-planet")
LEGEND = {
    ".": "plains",
    ",": "farmland",
    "f": "forest",
    "F": "dense-forest",
    "h": "hills",
    "m": "mountains",
    "M": "peaks",
    "s": "swamp",
    "d": "desert",
    "i": "ice",
    "=": "lake",
    "~": "sea",
}


def map_json(*rows, **parts):
    """Pointy-topped unless told otherwise, so that a row is a straight line."""
    return json.dumps({"layout": "odd-r", "legend": LEGEND, "rows": rows, **parts}, indent=1).encode()


def read_json(content):
    return map_file.read(content, RULES.terrains, Corrections()).hexmap


def hexmap(*rows, **parts):
    return read_json(map_json(*rows, **parts))


def along(kind, first, last, row=0, **more):
    return {"kind": kind, "hexes": [[column, row] for column in range(first, last + 1)], **more}


def mover(kind="human", load=0, name=None, rides=None, **figures):
    return Mover(name or kind.capitalize(), kind, Decimal(str(load)), rides, figures)


def journey(the_map, *party, stops=None, rules=RULES, **options):
    """From one end of the top row to the other, unless `stops` (column, row, nights) are given."""
    stops = stops or [(0, 0), (the_map.grid.columns - 1, 0)]
    trip = Trip(party or (mover(),), tuple(Stop(Hex(*stop[:2]), *stop[2:]) for stop in stops), **options)
    return plan(StepGrid(the_map, rules), trip)
