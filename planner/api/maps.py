from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router

from planner import access
from planner.api.callers import reader
from planner.api.retries import as_json
from planner.api.shapes import Answer, Pair, examples
from planner.core.map.hexes import Layout
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.formats.maps import map_file
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.portable import for_elsewhere
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of

router = Router(tags=["Maps"])


class MapFile(Answer):
    """Arcadia's map file, which its commands and its importer read. A GM's may have `secret_ground` and `regions`."""

    format: Literal["arcadia-map"]
    version: int
    name: str
    layout: Layout
    """With `q`, hexes are flat-topped, and the odd or even columns lie half a hex lower. With `r`, they are
    pointy-topped, and the odd or even rows lie half a hex to the right."""
    origin: Pair
    """The hex of the first character of the first row."""
    size: str
    numbering: str
    """How people write this map's hex numbers."""
    legend: dict[str, str]
    """The terrain that each character stands for. What a party has not seen is `unexplored`."""
    rows: list[str]
    """North to south, one character a hex. A space is not part of the map."""
    ways: list[dict[str, Any]]
    """Each has a `kind` (road, trail, path or ferry) and `hexes`."""
    rivers: list[dict[str, Any]]
    """Each has `hexes`, from its source down."""
    barriers: list[dict[str, Any]]
    """Each has a `kind`, and lies `between` two hexes."""
    places: list[dict[str, Any]]
    """Each has a `hex`, and those keys of a place that are not empty."""
    labels: list[dict[str, Any]]

    model_config = examples(
        {
            "format": "arcadia-map",
            "version": 1,
            "name": "Little Vale",
            "layout": "odd-q",
            "origin": [0, 0],
            "size": "5 mi",
            "numbering": "comma",
            "legend": {"p": "plains", "f": "forest", "u": "unexplored"},
            "terrains": {"unexplored": {"like": "plains"}},
            "rows": ["ppfu", "pfuu"],
            "ways": [{"kind": "road", "hexes": [[0, 0], [1, 0]]}],
            "rivers": [],
            "barriers": [],
            "places": [{"name": "Eastgate", "hex": [1, 0], "kind": "town"}],
            "labels": [],
        }
    )


class Place(Answer):
    name: str
    """Empty for a hex's own notes."""
    hex: Pair
    kind: str
    """Such as `town`. To a party that has only heard of it, `rumour`."""
    notes: str
    gm_notes: str
    """A party has only those that the GM has shared with it."""
    secret: bool
    cleared: bool


@router.get("/parties/{slug:party_id}/map", response=MapFile)
def get_known_map(request: HttpRequest, party_id: str) -> HttpResponse:
    """The map as the party knows it, whoever asks."""
    known = party_view(access.party(reader(request), party_id)[1])
    return _file(known.map, known.rules)


@router.get("/parties/{slug:party_id}/places", response=list[Place])
def list_known_places(request: HttpRequest, party_id: str) -> list[Place]:
    """The places that the party knows, or has heard of."""
    return _places(party_view(access.party(reader(request), party_id)[1]).map)


@router.get("/maps/{slug:map_id}", response=MapFile)
def get_true_map(request: HttpRequest, map_id: str) -> HttpResponse:
    """For a GM: the whole map, with its secrets."""
    viewer, stored = access.campaign_map(reader(request), map_id)
    return _file(true_map(stored), rules_of(viewer.campaign))


@router.get("/maps/{slug:map_id}/places", response=list[Place])
def list_true_places(request: HttpRequest, map_id: str) -> list[Place]:
    """For a GM: all of a map's places, secret or not."""
    return _places(true_map(access.campaign_map(reader(request), map_id)[1]))


def _file(hexmap: HexMap, rules: Ruleset) -> HttpResponse:
    return as_json(map_file.write(for_elsewhere(hexmap, rules)).content)


def _places(hexmap: HexMap) -> list[Place]:
    return [Place.model_validate(place, from_attributes=True) for place in hexmap.places]
