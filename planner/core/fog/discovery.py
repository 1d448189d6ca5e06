"""What a party learns by walking, and which secrets it passes without learning them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from planner.core.fog.afar import seen_from_afar
from planner.core.fog.knowledge import Fact, Knowledge, Sight
from planner.core.fog.known_map import is_known
from planner.core.fog.secret_ground import extent, facts_of_meeting, in_view
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import Barrier, HexMap, Patch, Place, Secret, Way
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.itinerary import Itinerary


class View(NamedTuple):
    """A look round, as far as that day's weather allows."""

    hex: Hex
    radius: int
    sees_afar: bool


@dataclass(frozen=True)
class Learned:
    """All within `sight_radius` of a `visited` hex is seen, and so is all that its `views` take in."""

    visited: tuple[Hex, ...] = ()
    sight_radius: int = 0
    seen: tuple[Hex, ...] = ()
    facts: tuple[str, ...] = ()
    views: tuple[View, ...] = ()

    def plus(self, other: "Learned") -> "Learned":
        return Learned(
            self.visited + other.visited,
            max(self.sight_radius, other.sight_radius),
            self.seen + other.seen,
            self.facts + other.facts,
            self.views + tuple(view for view in other.views if view not in self.views[-1:]),
        )

    def knowledge(self, truth: HexMap, rules: Ruleset) -> Knowledge:
        grid = truth.grid
        known = Knowledge.around(grid, self.visited, self.sight_radius, Sight.VISITED)
        for radius, sees_afar in {view[1:] for view in self.views}:
            viewpoints = {view.hex for view in self.views if view[1:] == (radius, sees_afar)}
            known = known.plus(Knowledge.around(grid, viewpoints, radius))
            if sees_afar:
                known = known.plus(seen_from_afar(truth, rules, viewpoints, radius))
        return known.plus(Knowledge.around(grid, self.seen, 0)).plus(Knowledge(facts=frozenset(self.facts)))


@dataclass(frozen=True)
class SecretPassed:
    """For the GM's eyes."""

    id: str
    hex: Hex
    text: str
    gm_notes: str = ""


def learn(truth: HexMap, walked: Itinerary, sight_radius: int) -> Learned:
    """Beyond what it sees, a party learns of whatever halts it, and of a stream that it wades. It also learns what a
    part-paid step leads into, since the part that is paid tells the whole price."""
    ground, met = walked.costs.ground, []
    begun = walked.onward.momentum.heading_for
    seen = [begun] if begun and len(walked.ahead) > 1 and begun == walked.ahead[1].hex and not walked.blocked else []
    for here, there in pairwise([*walked.path, *seen]):
        kind = ground.kind(here, there)
        step = ground.steps[kind]
        is_dry = walked.costs.passage(kind) or all(step.way and one.uses(step.way) for one in walked.costs.travellers)
        if step.barrier is Barrier.STREAM and not is_dry:
            met.append((Barrier.STREAM, {here, there}))
    if walked.blocked:
        here, there = (point.hex for point in walked.ahead[:2])
        if walked.blocked.barrier:
            met.append((walked.blocked.barrier, {here, there}))
        else:
            seen.append(there)
    barriers = (secret for secret in truth.secrets if isinstance(secret.kind, Barrier))
    facts = [Fact.REVEALED.about(secret.id) for secret in barriers if (secret.kind, set(secret.hexes)) in met]
    return Learned(tuple(walked.path[1:]), sight_radius, tuple(seen), (*facts, *facts_of_meeting(truth, seen)))


def secrets_passed(truth: HexMap, known: Knowledge, path: Sequence[Hex], sight_radius: int) -> Iterator[SecretPassed]:
    in_sight, label, trodden = Knowledge.around(truth.grid, path, sight_radius), truth.numbering.label, set(path)
    for place in truth.places:
        if place.is_a_secret and in_sight.has_seen(place.hex) and Fact.REVEALED.about(place.id) not in known.facts:
            where = "on the route" if place.hex in trodden else "in sight of the route"
            text = f"{place.name or place.kind or 'A hidden note'}, at {label(place.hex)}, {where}"
            yield SecretPassed(place.id, place.hex, text, place.gm_notes)
    made_out = in_view(truth, known)
    for secret in truth.secrets:
        if Fact.REVEALED.about(secret.id) in known.facts:
            continue
        if secret.kind is Patch.GROUND:
            if missed := next((at for at in secret.hexes if in_sight.has_seen(at) and not made_out.has_seen(at)), None):
                text = f"Secret ground at {extent(secret, truth.numbering)}, in sight of the route"
                yield SecretPassed(secret.id, missed, text)
        elif touched := next((at for at in secret.hexes if at in trodden), None):
            yield SecretPassed(secret.id, touched, f"A secret {secret.kind.word}, at {label(touched)}")


def discoveries(truth: HexMap, before: Knowledge, after: Knowledge) -> Iterator[tuple[Place | Secret, str]]:
    """Each place and secret that is known now and was not."""
    label, before, after = truth.numbering.label, in_view(truth, before), in_view(truth, after)
    for place in truth.places:
        if not place.is_gms_note and is_known(place, after) and not is_known(place, before):
            about = ", ".join(filter(None, [place.kind if place.name else "", f"at {label(place.hex)}"]))
            yield place, f"{place.name or place.kind.capitalize() or 'Something of note'} ({about})"
    for secret in truth.secrets:
        if Fact.REVEALED.about(secret.id) in after.facts - before.facts:
            yield secret, _in_words(secret, truth)


def _in_words(secret: Secret, truth: HexMap) -> str:
    if secret.kind is Patch.GROUND:
        return f"Hidden ground at {extent(secret, truth.numbering)}"
    first, last = (truth.numbering.label(secret.hexes[end]) for end in (0, -1))
    where = f"from {first} to {last}" if isinstance(secret.kind, Way) else f"between {first} and {last}"
    return f"A hidden {secret.kind.word} {where}"
