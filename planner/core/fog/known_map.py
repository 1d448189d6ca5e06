"""Cutting a map down to what a party knows. Nothing that is cut can be worked out from what is left."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from planner.core.fog.afar import is_sighted
from planner.core.fog.knowledge import Fact, Knowledge, Sight, close_up
from planner.core.fog.secret_ground import covered_by, in_view, patches
from planner.core.map.hexes import SIDES, Grid, Hex, opposite
from planner.core.map.hexmap import HAS_RIVER, VOID, Barrier, HexMap, Layer, MapTerrain, Place, Way
from planner.core.travel.waters import is_free_crossing, is_port

UNEXPLORED = "unexplored"
RUMOUR = "rumour"
_MARGIN = 4


@dataclass(frozen=True, eq=False, kw_only=True)
class KnownMap(HexMap):
    """The only kind of map that code which answers a player may be given."""

    sight: Layer
    explored: Grid

    @property
    def detailed(self) -> Grid:
        return self.explored

    def is_known(self, at: Hex) -> bool:
        """Its terrain, at least."""
        return bool(self.sight[self.grid.index(at)])


def known_map(truth: HexMap, knowledge: Knowledge, guess: str) -> KnownMap:
    """An unknown hex becomes terrain that is priced like `guess`, whatever is there, and even if nothing is.

    Only the explored part is worked on, so that a party which knows little of a huge map costs little.
    """
    grid, sight = truth.grid, in_view(truth, knowledge).on(truth.grid)
    secrets = [secret for secret in truth.secrets if Fact.REVEALED.about(secret.id) in knowledge.facts]
    explored = _explored(grid, sight, [at for secret in secrets for at in secret.hexes if at in grid])
    within = grid.slices(explored)
    part = _as_seen(truth.ground_in(explored), sight[within], guess).revealing(secrets)

    def whole(layer: Layer, beyond: int = 0) -> Layer:
        spread = np.zeros((*grid.shape, *layer.shape[2:]), np.uint8)
        if beyond:
            spread[:] = beyond
        spread[within] = layer
        return spread

    return KnownMap(
        name=truth.name,
        grid=grid,
        size=truth.size,
        numbering=truth.numbering,
        terrains=part.terrains,
        terrain=whole(part.terrain, beyond=len(part.terrains)),
        ways=whole(part.ways),
        barriers=whole(part.barriers),
        rivers=whole(part.rivers),
        # Sorted, since the order of the GM's own list could tell something.
        places=tuple(sorted(known_places(truth, knowledge), key=lambda place: (place.hex, place.name, place.kind))),
        labels=tuple(label for label in truth.labels if close_up(sight[grid.index(label.hex)])),
        sight=sight,
        explored=explored,
    )


def in_plain_sight(truth: HexMap, guess: str) -> KnownMap:
    """The map of a party that has seen every hex, and has found no secret."""
    return known_map(truth, Knowledge().without_fog(truth.grid), guess)


def without_secret_ground(truth: HexMap) -> HexMap:
    """For whatever cannot keep ground secret: it becomes void, with no labels, and the places on it become secret."""
    if not (ground := patches(truth)):
        return truth
    sight, index = 1 - covered_by(ground, truth.grid), truth.grid.index
    seen = _as_seen(truth, sight, guess="")
    return replace(
        seen,
        terrains=tuple(terrain for terrain in seen.terrains if not terrain.is_guess),
        terrain=np.where(sight, seen.terrain, np.uint8(VOID)),
        places=tuple(place if sight[index(place.hex)] else replace(place, secret=True) for place in truth.places),
        labels=tuple(label for label in truth.labels if sight[index(label.hex)]),
    )


def _explored(grid: Grid, sight: Layer, told_of: list[Hex]) -> Grid:
    """All that is known, with the margin that `StepGrid` needs. Each end loses an even number of rows and columns."""
    spans = []
    for axis, count in enumerate(grid.shape):
        known = [*np.flatnonzero(sight.any(axis=1 - axis)).tolist(), *(grid.index(at)[axis] for at in told_of)] or [0]
        before, after = (max(spare - _MARGIN, 0) // 2 * 2 for spare in (min(known), count - 1 - max(known)))
        spans.append((before, count - before - after))
    (top, rows), (left, columns) = spans
    return Grid(grid.layout, grid.hex_at(top, left), columns, rows)


def _as_seen(truth: HexMap, sight: Layer, guess: str) -> HexMap:
    seen = (close_up(sight) != Sight.UNKNOWN).view(np.uint8)
    side_is_known = np.stack([seen | truth.grid.across(seen, side) for side in SIDES], axis=-1)
    terrains, terrain = _terrain(truth, (sight != Sight.UNKNOWN).view(np.uint8), guess)
    ways, barriers, rivers = (
        truth.ways * side_is_known,
        truth.barriers * side_is_known,
        _rivers(truth, seen, side_is_known),
    )
    return replace(truth, terrains=terrains, terrain=terrain, ways=ways, barriers=barriers, rivers=rivers)


def underfoot(truth: HexMap, knowledge: Knowledge) -> HexMap:
    """The map that a party really travels: a secret way or place is no help until known, but any barrier is there."""
    places = (place for place in truth.places if not place.secret or is_known(place, knowledge))
    return replace(truth, places=tuple(places)).revealing(
        secret
        for secret in truth.secrets
        if isinstance(secret.kind, Barrier) or Fact.REVEALED.about(secret.id) in knowledge.facts
    )


def facts_underfoot(truth: HexMap, knowledge: Knowledge) -> frozenset[str]:
    """Those that bear on the price of a step, so that parties which differ only in the rest can share their ground."""
    ways = [secret.id for secret in truth.secrets if isinstance(secret.kind, Way)]
    places = [place.id for place in truth.places if place.secret and (is_port(place) or is_free_crossing(place))]
    return knowledge.facts.intersection(map(Fact.REVEALED.about, ways + places))


def _terrain(truth: HexMap, seen: Layer, guess: str) -> tuple[tuple[MapTerrain, ...], Layer]:
    """Numbered afresh, so that the numbers say nothing of terrain that has not been seen."""
    codes = [code for code in np.flatnonzero(np.bincount((truth.terrain * seen).ravel())).tolist() if code]
    codes.sort(key=lambda code: truth.terrains[code - 1].name)
    renumbered = np.zeros(len(truth.terrains) + 1, np.uint8)
    renumbered[codes] = np.arange(1, len(codes) + 1)
    terrains = [truth.terrains[code - 1] for code in codes]
    if not seen.all():
        terrains.append(MapTerrain(UNEXPLORED, like=guess, is_guess=True))
    return tuple(terrains), np.where(seen, renumbered[truth.terrain], np.uint8(len(terrains)))


def _rivers(truth: HexMap, seen: Layer, side_is_known: Layer) -> Layer:
    outflows = truth.rivers & np.packbits(side_is_known, axis=-1, bitorder="little")[:, :, 0]
    is_wet = (truth.rivers * seen | outflows) != 0
    for side in SIDES:
        is_wet |= truth.grid.across(outflows, side) >> opposite(side) & 1 != 0
    rivers: Layer = outflows | is_wet * np.uint8(HAS_RIVER)
    return rivers


def is_known(place: Place, knowledge: Knowledge) -> bool:
    return _is_known_well(place, knowledge) or is_sighted(place, knowledge)


def _is_known_well(place: Place, knowledge: Knowledge) -> bool:
    return Fact.REVEALED.about(place.id) in knowledge.facts or (not place.secret and knowledge.has_seen(place.hex))


def known_places(truth: HexMap, knowledge: Knowledge) -> Iterator[Place]:
    knowledge = in_view(truth, knowledge)
    told_of = {fact.partition(":")[2] for fact in knowledge.facts}
    for place in truth.places:
        if not (place.rumour or place.id in told_of or knowledge.has_seen(place.hex)):
            continue
        told = {fact for fact in Fact if fact.about(place.id) in knowledge.facts}
        if place.is_gms_note:
            # Until it is shared, not even a mark on the map tells of it.
            if Fact.GM_NOTES in told and place.gm_notes and (knowledge.has_seen(place.hex) or Fact.REVEALED in told):
                yield Place("", place.hex, gm_notes=place.gm_notes)
        elif is_known(place, knowledge):
            notes = place.notes if _is_known_well(place, knowledge) else ""
            gm_notes = place.gm_notes if Fact.GM_NOTES in told else ""
            cleared = place.cleared and knowledge.has_visited(place.hex)
            yield replace(place, id="", secret=False, rumour=False, notes=notes, gm_notes=gm_notes, cleared=cleared)
        elif Fact.RUMOUR in told or place.rumour:
            yield Place(place.name, place.hex, RUMOUR)
