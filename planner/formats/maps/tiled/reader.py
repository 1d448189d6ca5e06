"""A Tiled map's tile layers as terrain, with the objects of all its layers."""

from collections.abc import Collection, Iterator
from typing import Any

from planner.core.errors import Refused, quoted
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import DEFAULT_SIZE
from planner.core.text.figures import listed
from planner.formats.maps.common.terrain_names import open_ground
from planner.formats.maps.common.terrain_table import TerrainTable
from planner.formats.maps.tiled import terrain
from planner.formats.maps.tiled.choice import LayerChoice
from planner.formats.maps.tiled.companions import Companions
from planner.formats.maps.tiled.document import Map, checked, load
from planner.formats.maps.tiled.geometry import Canvas, layout_of
from planner.formats.maps.tiled.inheritance import Inheritance
from planner.formats.maps.tiled.layers import tile_layers, ungrouped
from planner.formats.maps.tiled.objects import Objects
from planner.formats.maps.tiled.stack import LayerStack
from planner.formats.maps.tiled.tilesets import Tilesets
from planner.formats.reading import SIZE_IS_GUESSED, Corrections, Reading

_OTHER_GRIDS = {"orthogonal": "a square", "isometric": "an isometric", "staggered": "an isometric"}


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    data = load(content)
    _check_is_hex_map(data)
    file = checked(Map, data)
    companions = Companions(corrections.companions)
    tilesets = Tilesets(file.tilesets, companions, known_terrains)
    layers = list(ungrouped(file.layers, companions))
    choice = LayerChoice(tile_layers(layers), tilesets, corrections)
    corners = [] if file.infinite else [Hex(0, 0), Hex(max(file.width - 1, 0), max(file.height - 1, 0))]
    draft = MapBuilder(choice.grid(corrections.layout or layout_of(file), corners))
    canvas, table = Canvas(draft, file, choice.base.nested.offset), TerrainTable(known_terrains, corrections.terrains)
    stack = choice.stacked(draft.grid, canvas.left_out)
    terrain.paint(draft, stack, table, open_ground(known_terrains))
    inheritance = Inheritance(tilesets, companions)
    objects = Objects(canvas, inheritance, stack)
    objects.add_tiles()
    for nested in layers:
        objects.add_layer(nested)
        if nested.layer.role == "imagelayer":
            canvas.left_out.add("layer", "holding a picture", nested.layer.name)

    remarks = (
        *[SIZE_IS_GUESSED] * (corrections.size is None),
        *_missing_tilesets(stack, tilesets),
        *companions.remarks(),
        *choice.remarks(),
        *table.remarks(),
        *terrain.remarks(stack),
        *objects.remarks(),
        *inheritance.remarks(),
        *canvas.left_out.remarks(),
    )
    hexmap = draft.finish("", corrections.size or DEFAULT_SIZE)
    return Reading(hexmap, remarks, table.rows, layers=choice.options, layer=choice.name, questions=choice.questions)


def _check_is_hex_map(data: dict[str, Any]) -> None:
    orientation = str(data.get("orientation"))
    if orientation in _OTHER_GRIDS:
        raise Refused(f"This Tiled map has {_OTHER_GRIDS[orientation]} grid. Only hexagonal maps can be read.")
    if orientation != "hexagonal":
        raise Refused("This is not a hexagonal Tiled map: it does not give its orientation as “hexagonal”.")


def _missing_tilesets(stack: LayerStack, tilesets: Tilesets) -> Iterator[str]:
    files = (tilesets.find(paint.gid)[0].missing_file for paint in stack.paints[1:])
    if missing := [quoted(file) for file in dict.fromkeys(files) if file]:
        yield (
            f"The tiles are described in other files, which are never fetched: {listed(missing)}."
            " Give them with the map, and any names and secrets in them are used."
        )
