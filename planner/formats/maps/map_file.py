"""Arcadia's own map file: JSON that holds everything. See docs/formats.md."""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import count
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import AfterValidator, Field

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import HexField, Landmark, LengthField, Name, Notes, Positive, Record, Runs
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import DEFAULT_SIZE, VOID, Barrier, HexMap, Label, MapTerrain, Patch, Place, Way
from planner.core.map.lines import barrier_sides, river_lines, way_lines
from planner.core.text.names import checked_name
from planner.formats.json_file import JsonFile
from planner.formats.maps.common.terrain_table import TerrainChoice, TerrainTable
from planner.formats.maps.own_terrain import Declaration, declaration
from planner.formats.reading import Corrections, Reading, Writing

VERSION = 1
_encode = json.JSONEncoder(ensure_ascii=False).encode
_Hexes = Annotated[list[HexField], Field(fail_fast=True)]


class _Way(Record):
    kind: Literal["road", "trail", "path", "ferry"]
    hexes: _Hexes
    secret: bool = False


class _River(Record):
    hexes: _Hexes


class _Barrier(Record):
    kind: Literal["cliff", "wall", "wire", "stream"]
    between: tuple[HexField, HexField]
    secret: bool = False


class _Place(Record):
    name: Name = ""
    hex: HexField
    kind: Annotated[Name, AfterValidator(str.lower)] = ""
    notes: Notes = ""
    gm_notes: Notes = ""
    secret: bool = False
    rumour: bool = False
    landmark: Landmark = 0
    cleared: bool = False


class _Label(Record):
    text: Name
    hex: HexField


class _Region(Record):
    name: Name
    runs: Runs = Field([])


class _MapFile(Record):
    format: Literal["arcadia-map"] = "arcadia-map"
    version: Annotated[Positive, Field(le=VERSION)] = VERSION
    name: Name = ""
    layout: Layout = Layout.ODD_Q
    origin: HexField = Hex(0, 0)
    size: LengthField = DEFAULT_SIZE
    numbering: Numbering = Numbering.COMMA
    legend: dict[str, Name]
    terrains: dict[Name, Declaration] = Field({})
    rows: list[str] = Field(fail_fast=True)
    ways: list[_Way] = Field([], fail_fast=True)
    rivers: list[_River] = Field([], fail_fast=True)
    barriers: list[_Barrier] = Field([], fail_fast=True)
    places: list[_Place] = Field([], fail_fast=True)
    labels: list[_Label] = Field([], fail_fast=True)
    secret_ground: _Hexes = Field([])
    regions: list[_Region] = Field([], fail_fast=True)


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    source = JsonFile(content)
    _check_is_ours(source.data)
    file = source.read(_MapFile)
    columns = max(map(len, file.rows), default=0)
    draft = MapBuilder(Grid(corrections.layout or file.layout, file.origin, columns, len(file.rows)), file.numbering)
    if not corrections.will_review:
        _check_terrains(file, source, known_terrains, corrections.terrains)
    table = TerrainTable(known_terrains, corrections.terrains)
    _paint(draft, file, source, table, known_terrains)
    for index, way in enumerate(file.ways):
        with source.at("ways", index):
            draft.add_line(Way[way.kind.upper()], way.hexes, secret=way.secret)
    for index, river in enumerate(file.rivers):
        with source.at("rivers", index):
            draft.add_river(river.hexes)
    for index, barrier in enumerate(file.barriers):
        with source.at("barriers", index):
            draft.add_line(Barrier[barrier.kind.upper()], barrier.between, secret=barrier.secret)
    for index, place in enumerate(file.places):
        with source.at("places", index):
            draft.add_place(Place(**dict(place)))
    for index, label in enumerate(file.labels):
        with source.at("labels", index):
            draft.add_label(Label(label.text, label.hex))
    with source.at("secret_ground"):
        draft.add_secret_ground(file.secret_ground)
    for index, region in enumerate(file.regions):
        with source.at("regions", index):
            draft.add_region(checked_name(region.name), region.runs)
    used = tuple(row for row in table.rows if row.count)
    return Reading(draft.finish(file.name, corrections.size or file.size), terrains=used)


def _check_is_ours(data: Any) -> None:
    if not isinstance(data, dict) or not data.keys() & {"format", "legend", "rows"}:
        raise Refused("This is JSON, but not an Arcadia map: it has no “legend” and no “rows”.")
    if type(data.get("version")) is int and data["version"] > VERSION:
        raise Refused(f"This map file is of version {data['version']}. It needs a newer Arcadia.")


def _check_terrains(
    file: _MapFile, source: JsonFile, known_terrains: Collection[str], chosen: Mapping[str, TerrainChoice]
) -> None:
    for name, declared in file.terrains.items():
        with source.at("terrains", name):
            if declared.like not in known_terrains and name not in chosen:
                raise Refused(unknown("terrain", declared.like, known_terrains))
    for letter, name in file.legend.items():
        with source.at("legend", letter):
            if name not in known_terrains and name not in file.terrains and name not in chosen:
                example = json.dumps({name: {"like": "forest"}}, ensure_ascii=False)
                hint = f'A terrain of your own is declared as "terrains": {example}.'
                raise Refused(f"{unknown('terrain', name, [*known_terrains, *file.terrains])} {hint}")


def _paint(
    draft: MapBuilder, file: _MapFile, source: JsonFile, table: TerrainTable, known_terrains: Collection[str]
) -> None:
    codes, counts = {ord(" "): VOID}, Counter("".join(file.rows))
    for letter, name in sorted(file.legend.items(), key=lambda entry: entry[1]):
        with source.at("legend", letter):
            if len(letter) != 1 or letter == " ":
                raise Refused(f"{quoted(letter)} cannot be in the legend: a key is one character, and not a space.")
            declared = file.terrains.get(name)
            stated = TerrainChoice(declared.like, True) if declared and declared.like in known_terrains else None
            terrain = table.terrain(name, counts[letter], stated)
            if declared and table.choice(name) == stated:
                terrain = declared.terrain(name)
            codes[ord(letter)] = draft.code(terrain) if terrain else VOID
    letters = {" ", *file.legend}
    for index, row in enumerate(file.rows):
        if not letters.issuperset(row):
            column = next(column for column, letter in enumerate(row) if letter not in letters)
            number = draft.numbering.label(draft.grid.hex_at(index, column))
            with source.at("rows", index):
                raise Refused(f"{quoted(row[column])}, at hex {number}, is not in the legend.")
        draft.terrain[index, : len(row)] = np.frombuffer(row.translate(codes).encode("latin-1"), np.uint8)


def write(hexmap: HexMap) -> Writing:
    legend = _legend(hexmap.terrains)
    letters = dict(enumerate([" ", *legend]))
    ways: list[dict[str, Any]] = [{"kind": kind.word, "hexes": hexes} for kind, hexes in way_lines(hexmap)]
    barriers: list[dict[str, Any]] = [{"kind": kind.word, "between": hexes} for kind, hexes in barrier_sides(hexmap)]
    secret_ground: list[Hex] = []
    for secret in hexmap.secrets:
        if secret.kind is Patch.GROUND:
            secret_ground += (at for at in secret.hexes if at in hexmap.grid)
            continue
        entries, key = (ways, "hexes") if isinstance(secret.kind, Way) else (barriers, "between")
        entries.append({"kind": secret.kind.word, key: secret.hexes, "secret": True})
    parts: dict[str, Any] = {
        "format": "arcadia-map",
        "version": VERSION,
        "name": hexmap.name,
        "layout": hexmap.grid.layout,
        "origin": hexmap.grid.origin,
        "size": str(hexmap.size),
        "numbering": hexmap.numbering,
        "legend": legend,
        "terrains": {terrain.name: declaration(terrain) for terrain in hexmap.terrains if terrain.like},
        "rows": [row.tobytes().decode("latin-1").translate(letters) for row in hexmap.terrain],
        "ways": ways,
        "rivers": [{"hexes": hexes} for hexes in river_lines(hexmap)],
        "barriers": barriers,
        "places": [
            {key: value for key, value in vars(place).items() if value and key != "id"} for place in hexmap.places
        ],
        "labels": [vars(label) for label in hexmap.labels],
    }
    if secret_ground:
        parts["secret_ground"] = sorted(set(secret_ground))
    if hexmap.regions.names:
        parts["regions"] = [{"name": name, "runs": runs} for name, runs in hexmap.regions.runs().items()]
    body = ",\n".join(f' "{key}": {_one_entry_a_line(value)}' for key, value in parts.items() if value != {})
    return Writing(f"{{\n{body}\n}}\n".encode())


def _legend(terrains: tuple[MapTerrain, ...]) -> dict[str, str]:
    """A letter of each terrain's own name where one is free, so that the rows can be read and edited by eye."""
    legend: dict[str, str] = {}
    spare = (chr(code) for code in count(0x21) if chr(code).isalnum())
    for terrain in terrains:
        own = [
            case
            for letter in terrain.name
            if letter.isascii() and letter.isalpha()
            for case in (letter, letter.upper())
        ]
        letter = next((letter for letter in own if letter not in legend), None)
        legend[letter or next(letter for letter in spare if letter not in legend)] = terrain.name
    return legend


def _one_entry_a_line(value: Any) -> str:
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"  {_encode(entry)}" for entry in value) + "\n ]"
    return _encode(value)
