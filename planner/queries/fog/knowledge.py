"""What a party knows, and the map that is left when all else is taken away."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property, reduce
from hashlib import blake2b
from threading import Lock
from zlib import crc32

import numpy as np
from cachetools import LRUCache, cached
from django.db.models import Q

from planner.core.cache import MAPS
from planner.core.day.belief import believed_knowledge, believed_world
from planner.core.day.state import Astray, DayState
from planner.core.fog import known_map
from planner.core.fog.knowledge import Knowledge
from planner.core.fog.known_map import KnownMap
from planner.core.fog.secret_ground import in_view
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.step_grid import StepGrid
from planner.formats.maps import drawing
from planner.formats.packed import from_json, pack_knowledge, unpack_knowledge
from planner.models import CampaignMap, Entry, KnownGround, Party
from planner.queries.day.settings import astray_of
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of


@dataclass(frozen=True)
class PartyView:
    """A party's map, with no way back to the true one."""

    map: KnownMap
    rules: Ruleset

    @cached_property
    def ground(self) -> StepGrid:
        return StepGrid(self.map, self.rules)

    @cached_property
    def mark(self) -> str:
        """Differs whenever the map would be drawn differently, or a card would read differently."""
        known = self.map
        part = replace(known.ground_in(known.explored), places=known.places, labels=known.labels)
        drawn = drawing.write(part, self.rules, known.sight[known.grid.slices(part.grid)], whole=repr(known.grid))
        notes = repr([(place.notes, place.gm_notes) for place in known.places])
        return f"{crc32(notes.encode(), crc32(drawn)):08x}"

    @property
    def footprint(self) -> int:
        """With its ground, which is about as large as its map, whether that has been made yet or not."""
        return 2 * self.map.footprint


def party_view(party: Party) -> PartyView:
    campaign = party.campaign
    return _view_from(
        true_map(party.map), rules_of(campaign), campaign.has_fog, _packed(party.map, party), astray_of(party)
    )


def party_view_before(party: Party, entry: Entry) -> PartyView:
    """As it was just before one of its entries on its present map, less whatever has been hidden or undone since."""
    earlier = Q(created__lt=entry.created) | Q(entry__created__lt=entry.created) | Q(hides=True)
    sums = {None: Knowledge(), party.id: Knowledge()}
    for change in party.map.knowledge_changes.filter(earlier, Q(party=None) | Q(party=party), strand=""):
        if not change.is_undone:
            known, what = sums[change.party_id], unpack_knowledge(bytes(change.packed))
            sums[change.party_id] = known.minus(what) if change.hides else known.plus(what)
    campaign, astray = party.campaign, from_json(DayState, (entry.before or {}).get("day_state", {})).astray
    parts = tuple(map(pack_knowledge, sums.values()))
    return _view_from(true_map(party.map), rules_of(campaign), campaign.has_fog, parts, astray)


def common_view(stored: CampaignMap) -> PartyView:
    """What everyone knows."""
    campaign = stored.campaign
    return _view_from(true_map(stored), rules_of(campaign), campaign.has_fog, _packed(stored, None), None)


@dataclass(frozen=True)
class Surroundings:
    """All of a true map that can bear on one party's view, for as long as its knowledge stays the same."""

    map_id: str
    near: tuple[slice, ...]
    digest: bytes

    def are_the_same_on(self, stored: CampaignMap) -> bool:
        return _digest_of(true_map(stored), self.near) == self.digest


def surroundings_of(party: Party) -> Surroundings | None:
    """None if an edit anywhere may change its view."""
    return _surroundings(party, true_map(party.map), _packed(party.map, party))


def mark_of(party: Party) -> str:
    """That of its view, which is not made again for an edit far from all that the party has seen."""
    campaign, truth, parts = party.campaign, true_map(party.map), _packed(party.map, party)
    if not (around := _surroundings(party, truth, parts)):
        return party_view(party).mark
    key = blake2b(b"".join((around.digest, *parts, campaign.rules.encode()))).digest()
    return _mark(key, lambda: _view_from(truth, rules_of(campaign), campaign.has_fog, parts, None))


def _surroundings(party: Party, truth: HexMap, parts: tuple[bytes, ...]) -> Surroundings | None:
    if not party.campaign.has_fog or astray_of(party):
        return None
    known = in_view(truth, _sum(parts))
    spans = zip(truth.grid.index(known.corner), known.sight.shape, strict=True)
    near = tuple(slice(max(start - 1, 0), max(start + length + 1, 0)) for start, length in spans)
    return Surroundings(party.map_id, near, _digest_of(truth, near))


def _digest_of(truth: HexMap, near: tuple[slice, ...]) -> bytes:
    layers = (truth.terrain, truth.ways, truth.barriers, truth.rivers)
    return blake2b(b"".join((_all_but_layers(truth), *(layer[near].tobytes() for layer in layers)))).digest()


def knowledge_of(stored: CampaignMap, party: Party | None) -> Knowledge:
    """Common knowledge, and the party's own if one is given."""
    return _sum(_packed(stored, party))


def knowledge_in_play(party: Party) -> Knowledge:
    """With all the ground, in a campaign that has no fog."""
    known = knowledge_of(party.map, party)
    return known if party.campaign.has_fog else known.without_fog(true_map(party.map).grid)


def own_knowledge(stored: CampaignMap, party: Party | None) -> Knowledge:
    return _sum(tuple(KnownGround.objects.filter(map=stored, party=party).values_list("packed", flat=True)))


def ground_underfoot(party: Party, knowledge: Knowledge | None = None) -> StepGrid:
    """The true map, less the secret ways and places that the party does not know. Not for showing to a player."""
    truth, knowledge = true_map(party.map), knowledge or knowledge_of(party.map, party)
    return _underfoot(truth, rules_of(party.campaign), known_map.facts_underfoot(truth, knowledge))


def _packed(stored: CampaignMap, party: Party | None) -> tuple[bytes, ...]:
    rows = KnownGround.objects.filter(Q(party=None) | Q(party=party), map=stored).order_by("id")
    return tuple(map(bytes, rows.values_list("packed", flat=True)))


def _sum(parts: tuple[bytes | memoryview, ...]) -> Knowledge:
    return reduce(Knowledge.plus, (unpack_knowledge(bytes(part)) for part in parts), Knowledge())


@MAPS.keeps(len)
def _all_but_layers(truth: HexMap) -> bytes:
    rest = [value for field in fields(truth) if not isinstance(value := getattr(truth, field.name), np.ndarray)]
    return blake2b(repr(rest).encode()).digest()


@cached(LRUCache(10_000), key=lambda key, make: key, lock=Lock())
def _mark(key: bytes, make: Callable[[], PartyView]) -> str:
    return make().mark


@MAPS.keeps()
def _view_from(
    truth: HexMap, rules: Ruleset, has_fog: bool, parts: tuple[bytes, ...], astray: Astray | None
) -> PartyView:
    knowledge = _sum(parts) if has_fog else _sum(parts).without_fog(truth.grid)
    if astray:
        truth = believed_world(truth, knowledge, astray)
        knowledge = believed_knowledge(truth, rules, knowledge, astray)
    return PartyView(known_map.known_map(truth, knowledge, rules.unexplored_like), rules)


@MAPS.keeps()
def _underfoot(truth: HexMap, rules: Ruleset, facts: frozenset[str]) -> StepGrid:
    return StepGrid(known_map.underfoot(truth, Knowledge(facts=facts)), rules)
