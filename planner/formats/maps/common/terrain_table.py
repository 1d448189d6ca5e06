"""What each of a file's terrain names becomes: what the GM chose for it, or else our guess."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexmap import MapTerrain
from planner.core.text.figures import listed
from planner.formats.maps.common import terrain_names

NO_TERRAIN = "(no terrain given)"
# A map has room for few more, beside the rules' own terrains.
MAX_KEPT_NAMES = 180


@dataclass(frozen=True)
class TerrainChoice:
    """One of the rules' terrains, or None for void. If it `keeps_name`, it is a new terrain that is like that one."""

    terrain: str | None
    keeps_name: bool = False


@dataclass(frozen=True)
class TerrainRow:
    """With no `guess`, nothing in the name told us what it is."""

    name: str
    count: int
    guess: TerrainChoice | None
    choice: TerrainChoice


class TerrainTable:
    def __init__(self, known_terrains: Collection[str], chosen: Mapping[str, TerrainChoice]) -> None:
        self._known, self._chosen = known_terrains, chosen
        self._counts: Counter[str] = Counter()
        self._guesses: dict[str, TerrainChoice | None] = {}
        self._is_kept: dict[str, bool] = {}

    def terrain(self, name: str, count: int, guess: TerrainChoice | None = None) -> MapTerrain | None:
        """What `count` more hexes of that name become; None is void. A reader that knows better gives the `guess`."""
        self._counts[name] += count
        if name not in self._guesses:
            by_words = None if guess else terrain_names.guess(name, self._known)
            self._guesses[name] = TerrainChoice(by_words) if by_words else guess
        choice = self.choice(name)
        if choice.terrain is None:
            return None
        if choice.terrain not in self._known:
            raise Refused(unknown("terrain", choice.terrain, self._known))
        if choice.keeps_name and name not in self._known:
            is_kept = self._is_kept.setdefault(name, len(self._is_kept) < MAX_KEPT_NAMES)
            return terrain_names.unplaced(name if is_kept else f"other {choice.terrain}", self._known, choice.terrain)
        return MapTerrain(choice.terrain)

    @property
    def rows(self) -> tuple[TerrainRow, ...]:
        """The commonest first."""
        return tuple(
            TerrainRow(name, n, self._guesses[name], self.choice(name)) for name, n in self._counts.most_common()
        )

    def remarks(self) -> Iterator[str]:
        open_rows = [row for row in self.rows if row.name not in self._chosen and row.name != row.choice.terrain]
        if kept := [f"{quoted(row.name)} like {row.choice.terrain}" for row in open_rows if row.choice.keeps_name]:
            yield f"Terrain that the rules lack keeps its name, and is priced like another: {listed(kept)}."
        if pooled := [quoted(name) for name, is_kept in self._is_kept.items() if not is_kept]:
            yield f"Only {MAX_KEPT_NAMES} new terrains keep their names. These are called “other”: {listed(pooled)}."
        guessed = [row for row in open_rows if not row.choice.keeps_name and row.name.lower() != row.choice.terrain]
        if guessed:
            guesses = [f"{quoted(row.name)} as {row.choice.terrain or 'void'}" for row in guessed]
            yield f"Terrain was guessed from its name: {listed(guesses)}."

    def choice(self, name: str) -> TerrainChoice:
        unplaced = TerrainChoice(terrain_names.open_ground(self._known), keeps_name=True)
        return self._chosen.get(name) or self._guesses[name] or unplaced
