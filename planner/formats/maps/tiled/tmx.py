"""Tiled's XML, maps, tilesets and templates alike, put in the shape of its JSON."""

from typing import Any
from xml.etree.ElementTree import Element

from planner.core.errors import Refused

_MAX_DEPTH = 50
_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def as_json(root: Element) -> dict[str, Any]:
    if root.tag == "tileset":
        return _tileset(root) | {"type": "tileset"}
    tilesets = [_tileset(tileset) for tileset in root.findall("tileset")]
    if root.tag == "template" and (thing := root.find("object")) is not None:
        return {"type": "template", "object": _object(thing), "tileset": tilesets[0] if tilesets else {}}
    return _thing(root) | {"type": root.tag, "tilesets": tilesets, "layers": _layers(root, 0)}


def _thing(element: Element) -> dict[str, Any]:
    thing: dict[str, Any] = {**element.attrib, "properties": _properties(element, 0)}
    if (image := element.find("image")) is not None:
        thing["image"] = image.get("source", "")
    return thing


def _properties(owner: Element, depth: int) -> dict[str, Any]:
    _check_depth(depth)
    return {
        one.get("name", ""): _properties(one, depth + 1) if len(one) else one.get("value", one.text)
        for properties in owner.findall("properties")
        for one in properties
    }


def _layers(parent: Element, depth: int) -> list[dict[str, Any]]:
    _check_depth(depth)
    return [_layer(child, depth) for child in parent if child.tag in _LAYER_TYPES]


def _layer(element: Element, depth: int) -> dict[str, Any]:
    layer = _thing(element) | {
        "type": _LAYER_TYPES[element.tag],
        "layers": _layers(element, depth + 1),
        "objects": [_object(one) for one in element.findall("object")],
    }
    if (data := element.find("data")) is not None:
        chunks = [chunk.attrib | {"data": _cells(chunk)} for chunk in data.findall("chunk")]
        layer |= data.attrib | ({"chunks": chunks} if chunks else {"data": _cells(data)})
    return layer


def _cells(element: Element) -> str:
    """A tag for each cell is the oldest form. It names no encoding, and so is handed on as CSV, the default."""
    return ",".join(tile.get("gid", "0") for tile in element.findall("tile")) or element.text or ""


def _object(element: Element) -> dict[str, Any]:
    thing = _thing(element)
    for child in element:
        if child.tag in ("polyline", "polygon"):
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            thing[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif child.tag == "text":
            thing["text"] = {"text": child.text}
    return thing


def _tileset(element: Element) -> dict[str, Any]:
    return _thing(element) | {
        "tiles": [_thing(tile) | {"terrain": _indexes(tile.get("terrain"))} for tile in element.findall("tile")],
        "terrains": [terrain.attrib for terrain in element.findall("terraintypes/terrain")],
        "wangsets": [
            {
                "colors": [colour.attrib for colour in wangset.findall("wangcolor")],
                "wangtiles": [
                    tile.attrib | {"wangid": _indexes(tile.get("wangid"))} for tile in wangset.findall("wangtile")
                ],
            }
            for wangset in element.findall("wangsets/wangset")
        ],
    }


def _indexes(text: str | None) -> list[str]:
    return [index for index in (text or "").split(",", 8) if index.isdecimal()]


def _check_depth(depth: int) -> None:
    if depth > _MAX_DEPTH:
        raise Refused(f"The file's groups or properties are nested more than {_MAX_DEPTH} deep.")
