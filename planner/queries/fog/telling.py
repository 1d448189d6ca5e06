"""What an audience knows of each place and secret, and what more a GM can tell it. For GMs only."""

from dataclasses import dataclass
from functools import cached_property

from planner.core.fog.afar import is_sighted
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.lore import Lore
from planner.core.fog.secret_ground import in_view
from planner.queries.fog.audience import FogAudience

_BUTTONS = {
    Fact.REVEALED: ("Reveal", "Take back"),
    Fact.RUMOUR: ("Tell as a rumour", "Take back rumour"),
    Fact.GM_NOTES: ("Share notes", "Take back notes"),
}


@dataclass(frozen=True)
class Button:
    fact: Fact
    takes_back: bool

    @property
    def text(self) -> str:
        return _BUTTONS[self.fact][self.takes_back]


@dataclass(frozen=True)
class Telling:
    lore: Lore
    state: str
    is_known: bool
    was_told: bool
    buttons: list[Button]


@dataclass(frozen=True)
class Teller:
    audience: FogAudience

    @cached_property
    def _known(self) -> Knowledge:
        known, truth = self.audience.knowledge(), self.audience.truth
        return known if self.audience.map.campaign.has_fog else in_view(truth, known.without_fog(truth.grid))

    @cached_property
    def _own(self) -> Knowledge:
        return self.audience.own_knowledge()

    def telling(self, lore: Lore) -> Telling:
        known = self._known
        told, told_itself = lore.told(known.facts), lore.told(self._own.facts)
        place = next((one for one in self.audience.truth.places_at(lore.hexes[0]) if one.id == lore.id), None)
        in_sight = not lore.is_secret and known.has_seen(lore.hexes[0])
        is_known = in_sight or Fact.REVEALED in told

        def phrase(fact: Fact, words: str) -> str:
            return words if fact in told_itself else f"{words} (common knowledge)"

        if Fact.REVEALED in told:
            state = phrase(Fact.REVEALED, "Revealed")
        elif in_sight:
            state = "Hex seen" if lore.is_bare_note else "In plain sight"
        elif place and is_sighted(place, known):
            state = "Seen from afar"
        elif place and place.rumour:
            state = "Heard of by every party"
        else:
            state = phrase(Fact.RUMOUR, "Rumoured") if Fact.RUMOUR in told else "Unknown"
        if Fact.GM_NOTES in told:
            state += phrase(Fact.GM_NOTES, ", with your notes" if is_known else "; notes follow once it is known")
        buttons = [
            Button(fact, takes_back=fact in told_itself)
            for fact in lore.facts
            if fact in told_itself or not (fact in told or (fact is Fact.RUMOUR and is_known))
        ]
        return Telling(lore, state, is_known, bool(told), buttons)
