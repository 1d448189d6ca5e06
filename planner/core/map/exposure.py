"""How much of a map its players can come to see, for a GM who is about to take it in."""

from collections.abc import Iterable, Iterator

import numpy as np

from planner.core.fog.known_map import RUMOUR, in_plain_sight
from planner.core.map.hexmap import HexMap, Layer, Place
from planner.core.text.figures import counted


def exposure(truth: HexMap) -> Iterator[str]:
    """What is public is counted on the map that a party would be sent, and what is secret is all the rest."""
    seen = in_plain_sight(truth, guess="")
    public, whole = _counts(seen), _counts(truth.revealing(truth.secrets))
    yield f"As they explore, players will see {_in_words(public) or 'the terrain, and nothing on it'}."
    if rumours := sum(place.kind == RUMOUR for place in seen.places):
        yield f"They will hear of {counted(rumours, 'place')} by rumour."
    secret = {words: count - public[words] for words, count in whole.items()}
    secret["hex of ground", "hexes of ground"] = int(np.count_nonzero(seen.sight == 0))
    yield f"Kept secret: {_in_words(secret) or 'nothing'}."


def _counts(hexmap: HexMap) -> dict[tuple[str, str], int]:
    return {
        ("place", "places"): sum(not place.is_bare_note and place.kind != RUMOUR for place in hexmap.places),
        ("note", "notes"): _notes(hexmap.places),
        ("hex of road or other way", "hexes of road or other way"): _sides(hexmap.ways),
        ("barrier", "barriers"): _sides(hexmap.barriers),
        ("label", "labels"): len(hexmap.labels),
    }


def _notes(places: Iterable[Place]) -> int:
    return sum(bool(place.notes) + bool(place.gm_notes) for place in places)


def _sides(layer: Layer) -> int:
    """Each is in the layer twice, but for one at the map's edge."""
    return (int(np.count_nonzero(layer)) + 1) // 2


def _in_words(counts: dict[tuple[str, str], int]) -> str:
    *others, last = [counted(count, *words) for words, count in counts.items() if count] or [""]
    return f"{', '.join(others)} and {last}" if others else last
