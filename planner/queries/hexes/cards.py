"""A hex's card. It shows all that is in the map that it is made from, so a player's is made from the party's own."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from planner.core.fog.knowledge import Sight
from planner.core.fog.known_map import KnownMap
from planner.core.map.hexes import Hex, Numbering
from planner.core.map.hexmap import HexMap, Place
from planner.core.map.survey import Feature, features_at
from planner.core.rules.parts import Terrain
from planner.core.rules.ruleset import Ruleset
from planner.formats.prose import Link
from planner.models import Note, Party


@dataclass(frozen=True)
class Deck:
    """What one reader's cards of one map have in common.

    `url` is where they are fetched, and `topics` are those of the change feed that bear on them. With no `planner_url`,
    nobody goes anywhere from them. `visits` are sentences.
    """

    hexmap: HexMap
    rules: Ruleset
    url: str
    planner_url: str = ""
    is_start_free: bool = False
    topics: str = ""
    party: Party | None = None
    visits: dict[Hex, list[str]] = field(default_factory=dict)
    notes: dict[Hex, list[Note]] = field(default_factory=dict)
    shared_notes: dict[Hex, list[Note]] = field(default_factory=dict)
    may_write: bool = False


class CardTerrain(NamedTuple):
    name: str
    look: Terrain


@dataclass
class Card:
    deck: Deck
    hex: Hex

    @property
    def key(self) -> str:
        return Numbering.COMMA.label(self.hex)

    @property
    def id(self) -> str:
        return _id_of(self.hex)

    @property
    def number(self) -> str:
        return self.deck.hexmap.numbering.label(self.hex)

    @property
    def name(self) -> str:
        return self.deck.hexmap.name_at(self.hex)

    @property
    def is_unexplored(self) -> bool:
        return _is_unexplored(self.deck.hexmap, self.hex)

    @property
    def is_seen_from_afar(self) -> bool:
        return self._sight == Sight.AFAR

    @property
    def _sight(self) -> int | None:
        hexmap = self.deck.hexmap
        return int(hexmap.sight[hexmap.grid.index(self.hex)]) if isinstance(hexmap, KnownMap) else None

    @cached_property
    def ground(self) -> CardTerrain | None:
        terrain = self.deck.hexmap.terrain_at(self.hex)
        return CardTerrain(terrain.name, self.deck.rules.look(terrain)) if terrain and not terrain.is_guess else None

    @property
    def region(self) -> str:
        return self.deck.hexmap.region_at(self.hex)

    @cached_property
    def features(self) -> list[Feature]:
        return features_at(self.deck.hexmap, self.hex)

    @cached_property
    def places(self) -> list[Place]:
        """The one that gives the card its name is first, and notes that belong to no place are last."""
        return sorted(self.deck.hexmap.places_at(self.hex), key=lambda place: (not place.name, place.is_bare_note))

    @property
    def visits(self) -> str:
        if (sentences := self.deck.visits.get(self.hex)) and not self.is_unexplored:
            return " ".join(sentences)
        return "The party has been here." if self._sight == Sight.VISITED else ""

    @property
    def notes(self) -> list[Note]:
        return self.deck.notes.get(self.hex, [])

    @property
    def shared_notes(self) -> list[Note]:
        return self.deck.shared_notes.get(self.hex, [])

    def link_to(self, target: str) -> Link | None:
        return link_on(self.deck.hexmap, self.hex, target)


def link_on(hexmap: HexMap, near: Hex, target: str) -> Link | None:
    """Of several places with one name, the nearest. A hex of which the reader knows nothing has no link."""
    numbered = hexmap.numbering.parse(target)
    hexes = (at for at in ([numbered] if numbered else hexmap.hexes_named(target)) if at in hexmap.grid)
    at = min(hexes, key=lambda at: hexmap.grid.layout.distance(near, at), default=None)
    if not at or (_is_unexplored(hexmap, at) and not hexmap.places_at(at)):
        return None
    return {"href": f"#{_id_of(at)}", "data-at": Numbering.COMMA.label(at), "title": hexmap.describe(at)}


def _id_of(at: Hex) -> str:
    return f"hex-{at.column}_{at.row}"


def _is_unexplored(hexmap: HexMap, at: Hex) -> bool:
    terrain = hexmap.terrain_at(at)
    return bool(terrain and terrain.is_guess)


def notes_by_hex(notes: QuerySet[Note], hexes: Collection[Hex]) -> dict[Hex, list[Note]]:
    """The oldest first."""
    found = defaultdict(list)
    for note in _near(notes, hexes):
        found[Hex(note.column or 0, note.row or 0)].append(note)
    return dict(found)


def _near(notes: QuerySet[Note], hexes: Collection[Hex]) -> Iterator[Note]:
    if hexes:
        columns, rows = zip(*hexes, strict=True)
        notes = notes.filter(column__range=(min(columns), max(columns)), row__range=(min(rows), max(rows)))
        yield from notes.select_related("author").order_by("created")
