"""What an upload would become, with what its uploader has said about it so far."""

import json
from dataclasses import dataclass, field, replace
from typing import Self

from planner import builtin
from planner.core.cache import MAPS, Unkeyed
from planner.core.errors import Refused
from planner.core.map.editing.overlaying import laid_over
from planner.core.map.hexes import Layout, Numbering
from planner.core.map.hexmap import HexMap
from planner.core.map.lengths import Length
from planner.core.rules.ruleset import Ruleset
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice
from planner.formats.maps.map_files import read_map
from planner.formats.maps.spreadsheets.ground import UNLISTED
from planner.formats.packed import from_json, to_json
from planner.formats.reading import Corrections, Reading
from planner.models import PendingImport
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import fitted_to, readable_terrains, rules_of

Files = list[tuple[str, bytes]]
# The rows of a terrain table that stand for no terrain in the file. A map that it is laid over shows through them.
GAPS = (NO_TERRAIN, UNLISTED)


@dataclass(frozen=True)
class ImportChoices:
    """Only what differs from the file, so that the rest follows when another layer is chosen."""

    name: str = ""
    lays_over: bool = False
    layer: str | None = None
    columns: dict[int, str] = field(default_factory=dict)
    layout: Layout | None = None
    size: str | None = None
    numbering: Numbering | None = None
    terrains: dict[str, TerrainChoice] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        return from_json(cls, json.loads(text))

    def __str__(self) -> str:
        return json.dumps(to_json(self))


def rules_for(pending: PendingImport) -> Ruleset:
    if pending.campaign:
        return rules_of(pending.campaign)
    return builtin.chosen_rules(pending.game or builtin.DEFAULT_GAME)


def known_terrains(pending: PendingImport) -> tuple[str, ...]:
    return tuple(readable_terrains(pending.campaign) if pending.campaign else rules_for(pending).terrains)


def terrain_colours(pending: PendingImport) -> dict[str, str]:
    rules = rules_for(pending)
    return {
        name: terrain.colour for name, terrain in {**builtin.rules(rules.system).terrains, **rules.terrains}.items()
    }


def first_reading(pending: PendingImport, files: Files) -> Reading:
    """Before the files are stored. It is kept for the review, which would otherwise read them all again."""
    return _read(pending, known_terrains(pending), str(ImportChoices()), Unkeyed(files))


def _read_files(files: Files, known: tuple[str, ...], choices: ImportChoices) -> Reading:
    (filename, content), *companions = files
    corrections = Corrections(
        layout=choices.layout,
        size=Length.parse(choices.size) if choices.size else None,
        numbering=choices.numbering,
        layer=choices.layer,
        terrains=choices.terrains,
        companions=dict(companions),
        columns=choices.columns,
        will_review=True,
        answers=choices.answers,
    )
    try:
        return read_map(content, filename, known, corrections)
    except Refused as refusal:
        raise Refused(f"{filename}: {refusal}") from None


def as_the_file_says(pending: PendingImport, choices: ImportChoices) -> Reading:
    """The chosen part of the file, with its questions answered and nothing corrected."""
    part = ImportChoices(layer=choices.layer, columns=choices.columns, answers=choices.answers)
    return _read(pending, known_terrains(pending), str(part))


def outcome(pending: PendingImport, choices: ImportChoices) -> Reading:
    """Its map is the one that the import would leave."""
    under = true_map(pending.map) if pending.map and choices.lays_over else None
    corrected = replace(choices, name="", lays_over=False)
    if under:
        terrains = choices.terrains | dict.fromkeys(GAPS, TerrainChoice(None))
        corrected = replace(corrected, layout=under.grid.layout, size=str(under.size), terrains=terrains)
    reading = _read(pending, known_terrains(pending), str(corrected))
    if not under and not reading.hexmap.terrain.any():
        raise Refused("That would leave the map with no hexes. Choose a terrain for some of them.")
    hexmap: HexMap = fitted_to(pending.campaign, reading.hexmap) if pending.campaign else reading.hexmap
    name = pending.map.name if pending.map else choices.name or hexmap.name
    return replace(reading, hexmap=laid_over(under, hexmap) if under else replace(hexmap, name=name))


@MAPS.keeps(lambda reading: reading.hexmap.footprint)
def _read(pending: PendingImport, known: tuple[str, ...], choices: str, sent: Unkeyed[Files] | None = None) -> Reading:
    files = sent.value if sent else [(file.name, bytes(file.content)) for file in pending.files.all()]
    if not files:
        raise Refused("This file has just been imported or cancelled. Reload the page.")
    return _read_files(files, known, ImportChoices.parse(choices))
