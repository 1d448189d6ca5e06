"""The things on a map that a GM can tell of, whatever the fog: places, and secret ways, barriers and ground."""

from collections.abc import Collection
from dataclasses import dataclass

from planner.core.cache import MAPS, as_records
from planner.core.errors import Refused, quoted
from planner.core.fog.knowledge import Fact
from planner.core.fog.known_map import RUMOUR
from planner.core.fog.secret_ground import extent
from planner.core.map.hexes import Hex, Numbering
from planner.core.map.hexmap import HexMap, Patch, Place, Secret, Way


@dataclass(frozen=True)
class Lore:
    id: str
    name: str
    kind: str
    where: str
    hexes: tuple[Hex, ...]
    facts: tuple[Fact, ...]
    is_secret: bool = True
    gm_notes: str = ""
    is_bare_note: bool = False

    @property
    def is_only_a_rumour(self) -> bool:
        return self.is_secret and self.kind == RUMOUR

    @property
    def in_a_sentence(self) -> str:
        return f"hex {self.where}" if self.is_bare_note else f"{quoted(self.name)} ({self.where})"

    def told(self, facts: Collection[str]) -> set[Fact]:
        return {fact for fact in self.facts if fact.about(self.id) in facts}

    def matches(self, text: str, numbering: Numbering) -> bool:
        """By a hex's number, or else by every word."""
        if (at := numbering.parse(text)) is not None:
            return at in self.hexes
        words = f"{self.name} {self.kind} {self.gm_notes}".casefold()
        return all(word in words for word in text.casefold().split())


@MAPS.keeps(as_records)
def lore_of(truth: HexMap) -> tuple[Lore, ...]:
    """Secrets come first, and then places with GM's notes."""
    found = [*(_of_place(truth, place) for place in truth.places), *(_of_secret(truth, one) for one in truth.secrets)]
    found.sort(
        key=lambda one: (
            not one.is_secret,
            not one.gm_notes,
            one.is_bare_note,
            one.name.casefold(),
            one.hexes[0],
            one.id,
        )
    )
    return tuple(found)


def find_lore(truth: HexMap, record_id: str) -> Lore:
    for lore in lore_of(truth):
        if lore.id == record_id:
            return lore
    raise Refused("That is no longer on the map.")


def _of_place(truth: HexMap, place: Place) -> Lore:
    facts: tuple[Fact, ...] = (Fact.REVEALED, Fact.RUMOUR)
    if place.is_bare_note:
        facts = (Fact.REVEALED,) if place.notes else ()
    elif place.secret and place.kind == RUMOUR:
        facts = (Fact.RUMOUR,)
    return Lore(
        id=place.id,
        name=place.title,
        kind=place.kind,
        where=truth.numbering.label(place.hex),
        hexes=(place.hex,),
        facts=(*facts, Fact.GM_NOTES) if place.gm_notes else facts,
        is_secret=place.is_a_secret,
        gm_notes=place.gm_notes,
        is_bare_note=place.is_bare_note,
    )


def _of_secret(truth: HexMap, secret: Secret) -> Lore:
    if secret.kind is Patch.GROUND:
        return Lore(secret.id, "Ground", "terrain", extent(secret, truth.numbering), secret.hexes, (Fact.REVEALED,))
    first, last = (truth.numbering.label(secret.hexes[end]) for end in (0, -1))
    kind, where = ("way", f"{first} to {last}") if isinstance(secret.kind, Way) else ("barrier", f"{first} | {last}")
    return Lore(secret.id, secret.kind.word.capitalize(), kind, where, secret.hexes, (Fact.REVEALED,))
