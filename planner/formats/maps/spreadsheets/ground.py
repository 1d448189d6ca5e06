"""From the terrain that a sheet names in each hex to a map, for a key and a grid alike."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from unicodedata import normalize

import numpy as np

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME, one_line
from planner.core.map.builder import MapBuilder
from planner.core.map.hexes import Grid, Hex, Layout, Numbering
from planner.core.map.hexmap import DEFAULT_SIZE, VOID, Label, Place
from planner.core.map.lengths import Length
from planner.core.rules.rows import folded
from planner.core.text.figures import counted, listed
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.feature_names import is_river, way_of
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice, TerrainTable
from planner.formats.maps.spreadsheets.hex_numbers import Hexes
from planner.formats.maps.spreadsheets.sheet import Cells
from planner.formats.reading import Corrections, Question, Reading

NO_HEX = "void"
UNLISTED = "(hexes not listed)"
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
class SheetGround:
    """`names` has the terrain of each of the `hexes` as the sheet spells it, and `guesses` what it says a name means.

    The other hexes of their rectangle are `unlisted`, but for those `off_the_edge`. With no such choice they are void.
    """

    hexes: Hexes
    names: Cells
    numbering: Numbering
    layout: Layout | None = None
    size: Length | None = None
    unlisted: TerrainChoice | None = None
    off_the_edge: list[Hex] = field(default_factory=list)
    secret: list[Hex] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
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


def to_reading(ground: SheetGround, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    hexes = ground.hexes
    origin = Hex(*hexes.min(axis=1).tolist())
    # The first column is commonly a high one, whether it is numbered 0 or 1.
    layout = corrections.layout or ground.layout or (Layout.EVEN_Q if origin.column > 0 else Layout.ODD_Q)
    try:
        draft = MapBuilder(Grid(layout, origin, *(np.ptp(hexes, axis=1) + 1).tolist()), ground.numbering)
    except Refused as refusal:
        first, last = map(ground.numbering.label, (origin, Hex(*hexes.max(axis=1).tolist())))
        raise Refused(f"{refusal} It would run from hex {first} to hex {last}. Is a number mistyped?") from None
    # A key that leaves the terrain of a map as it is, where it gives none, does so between its hexes too.
    keeps_terrain = corrections.terrains.get(NO_TERRAIN) == TerrainChoice(None)
    unlisted = TerrainChoice(None) if keeps_terrain or not ground.unlisted else ground.unlisted
    no_hex = {} if NO_HEX in known_terrains else {NO_HEX: TerrainChoice(None)}
    table = TerrainTable(known_terrains, {UNLISTED: unlisted, **no_hex, **corrections.terrains})
    codes: dict[str, int] = {}
    for spellings in _spellings(ground.names):
        [(commonest, _)] = spellings.most_common(1)
        name = one_line(commonest[:MAX_NAME]) or NO_TERRAIN
        terrain = table.terrain(name, spellings.total(), ground.meaning(name, known_terrains))
        codes |= dict.fromkeys(spellings, draft.code(terrain) if terrain else VOID)
    draft.terrain[hexes[1] - origin.row, hexes[0] - origin.column] = [codes[name] for name in ground.names]
    if ground.unlisted:
        _fill_unlisted(draft, ground, table)
    draft.add_secret_ground(ground.secret)
    for place in ground.places:
        draft.add_place(place)
    for label in ground.labels:
        draft.add_label(label)
    hexmap = draft.finish(
        "", corrections.size or ground.size or DEFAULT_SIZE, may_be_void=NO_TERRAIN in corrections.terrains
    )
    remarks = (*ground.remarks, *_remarks(ground, table, layout, corrections), *table.remarks())
    return Reading(hexmap, remarks, table.rows, questions=tuple(ground.questions))


def _fill_unlisted(draft: MapBuilder, ground: SheetGround, table: TerrainTable) -> None:
    is_unlisted, origin = np.ones(draft.grid.shape, bool), draft.grid.origin
    is_unlisted[ground.hexes[1] - origin.row, ground.hexes[0] - origin.column] = False
    for at in filter(draft.grid.__contains__, ground.off_the_edge):
        is_unlisted[draft.grid.index(at)] = False
    if is_unlisted.any() and (terrain := table.terrain(UNLISTED, int(is_unlisted.sum()), ground.unlisted)):
        draft.terrain[is_unlisted] = draft.code(terrain)


def _spellings(names: Iterable[str]) -> Collection[Counter[str]]:
    counts = Counter(names)
    if len(counts) > MAX_NAMES:
        raise Refused(f"The sheet has {len(counts):,} different terrains; the most is {MAX_NAMES:,}.")
    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for name, count in counts.items():
        groups[plain(name)][name] = count
    return groups.values()


def _remarks(ground: SheetGround, table: TerrainTable, layout: Layout, corrections: Corrections) -> Iterator[str]:
    for row in table.rows:
        if row.name == NO_TERRAIN and row.name not in corrections.terrains:
            yield f"The sheet gives no terrain for {counted(row.count, 'hex', 'hexes')}."
        if row.name == UNLISTED and not {UNLISTED, NO_TERRAIN} & corrections.terrains.keys():
            yield (
                f"The key does not list {counted(row.count, 'hex', 'hexes')} of its rectangle, taken here for"
                f" {row.choice.terrain or 'void'}. You can choose any terrain, or void, for {quoted(UNLISTED)}."
            )
    if lines := [quoted(row.name) for row in table.rows if way_of(row.name) or is_river(row.name)]:
        yield f"A sheet does not say where a road or a river leads, so none is drawn for {listed(lines)}."
    if not corrections.layout and not ground.layout:
        yield f"The sheet does not say how its hexes lie. The layout {layout} is a guess: check it against your map."
    if not corrections.size and not ground.size:
        yield f"The sheet does not say how large a hex is. {DEFAULT_SIZE} is a guess."
