"""What the browser draws a map from; static/js/map/ reads it.

Four bytes (little-endian) give the length of a JSON header. The layers of `HexMap` follow it, a byte a cell:
terrain, rivers, ways, barriers. They are mostly zeros, and compress to little.
"""

import json

from planner.core.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset


def write(hexmap: HexMap, rules: Ruleset) -> bytes:
    grid = hexmap.grid
    header = {
        "name": hexmap.name,
        "layout": grid.layout,
        "origin": grid.origin,
        "columns": grid.columns,
        "rows": grid.rows,
        "size": {"amount": float(hexmap.size.amount), "unit": hexmap.size.unit_name},
        "numbering": hexmap.numbering,
        "terrains": [
            {"name": terrain.name, **rules.terrains[rules.name_for(terrain)].model_dump()}
            for terrain in hexmap.terrains
        ],
        "places": [
            {"name": place.name, "hex": place.hex, "kind": place.kind, "notes": place.notes, "secret": place.secret}
            for place in hexmap.places
        ],
        "labels": [{"text": label.text, "hex": label.hex} for label in hexmap.labels],
    }
    encoded = json.dumps(header, separators=(",", ":")).encode()
    layers = (hexmap.terrain, hexmap.rivers, hexmap.ways, hexmap.barriers)
    return b"".join([len(encoded).to_bytes(4, "little"), encoded, *(layer.tobytes() for layer in layers)])
