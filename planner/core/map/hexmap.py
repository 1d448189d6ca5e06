"""A map: terrain in each hex, and ways, rivers and barriers on each hex's six sides."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import Enum, IntEnum
from functools import cached_property
from itertools import pairwise
from typing import Self
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from planner.core.cache import Bulky, as_records
from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexes import Grid, Hex, Numbering, opposite
from planner.core.map.lengths import Length
from planner.core.map.regions import Regions

Layer = NDArray[np.uint8]

VOID = 0
MAX_TERRAINS = 250
MAX_LANDMARK = 20
DEFAULT_SIZE = Length(Decimal(5), "mi")
HAS_RIVER = 1 << 6
_HEX_BYTES = 128


class SideKind(IntEnum):
    """What lies on a side. Where a side is given two, the lower number stays; 0 in a layer is none."""

    @cached_property
    def word(self) -> str:
        return self.name.lower()


class Way(SideKind):
    ROAD = 1
    TRAIL = 2
    PATH = 3
    FERRY = 4


class Barrier(SideKind):
    CLIFF = 1
    WALL = 2
    WIRE = 3
    STREAM = 4


class Patch(Enum):
    """A secret that lies in hexes, and not on their sides."""

    GROUND = "ground"

    @property
    def word(self) -> str:
        return self.value


SIDE_KINDS: dict[str, Way | Barrier] = {kind.word: kind for kind in Way} | {kind.word: kind for kind in Barrier}
SECRET_KINDS: dict[str, Way | Barrier | Patch] = {**SIDE_KINDS, Patch.GROUND.word: Patch.GROUND}


# A terrain's figure, in a game's own measure: points, a percentage, a fraction or a pace.
Cost = int | str


@dataclass(frozen=True)
class Traits:
    """How a terrain is drawn and priced. `costs` has (column, figure), with None for impassable.

    They count only in the game that `system` names: one game's MP would be another's percentages.
    """

    colour: str | None = None
    glyph: str | None = None
    water: bool | None = None
    costs: tuple[tuple[str, Cost | None], ...] = ()
    system: str = "arcadia"
    calm: bool | None = None
    slippery: bool | None = None
    carts: bool | None = None
    description: str | None = None

    def renaming(self, columns: Mapping[str, str]) -> Self:
        return replace(self, costs=tuple((columns.get(column, column), cost) for column, cost in self.costs))


@dataclass(frozen=True)
class MapTerrain:
    """A terrain that a map uses. One that the rules lack has its `own` traits, and is else `like` one of theirs."""

    name: str
    like: str | None = None
    is_guess: bool = False
    own: Traits | None = None


@dataclass(frozen=True)
class Place:
    """Like a `Secret`, it has an `id` once it is stored. Every party has heard of a `rumour`, by name."""

    name: str
    hex: Hex
    kind: str = ""
    notes: str = ""
    gm_notes: str = ""
    secret: bool = False
    rumour: bool = False
    id: str = ""
    # From how many hexes away it is seen, if it is a landmark.
    landmark: int = 0
    cleared: bool = False

    @property
    def is_bare_note(self) -> bool:
        """With no name and no kind, it only holds its hex's notes."""
        return not (self.name or self.kind)

    @property
    def is_gms_note(self) -> bool:
        """A bare note with nothing for players to find."""
        return self.is_bare_note and not self.notes

    @property
    def is_a_secret(self) -> bool:
        """One that is worth revealing."""
        return self.secret and not self.is_gms_note

    @property
    def title(self) -> str:
        return self.name or self.kind.capitalize() or "Notes"


@dataclass(frozen=True)
class Label:
    """The name of a sea, a range or a river: drawn on the map, but not a place to go."""

    text: str
    hex: Hex


@dataclass(frozen=True)
class Secret:
    """A secret way (its hexes, in order), barrier (the two hexes that it parts) or patch of ground (its hexes)."""

    kind: Way | Barrier | Patch
    hexes: tuple[Hex, ...]
    id: str = ""


def lay(layer: Layer, grid: Grid, kind: SideKind, start: Hex, end: Hex) -> None:
    """Put a way or a barrier on the side between two neighbours, as seen from each that is on the grid."""
    side = grid.layout.side_towards(start, end)
    assert side is not None
    for at, facing in ((start, side), (end, opposite(side))):
        if at in grid:
            slot = (*grid.index(at), facing)
            layer[slot] = min(int(layer[slot]) or kind, kind)


@dataclass(frozen=True, eq=False)
class HexMap(Bulky):
    """Layers are indexed [row, column] or [row, column, side], from the grid's origin.

    `terrain` holds VOID, or 1 + a position in `terrains`. `rivers` holds HAS_RIVER, and bit `side` for each side that
    a river flows out by. `secrets` are not in the layers until `revealing` lays them over,
    but for secret ground, whose true terrain is there until the fog takes it out.
    """

    name: str
    grid: Grid
    size: Length
    numbering: Numbering
    terrains: tuple[MapTerrain, ...]
    terrain: Layer
    ways: Layer
    barriers: Layer
    rivers: Layer
    places: tuple[Place, ...] = ()
    labels: tuple[Label, ...] = ()
    secrets: tuple[Secret, ...] = ()
    regions: Regions = field(default_factory=Regions)

    @property
    def footprint(self) -> int:
        layers = (self.terrain, self.ways, self.barriers, self.rivers, self.regions.layer)
        records = sum(map(as_records, (self.places, self.labels, self.secrets)))
        return sum(layer.nbytes for layer in layers) + records + _HEX_BYTES * sum(len(s.hexes) for s in self.secrets)

    @property
    def detailed(self) -> Grid:
        """A part of the grid beyond which all hexes are alike."""
        return self.grid

    def ground_in(self, part: Grid) -> "HexMap":
        """The layers of a part of the grid, which are shared and not copied, with nothing else that lies on them."""
        within = self.grid.slices(part)
        layers = self.terrain[within], self.ways[within], self.barriers[within], self.rivers[within]
        return HexMap(self.name, part, self.size, self.numbering, self.terrains, *layers)

    def terrain_at(self, at: Hex) -> MapTerrain | None:
        code = int(self.terrain[self.grid.index(at)]) if at in self.grid else VOID
        return None if code == VOID else self.terrains[code - 1]

    def revealing(self, secrets: Iterable[Secret]) -> Self:
        """The map with these secrets in plain view, and no others."""
        ways, barriers = self.ways.copy(), self.barriers.copy()
        for secret in secrets:
            if isinstance(secret.kind, SideKind):
                for start, end in pairwise(secret.hexes):
                    lay(ways if isinstance(secret.kind, Way) else barriers, self.grid, secret.kind, start, end)
        return replace(self, ways=ways, barriers=barriers, secrets=())

    def find(self, text: str) -> Hex:
        """The hex that a place's name or a hex's number stands for."""
        if (at := self.numbering.parse(text)) is not None:
            return at
        hexes = self.hexes_named(text)
        if not hexes:
            raise Refused(unknown("place", text, (place.name for place in self.places if place.name)))
        if len(hexes) > 1:
            numbers = "; ".join(map(self.numbering.label, hexes))
            raise Refused(f"{quoted(text)} is the name of {len(hexes)} hexes: {numbers}. Give the hex's number.")
        return hexes[0]

    def hexes_named(self, name: str) -> list[Hex]:
        return self._hexes_by_name.get(folded(name), [])

    def places_at(self, at: Hex) -> list[Place]:
        return self._places_by_hex.get(at, [])

    def region_at(self, at: Hex) -> str:
        return self.regions.at(at)

    def river_joins(self, one: Hex, other: Hex) -> bool:
        """Whether a river flows from either of two neighbours into the other."""
        side = self.grid.layout.side_towards(one, other)
        assert side is not None
        return bool(
            (self.rivers[self.grid.index(one)] >> side | self.rivers[self.grid.index(other)] >> opposite(side)) & 1
        )

    def name_at(self, at: Hex) -> str:
        return self._names_by_hex.get(at, "")

    def address(self, at: Hex) -> str:
        """What to type for this hex: its place's name if `find` would come back here, or else its number."""
        name = self.name_at(at)
        is_exact = self.hexes_named(name) == [at] and self.numbering.parse(name) is None
        return name if is_exact else self.numbering.label(at)

    def describe(self, at: Hex) -> str:
        name, number = self.name_at(at), self.numbering.label(at)
        return f"{name} ({number})" if name else number

    @cached_property
    def _hexes_by_name(self) -> dict[str, list[Hex]]:
        found: dict[str, dict[Hex, None]] = {}
        for place in self.places:
            if place.name:
                found.setdefault(folded(place.name), {})[place.hex] = None
        return {name: list(hexes) for name, hexes in found.items()}

    @cached_property
    def _places_by_hex(self) -> dict[Hex, list[Place]]:
        found: dict[Hex, list[Place]] = {}
        for place in self.places:
            found.setdefault(place.hex, []).append(place)
        return found

    @cached_property
    def _names_by_hex(self) -> dict[Hex, str]:
        return {place.hex: place.name for place in reversed(self.places) if place.name}


def folded(name: str) -> str:
    # Phones type a curly apostrophe where a file has a straight one.
    return " ".join(normalize("NFKC", name).casefold().replace("’", "'").split())
