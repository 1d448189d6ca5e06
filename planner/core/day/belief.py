"""The world as a lost party takes it to be. All that its players are sent is made from this, as from any true map."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from planner.core.day.state import Astray
from planner.core.fog.afar import FURTHEST, is_sighted, stands_out
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.known_map import is_known
from planner.core.fog.secret_ground import facts_of_meeting, in_view
from planner.core.map.hexes import SIDES, Grid, Hex, opposite
from planner.core.map.hexmap import HAS_RIVER, VOID, HexMap, Patch, Place, Secret
from planner.core.rules.ruleset import Ruleset


def believed_world(truth: HexMap, knowledge: Knowledge, astray: Astray) -> HexMap:
    """What the party knew before it strayed stays put. The unseen ground round its trail is turned."""
    found_since = Knowledge(facts=frozenset(map(Fact.REVEALED.about, astray.passed)))
    known, learned = in_view(truth, without_charted(knowledge, truth.grid, astray).minus(found_since)), astray.learned
    reach = 1 + max((view.radius + FURTHEST * view.sees_afar for view in learned.views), default=0)
    around = Knowledge.around(truth.grid, astray.trodden, reach).on(truth.grid)
    hexes = (truth.grid.hex_at(row, column) for row, column in np.argwhere(around).tolist())
    landmarks = (astray.believed(place.hex) for place in truth.places if _is_in_sight(place, astray))
    turned = {at for at in (*hexes, *landmarks) if at in truth.grid and not known.has_seen(at)}
    close_by = Knowledge.around(truth.grid, astray.trodden, 2 + max((view.radius for view in learned.views), default=0))
    labels = (replace(label, hex=astray.believed(label.hex)) for label in truth.labels)
    return replace(
        _turned_ground(truth, known, astray, turned, close_by),
        places=tuple(_places(truth, known, astray, turned)),
        labels=(
            *(label for label in truth.labels if label.hex not in turned),
            *(label for label in labels if label.hex in turned),
        ),
        secrets=tuple(_secrets(truth, known, astray, turned)),
    )


def believed_knowledge(world: HexMap, rules: Ruleset, knowledge: Knowledge, astray: Astray) -> Knowledge:
    """Of the `believed_world`."""
    learned, believed = astray.learned, astray.believed
    seen = tuple(map(believed, learned.seen))
    sightings = replace(
        learned,
        visited=tuple(map(believed, learned.visited)),
        views=tuple(view._replace(hex=believed(view.hex)) for view in learned.views),
        seen=seen,
        facts=(*(fact for fact in learned.facts if fact.startswith(Fact.REVEALED)), *facts_of_meeting(world, seen)),
    )
    return without_charted(knowledge, world.grid, astray).plus(sightings.knowledge(world, rules))


def believed_hex(at: Hex, truth: HexMap, knowledge: Knowledge, astray: Astray) -> Hex:
    """Where a true hex lies on the party's own map. What it knew before stays put, unless it has walked there since."""
    known, believed = in_view(truth, without_charted(knowledge, truth.grid, astray)), astray.believed(at)
    if at in astray.true_trail or (believed in astray.charted and astray.has_sighted(at)):
        return believed
    has_a_place = any(place.hex == at and is_on_its_map(place, known, astray) for place in truth.places)
    return at if known.knows_terrain(at) or has_a_place else believed


def without_charted(knowledge: Knowledge, grid: Grid, astray: Astray | None) -> Knowledge:
    """A GM's reveal does not draw over what a lost party believes that it has seen for itself."""
    return knowledge.minus(Knowledge.around(grid, astray.charted, 0)) if astray and astray.charted else knowledge


def with_notes(astray: Astray, truth: HexMap, known: Knowledge, believed: Knowledge) -> Astray:
    """With all that it has `charted` and `passed`, if it knew the one, and now believes the other."""
    grid, sighted = truth.grid, believed.minus(known)
    charted = (grid.hex_at(row, column) for row, column in np.argwhere(sighted.on(grid)).tolist())
    secrets = [(secret.id, secret.hexes) for secret in truth.secrets]
    secrets += [(place.id, (place.hex,)) for place in truth.places if place.secret]
    passed = (
        secret_id
        for secret_id, hexes in secrets
        if Fact.REVEALED.about(secret_id) not in known.facts
        and any(sighted.has_seen(astray.believed(at)) for at in hexes)
    )
    return astray.noting(charted, passed)


def is_redrawn_by(more: Knowledge, truth: HexMap, rules: Ruleset, knowledge: Knowledge, astray: Astray) -> bool:
    """Whether true news of the map takes in ground that the party has seen while lost, or believes that it has."""
    believed = believed_knowledge(believed_world(truth, knowledge, astray), rules, Knowledge(), astray)
    sighted = believed.plus(astray.learned.knowledge(truth, rules))
    return bool(np.any(sighted.on(truth.grid) * more.minus(knowledge).on(truth.grid)))


def is_on_its_map(place: Place, known: Knowledge, astray: Astray) -> bool:
    """At its true hex. One that a GM reveals where the lost party has been is drawn where the party believes it was."""
    if is_known(place, known):
        return known.has_seen(place.hex) or is_sighted(place, known) or not astray.has_sighted(place.hex)
    return place.rumour or Fact.RUMOUR.about(place.id) in known.facts


def _is_in_sight(place: Place, astray: Astray) -> bool:
    views = (view for view in astray.learned.views if view.sees_afar)
    return stands_out(place) and any(astray.layout.distance(view.hex, place.hex) <= place.landmark for view in views)


def _turned_ground(truth: HexMap, known: Knowledge, astray: Astray, turned: set[Hex], close_by: Knowledge) -> HexMap:
    """Beyond what is `close_by`, only terrain can have been seen."""
    grid = truth.grid
    terrain, ways, barriers, rivers = (
        layer.copy() for layer in (truth.terrain, truth.ways, truth.barriers, truth.rivers)
    )

    def outflow(believed: Hex, side: int) -> int:
        true = astray.true(believed)
        return int(truth.rivers[grid.index(true)]) >> (side + astray.side) % 6 & 1 if true in grid else 0

    for at in turned:
        index, source = grid.index(at), grid.index(true) if (true := astray.true(at)) in grid else None
        if not known.knows_terrain(at):
            terrain[index] = truth.terrain[source] if source else VOID
        if not close_by.has_seen(at):
            continue
        rivers[index] = int(rivers[index]) & ~HAS_RIVER | (int(truth.rivers[source]) & HAS_RIVER if source else 0)
        for side in SIDES:
            if known.has_seen(beyond := grid.layout.neighbour(at, side)):
                continue
            for half, facing in ((at, side), (beyond, opposite(side))):
                if half in grid:
                    spot = grid.index(half)
                    for layer, original in ((ways, truth.ways), (barriers, truth.barriers)):
                        layer[(*spot, facing)] = original[(*source, (side + astray.side) % 6)] if source else 0
                    rivers[spot] = int(rivers[spot]) & ~(1 << facing) | outflow(half, facing) << facing
    return replace(truth, terrain=terrain, ways=ways, barriers=barriers, rivers=rivers)


def _places(truth: HexMap, known: Knowledge, astray: Astray, turned: set[Hex]) -> Iterator[Place]:
    charted = set(astray.charted)
    for place in truth.places:
        believed = astray.believed(place.hex)
        if believed in charted and astray.has_sighted(place.hex) and not place.is_bare_note:
            yield replace(place, hex=believed)
        elif known.has_seen(place.hex) or is_on_its_map(place, known, astray):
            yield place
        elif believed in turned:
            yield replace(place, hex=believed)


def _secrets(truth: HexMap, known: Knowledge, astray: Astray, turned: set[Hex]) -> Iterator[Secret]:
    for secret in truth.secrets:
        believed = tuple(map(astray.believed, secret.hexes))
        if Fact.REVEALED.about(secret.id) in known.facts:
            yield secret
        elif secret.kind is Patch.GROUND:
            hexes = (*(at for at in secret.hexes if at not in turned), *(at for at in believed if at in turned))
            if hexes:
                yield replace(secret, hexes=hexes)
        else:
            yield secret if any(map(known.has_visited, secret.hexes)) else replace(secret, hexes=believed)
