"""What every reader of a file shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from charset_normalizer import from_bytes

from planner.core.errors import Refused
from planner.core.map.hexes import Layout, Numbering
from planner.core.map.hexmap import DEFAULT_SIZE, HexMap
from planner.core.map.lengths import Length
from planner.formats.maps.common.terrain_table import TerrainChoice, TerrainRow

MAX_FILE_BYTES = 50 * 1024 * 1024
MAX_UNPACKED_BYTES = 200 * 1024 * 1024
SIZE_IS_GUESSED = f"The file does not say how wide a hex is, so it is taken to be {DEFAULT_SIZE}."
# Each with the most garble that is believed of it. Nearly any bytes fit Windows-1252, those of other alphabets too.
_ENCODINGS = {"utf_8": inf, "utf_16": inf, "cp1252": 0.7}
# What a spreadsheet's column can hold, and how the user is told of it.
COLUMN_ROLES = {
    "hex": "Hex number",
    "column": "Hex's column (x)",
    "row": "Hex's row (y)",
    "terrain": "Terrain",
    "like": "Terrain that it is priced like",
    "name": "Name of a place",
    "kind": "Kind of place",
    "notes": "Notes for players",
    "gm_notes": "GM notes",
    "secret": "Secret (yes or no)",
    "rumour": "Rumoured (yes or no)",
    "landmark": "Landmark (hexes that it is seen from)",
    "cleared": "Cleared (yes or no)",
    "label": "Label on the map",
    "ignore": "Leave out",
}


@dataclass(frozen=True)
class Question:
    """What a reader cannot tell from the file. `options` has each answer and its wording. The `default` is safe."""

    key: str
    text: str
    default: str
    options: Mapping[str, str] = field(default_factory=lambda: {"yes": "Yes", "no": "No"})


@dataclass(frozen=True)
class Corrections:
    """What the user says about a file, in place of what it says or what its reader would guess.

    `companions` are other files that the user gave with it, by name, such as a Tiled map's tilesets. `columns` says
    what a spreadsheet's columns hold, by their positions. If they `will_review` the terrain, a name that our own file
    fails to declare is guessed at, not refused. `answers` are by the keys of a reading's questions.
    """

    layout: Layout | None = None
    size: Length | None = None
    numbering: Numbering | None = None
    layer: str | None = None
    terrains: Mapping[str, TerrainChoice] = field(default_factory=dict)
    companions: Mapping[str, bytes] = field(default_factory=dict)
    columns: Mapping[int, str] = field(default_factory=dict)
    will_review: bool = False
    answers: Mapping[str, str] = field(default_factory=dict)

    def answer(self, question: Question) -> str:
        given = self.answers.get(question.key, "")
        return given if given in question.options else question.default


@dataclass(frozen=True)
class Column:
    """A spreadsheet's column. Its `role` is one of `COLUMN_ROLES`."""

    heading: str
    sample: str
    role: str


@dataclass(frozen=True)
class Reading:
    """A map, and a sentence for each thing that its reader had to guess or leave out.

    `layers` are those that the file offers to choose from, or a workbook's sheets; `layer` is the one that was read.
    `columns` are a hex key's, by their positions from 0, as `Corrections.columns` has them.
    """

    hexmap: HexMap
    remarks: tuple[str, ...] = ()
    terrains: tuple[TerrainRow, ...] = ()
    layers: tuple[str, ...] = ()
    layer: str | None = None
    columns: tuple[Column, ...] = ()
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Writing:
    """A file, and a sentence for each thing that its format could not hold."""

    content: bytes
    remarks: tuple[str, ...] = ()


def check_size(byte_count: int) -> None:
    if byte_count > MAX_FILE_BYTES:
        raise Refused(f"The file is larger than {MAX_FILE_BYTES >> 20} MB, which is the most that can be read.")


def decode(content: bytes) -> str:
    # With no threshold, every encoding that fits is offered, so that UTF-8 is never passed over for looking odd.
    matches = from_bytes(content, cp_isolation=list(_ENCODINGS), threshold=inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or match.chaos > _ENCODINGS[match.encoding]:
        raise Refused("This file's text cannot be read. Save it as UTF-8, which Excel calls “CSV UTF-8”.")
    text = str(match)
    if not text.strip():
        raise Refused("The file is empty.")
    return text
