"""What the browser draws a map from; static/js/map/ reads it.

Four bytes (little-endian) give the length of a JSON header. The layers of `HexMap` follow it, a byte a cell:
terrain, rivers, ways, barriers. They are mostly zeros, and compress to little. Last, if the header's `sight` says so,
comes a layer of one party's `Sight`. Notes are not in it: they come with a hex's card.
"""

import json

from planner.core.map.hexmap import HexMap, Layer
from planner.core.rules.parts import Terrain
from planner.core.rules.ruleset import Ruleset

_FOG = Terrain(colour="#e8dfc8", glyph="fog")


def write(hexmap: HexMap, rules: Ruleset, sight: Layer | None = None, **extra: object) -> bytes:
    """`extra` goes into the header, such as where the map's `picture` is to be had."""
    grid = hexmap.grid
    header = {
        **{key: value for key, value in extra.items() if value is not None},
        "name": hexmap.name,
        "layout": grid.layout,
        "origin": grid.origin,
        "columns": grid.columns,
        "rows": grid.rows,
        "size": {"amount": float(hexmap.size.amount), "unit": hexmap.size.unit_name},
        "numbering": hexmap.numbering,
        "sight": sight is not None,
        "terrains": [
            {
                **(_FOG if terrain.is_guess else rules.look(terrain)).model_dump(exclude={"was"}),
                "name": terrain.name,
            }
            for terrain in hexmap.terrains
        ],
        "places": [
            {"name": place.name, "hex": place.hex, "kind": place.kind}
            | {mark: True for mark in ("secret", "cleared") if getattr(place, mark)}
            for place in hexmap.places
        ],
        "labels": [{"text": label.text, "hex": label.hex} for label in hexmap.labels],
    }
    encoded = json.dumps(header, separators=(",", ":")).encode()
    layers = (hexmap.terrain, hexmap.rivers, hexmap.ways, hexmap.barriers, *([] if sight is None else [sight]))
    return b"".join([len(encoded).to_bytes(4, "little"), encoded, *(layer.tobytes() for layer in layers)])
