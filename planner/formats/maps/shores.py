"""The JSON that Watabou's Perilous Shores exports. See docs/importing.md."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Annotated

import networkx as nx
import numpy as np
from pydantic import AfterValidator, BaseModel, Field

from planner.core.fields import MAX_NAME, MAX_NOTES, one_line
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import MAX_HEX_NUMBER, Grid, Hex, Layout
from planner.core.map.hexmap import DEFAULT_SIZE, VOID, Barrier, Label, Place, Way
from planner.core.text.figures import counted, listed
from planner.formats.json_file import JsonFile
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.terrain_table import TerrainTable
from planner.formats.reading import SIZE_IS_GUESSED, Corrections, Question, Reading

_HIDES_DANGERS = Question("secret-dangers", "Are the dangers, such as dungeons, secret from players?", "yes")
_HAS_FERRIES = Question("ferries", "Does a ferry run along each sea route?", "yes")
# Open land has no word in the file, and "rocks" are drawn as foothills.
_TERRAINS = {"": "plains", "rocks": "rocky hills", "forest-dark": "dense-forest"}

_Name = Annotated[str, AfterValidator(lambda text: one_line(text)[:MAX_NAME].strip())]
_Number = Annotated[int, Field(ge=-MAX_HEX_NUMBER, le=MAX_HEX_NUMBER)]


class _ShoresSite(BaseModel):
    name: _Name = ""
    type: _Name = ""
    walled: bool = False
    info: str = ""
    link: str = ""

    @property
    def notes(self) -> str:
        lines = [*self.info.splitlines(), "It is walled." if self.walled else "", self.link]
        return "\n".join(filter(None, map(one_line, lines)))[:MAX_NOTES]


class _Cell(BaseModel):
    q: _Number
    r: _Number
    terrain: _Name | None = None
    town: _ShoresSite | None = None
    danger: _ShoresSite | None = None


class _ShoresRiver(BaseModel):
    """Each part of its `channel` is a side, given as the ids of two hexes with a colon between."""

    channel: list[str] = []


class _Feature(BaseModel):
    name: _Name = ""
    hexes: list[str] = []


class _Region(BaseModel):
    name: _Name = ""
    layout: Layout
    hexes: Annotated[dict[str, _Cell], Field(min_length=1)]
    roads: dict[str, list[str]] = {}
    searoutes: dict[str, list[str]] = {}
    rivers: dict[str, _ShoresRiver] = {}
    features: list[_Feature] = []


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    region = JsonFile(content).read(_Region)
    hexes = {key: Hex(cell.q, cell.r) for key, cell in region.hexes.items()}
    numbers = np.array(list(hexes.values()))
    origin, extent = Hex(*numbers.min(axis=0).tolist()), (np.ptp(numbers, axis=0) + 1).tolist()
    draft = MapBuilder(Grid(corrections.layout or region.layout, origin, *extent))
    table = TerrainTable(known_terrains, corrections.terrains)
    _add_terrain(draft, table, region, hexes)
    hides_dangers, has_ferries = (corrections.answer(asked) == "yes" for asked in (_HIDES_DANGERS, _HAS_FERRIES))
    places = list(_places(region, hexes, hides_dangers=hides_dangers))
    for place in places:
        draft.add_place(place)
    for label in _labels(region, hexes, {place.name for place in places}):
        draft.add_label(label)
    broken = _add_lines(draft, region if has_ferries else region.model_copy(update={"searoutes": {}}), hexes)

    remarks, questions = [], []
    if dangers := sum(cell.danger is not None for cell in region.hexes.values()):
        questions.append(_HIDES_DANGERS)
        remarks.append(f"Players {'do not ' * hides_dangers}see {counted(dangers, 'danger')} on the map.")
    if region.searoutes:
        questions.append(_HAS_FERRIES)
        remarks.append("Sea routes come in as ferries." if has_ferries else "Sea routes are left out.")
    if region.rivers:
        remarks.append("Rivers run between hexes in this file, so they come in as streams along the hexes' sides.")
    if broken:
        remarks.append(f"Steps between hexes that are missing or do not touch are left out of: {listed(broken)}.")
    if corrections.size is None:
        remarks.append(SIZE_IS_GUESSED)
    hexmap = draft.finish(region.name, corrections.size or DEFAULT_SIZE)
    return Reading(hexmap, (*remarks, *table.remarks()), table.rows, questions=tuple(questions))


def _add_terrain(draft: MapBuilder, table: TerrainTable, region: _Region, hexes: dict[str, Hex]) -> None:
    names = {hexes[key]: (cell.terrain or "").lower() for key, cell in region.hexes.items()}
    names |= _waters(names, region.layout)
    spread = defaultdict(list)
    for at, name in sorted(names.items()):
        spread[_TERRAINS.get(name, name)].append(at)
    for name, where in spread.items():
        terrain = table.terrain(name, len(where))
        for at in where:
            draft.terrain[draft.grid.index(at)] = draft.code(terrain) if terrain else VOID


def _waters(names: dict[Hex, str], layout: Layout) -> dict[Hex, str]:
    """The file has one word for all water. What reaches the map's edge is sea."""
    wet = [at for at, name in names.items() if name == "water"]
    water, edge = nx.Graph(), "edge"
    water.add_nodes_from([edge, *wet])
    for at in wet:
        around = (layout.neighbour(at, side) for side in range(6))
        water.add_edges_from(
            (at, near if near in names else edge) for near in around if near in water or near not in names
        )
    sea = nx.node_connected_component(water, edge)
    return {at: "sea" if at in sea else "lake" for at in wet}


def _places(region: _Region, hexes: dict[str, Hex], *, hides_dangers: bool) -> Iterator[Place]:
    for key, cell in sorted(region.hexes.items(), key=lambda item: hexes[item[0]]):
        if town := cell.town:
            yield Place(town.name, hexes[key], place_kind_of(town.type) or "town", gm_notes=town.notes)
        if danger := cell.danger:
            kind = place_kind_of(danger.name) or "ruin"
            yield Place(danger.name, hexes[key], kind, gm_notes=danger.notes, secret=hides_dangers)


def _labels(region: _Region, hexes: dict[str, Hex], place_names: set[str]) -> Iterator[Label]:
    """Towns and dangers are listed among the features too, and a label would give a secret one away."""
    for feature in region.features:
        area = sorted(hexes[key] for key in feature.hexes if key in hexes)
        if area and feature.name and feature.name not in place_names:
            from_middle = np.square(np.array(area) - np.mean(area, axis=0)).sum(axis=1)
            yield Label(feature.name, area[from_middle.argmin()])


def _add_lines(draft: MapBuilder, region: _Region, hexes: dict[str, Hex]) -> dict[str, None]:
    """Returns the names of the lines that could not be laid whole."""
    broken: dict[str, None] = {}

    def lay(kind: Way | Barrier, name: str, keys: Collection[str]) -> None:
        ends = [hexes[key] for key in keys if key in hexes]
        if len(ends) == 2 and draft.grid.layout.distance(*ends) == 1:
            draft.add_line(kind, ends)
        else:
            broken[f"{kind.word} {one_line(name[:MAX_NAME])}"] = None

    for way, routes in ((Way.FERRY, region.searoutes), (Way.ROAD, region.roads)):
        for name, route in routes.items():
            for step in pairwise(route):
                lay(way, name, step)
    for name, river in region.rivers.items():
        for side in river.channel:
            lay(Barrier.STREAM, name, side.split(":"))
    return broken
