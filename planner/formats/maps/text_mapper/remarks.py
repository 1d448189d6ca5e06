"""What the reader guessed or left out, as one sentence for each kind of thing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from planner.core.errors import quoted
from planner.core.text.figures import counted, listed
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainTable
from planner.formats.maps.text_mapper.statements import Statements
from planner.formats.reading import SIZE_IS_GUESSED

_ICON_SETS = {f"{name}.txt" for name in ("default", "gnomeyland", "gazetteer", "bright", "apocalypse", "traveller")}


@dataclass
class Doubts:
    """The dictionaries without values are sets that keep the file's order."""

    size_is_guessed: bool = False
    unused_words: dict[str, None] = field(default_factory=dict)
    unused_lines: dict[str, None] = field(default_factory=dict)
    lines_off_the_map: list[int] = field(default_factory=list)
    bare_hexes: int = 0
    open_cliffs: int = 0
    secret_hexes: list[str] = field(default_factory=list)
    secret_lines: list[int] = field(default_factory=list)
    secret_rivers: list[int] = field(default_factory=list)
    # The name, in the table of terrains, of the water that is taken for sea.
    sea: str = ""
    has_port: bool = False


def remarks(found: Statements, doubts: Doubts, table: TerrainTable) -> Iterator[str]:
    if doubts.size_is_guessed:
        yield SIZE_IS_GUESSED
    yield from table.remarks()
    if doubts.bare_hexes:
        terrain = table.choice(NO_TERRAIN).terrain
        yield f"No terrain is given for {counted(doubts.bare_hexes, 'hex', 'hexes')}: taken as {terrain}."
    if doubts.open_cliffs:
        yield f"Cliff marks ({doubts.open_cliffs:,}) stop nobody, as some maps use them for borders."
    if doubts.sea and table.choice(doubts.sea).terrain == "sea":
        yield "A large body of water that meets the map's edge is taken to be sea."
        if not doubts.has_port:
            yield "No place is a port, so no ship can put in. Make a place on the coast a port in the map editor."
    if doubts.secret_hexes:
        yield f"Hexes marked as secret keep their places, or else their ground, hidden: {listed(doubts.secret_hexes)}."
    if doubts.secret_lines:
        yield f"Lines marked as secret are hidden from players: {_line_numbers(sorted(doubts.secret_lines))}."
    if left_out := list(_left_out(found, doubts)):
        yield f"Left out: {'; '.join(left_out)}."
    if found.indented_lines:
        yield f"Read although indented, which Text Mapper would skip: {_line_numbers(found.indented_lines)}."


def _left_out(found: Statements, doubts: Doubts) -> Iterator[str]:
    if found.blocks > 1:
        yield f"{counted(found.blocks - 1, 'map')} after the first in this note"
    if levels := sorted({*found.levels, *(line.level for line in found.lines)} - {found.level}):
        others = listed([f"{level:02}" for level in levels])
        yield f"level{'s' * (len(levels) > 1)} {others} (this is level {found.level:02})"
    if includes := [quoted(name) for name in found.includes if name.rpartition("/")[2] not in _ICON_SETS]:
        yield f"whatever is in {listed(includes)}, as other files are never fetched"
    if doubts.unused_words:
        yield f"the symbols {listed([quoted(word) for word in doubts.unused_words])}"
    if doubts.unused_lines:
        yield f"lines drawn as {listed([quoted(word) for word in doubts.unused_lines])}"
    if doubts.secret_rivers:
        yield f"secret rivers, as a river cannot be hidden ({_line_numbers(sorted(doubts.secret_rivers))})"
    if doubts.lines_off_the_map:
        yield f"what is wholly off the map ({_line_numbers(sorted(doubts.lines_off_the_map))})"
    if found.skipped_lines:
        yield f"text that is not Text Mapper's ({_line_numbers(found.skipped_lines)})"


def _line_numbers(numbers: list[int]) -> str:
    return f"line{'s' * (len(numbers) > 1)} {listed(numbers)}"
