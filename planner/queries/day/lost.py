"""Where a lost party is, beside where it believes that it is. For GMs only."""

from collections.abc import Iterable
from typing import Any

from planner.core.day.belief import believed_hex
from planner.core.day.state import Astray
from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Numbering
from planner.core.turns.story import Trails
from planner.models import Party
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.fog.knowledge import knowledge_in_play
from planner.queries.maps.true_maps import true_map


def as_believed(party: Party, at: Hex) -> Hex:
    """Where a hex of the true map lies on the party's own."""
    if not (astray := astray_of(party)):
        return at
    truth = true_map(party.map)
    believed = believed_hex(at, truth, knowledge_in_play(party), astray)
    if believed not in truth.grid:
        raise Refused("The party is lost, and would take that hex to lie beyond the edge of its map.")
    return believed


def lost_in_words(party: Party) -> str:
    """Empty unless it is lost."""
    if not (astray := astray_of(party)):
        return ""
    label = Numbering(party.map.numbering).label
    since = f"Lost since day {astray.since}, and does not know it."
    if party.hex == astray.pivot:
        return f"{since} It is at {label(party.hex)}, and facing the wrong way."
    return f"{since} It is at {label(true_hex(party))}, and believes that it is at {label(party.hex)}."


def trails_to_draw(party: Party, trails: Astray | Trails) -> dict[str, Any]:
    """As `<hex-map>` takes them."""
    both = Trails(trails.believed_trail, trails.true_trail) if isinstance(trails, Astray) else trails
    return {"name": party.name, "believed": both.believed, "true": both.true}


def parties_to_draw(parties: Iterable[Party]) -> dict[str, list[dict[str, Any]]]:
    """The part of a route for `<hex-map>` that puts them on a GM's map."""
    parties = list(parties)
    return {
        "parties": [{"hex": true_hex(party), "name": party.name} for party in parties],
        "lost": [trails_to_draw(party, astray) for party in parties if (astray := astray_of(party))],
    }
