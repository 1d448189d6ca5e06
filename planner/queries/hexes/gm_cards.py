"""What a GM's card has beyond a player's: the secrets in its hex, and who knows of them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from planner.core.fog.knowledge import Fact
from planner.core.fog.lore import Lore, lore_of
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place
from planner.models import Party
from planner.queries.day.settings import astray_of
from planner.queries.fog.telling import Teller, Telling
from planner.queries.hexes.cards import Card


@dataclass
class GmCard(Card):
    """`parties` are those that could be told in place of the teller's audience."""

    teller: Teller
    lore: list[Lore]
    parties: Sequence[Party]

    is_gms = True

    @cached_property
    def tellings(self) -> dict[str, Telling]:
        """By id. Telling of a place in plain sight ahead of time is seldom wanted, so it is left to the fog page."""
        found = {}
        for telling in map(self.teller.telling, self.lore):
            is_rumour, is_secret = telling.lore.is_only_a_rumour, telling.lore.is_secret
            wanted = {Fact.GM_NOTES, *[Fact.REVEALED] * is_secret, *[Fact.RUMOUR] * is_rumour}
            buttons = [button for button in telling.buttons if button.takes_back or button.fact in wanted]
            if buttons or is_secret:
                found[telling.lore.id] = replace(telling, buttons=buttons)
        return found

    @property
    def is_party_lost(self) -> bool:
        return bool(self.deck.party and astray_of(self.deck.party))

    @property
    def secrets(self) -> list[Telling]:
        """Those that are not places."""
        places = {place.id for place in self.places}
        return [telling for record_id, telling in self.tellings.items() if record_id not in places]

    @property
    def entries(self) -> list[tuple[Place, Telling | None, str]]:
        """Each with the id by which it is written to. The hex's own notes need none, and are there even if blank."""
        own = next((place for place in self.places if place.is_bare_note), None)
        entries = [(one, self.tellings.get(one.id), "" if one is own else one.id) for one in self.places]
        return entries if own or not self.deck.may_write else [*entries, (Place("", self.hex), None, "")]


def lore_by_hex(truth: HexMap, hexes: Collection[Hex]) -> dict[Hex, list[Lore]]:
    found, wanted = defaultdict(list), set(hexes)
    for lore in lore_of(truth):
        for at in wanted.intersection(lore.hexes):
            found[at].append(lore)
    return found
