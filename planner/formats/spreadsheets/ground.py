"""From the terrain that a sheet names in each hex to a map, for a key and a grid alike."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from unicodedata import normalize

import numpy as np

from planner.core.draft import Draft
from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.figures import counted, listed
from planner.core.hexes import Grid, Hex, Layout, Numbering
from planner.core.hexmap import DEFAULT_SIZE, VOID, Label, Place
from planner.core.rules.rows import folded
from planner.formats import terrain_names
from planner.formats.feature_names import is_river, way_of
from planner.formats.reading import Corrections, Reading
from planner.formats.terrain_table import NO_TERRAIN, TerrainChoice, TerrainTable

NO_HEX = "void"
MAX_NAMES = 2_000
_CODES = {
    code: word
    for word, codes in {
        "plains": "p pl pln g gr .",
        "forest": "f fo for fr wd",
        "hills": "h hi hil hl",
        "mountains": "m mt mtn mnt ^",
        "desert": "d de des",
        "swamp": "sw swp",
        "jungle": "j jun",
        "tundra": "t tun",
        "lake": "l w",
        "sea": "~",
        "ocean": "o",
    }.items()
    for code in codes.split()
}


@dataclass
class Ground:
    """`names` has each hex's terrain as the sheet spells it, and `guesses` what the sheet says that a name means."""

    names: dict[Hex, str]
    numbering: Numbering
    layout: Layout | None = None
    guesses: dict[str, TerrainChoice] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def meaning(self, name: str, known_terrains: Collection[str]) -> TerrainChoice | None:
        return self.guesses.get(plain(name)) or guess(name, known_terrains)


def plain(name: str) -> str:
    """What all spellings of a name have in common. In a code, f and F may well differ."""
    name = one_line(normalize("NFKC", name[:MAX_NAME]))
    return name if len(name) < 3 else folded(name).rstrip(".") or name


def guess(name: str, known_terrains: Collection[str]) -> TerrainChoice | None:
    if name in known_terrains:
        return TerrainChoice(name)
    spelling = plain(name).casefold()
    if spelling == NO_HEX:
        return TerrainChoice(None)
    same = next((known for known in known_terrains if folded(known) == spelling), None)
    terrain = same or terrain_names.guess(_CODES.get(spelling) or normalize("NFKC", name), known_terrains)
    return TerrainChoice(terrain) if terrain else None


def to_reading(ground: Ground, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    hexes = np.array(list(zip(*ground.names, strict=True)), np.int64)
    origin = Hex(*hexes.min(axis=1).tolist())
    # The first column is commonly a high one, whether it is numbered 0 or 1.
    layout = corrections.layout or ground.layout or (Layout.EVEN_Q if origin.column > 0 else Layout.ODD_Q)
    try:
        draft = Draft(Grid(layout, origin, *(np.ptp(hexes, axis=1) + 1).tolist()), ground.numbering)
    except Refused as refusal:
        first, last = map(ground.numbering.label, (origin, Hex(*hexes.max(axis=1).tolist())))
        raise Refused(f"{refusal} It would run from hex {first} to hex {last}. Is a number mistyped?") from None
    table = TerrainTable(known_terrains, corrections.terrains)
    codes: dict[str, int] = {}
    for spellings in _spellings(ground.names):
        [(commonest, _)] = spellings.most_common(1)
        name = one_line(commonest[:MAX_NAME]) or NO_TERRAIN
        terrain = table.terrain(name, spellings.total(), ground.meaning(name, known_terrains))
        codes |= dict.fromkeys(spellings, draft.code(terrain) if terrain else VOID)
    draft.terrain[hexes[1] - origin.row, hexes[0] - origin.column] = [codes[name] for name in ground.names.values()]
    for place in ground.places:
        draft.add_place(place)
    for label in ground.labels:
        draft.add_label(label)
    hexmap = draft.finish("", corrections.size or DEFAULT_SIZE, may_be_void=NO_TERRAIN in corrections.terrains)
    remarks = (*ground.remarks, *_remarks(table, layout, corrections), *table.remarks())
    return Reading(hexmap, remarks, table.rows)


def _spellings(names: Mapping[Hex, str]) -> Collection[Counter[str]]:
    counts = Counter(names.values())
    if len(counts) > MAX_NAMES:
        raise Refused(f"The sheet has {len(counts):,} different terrains; the most is {MAX_NAMES:,}.")
    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, count in counts.items():
        groups[plain(name)][name] = count
    return groups.values()


def _remarks(table: TerrainTable, layout: Layout, corrections: Corrections) -> Iterator[str]:
    for row in table.rows:
        if row.name == NO_TERRAIN and row.name not in corrections.terrains:
            yield f"The sheet gives no terrain for {counted(row.count, 'hex', 'hexes')}."
    if lines := [quoted(row.name) for row in table.rows if way_of(row.name) or is_river(row.name)]:
        yield f"A sheet does not say where a road or a river leads, so none is drawn for {listed(lines)}."
    if corrections.layout is None:
        yield f"A sheet does not say how its hexes lie. The layout {layout} is a guess: check it against your map."
    if corrections.size is None:
        yield f"A sheet does not say how large a hex is. {DEFAULT_SIZE} is a guess."
