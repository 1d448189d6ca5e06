"""Telling a kind of place, a way or a river from what another tool calls it, for every reader."""

from planner.core.map.hexmap import Way
from planner.formats.maps.common.terrain_names import with_plurals, words_of

# In order of precedence within one word: "ruined-tower" is a ruin, and "capital_village" a village.
_PLACE_WORDS = {
    "ruin": "ruin ruined pyramid dungeon",
    "port": "port harbour harbor",
    "village": "village thorp thorpe hamlet house",
    "town": "town",
    "castle": "castle keep fort fortress stronghold citadel palace",
    "tower": "tower lighthouse",
    "inn": "inn tavern",
    "temple": "temple shrine church cathedral abbey monastery law chaos",
    "mine": "mine mining",
    "cave": "cave cavern",
    "camp": "camp",
    "ford": "ford",
    "pass": "pass gate",
    "bridge": "bridge",
    "city": "city metropolis capital",
}
_PLACE_KINDS = {kind: with_plurals(words.split()) for kind, words in _PLACE_WORDS.items()}

_WAYS = {
    "road": Way.ROAD,
    "highway": Way.ROAD,
    "trail": Way.TRAIL,
    "track": Way.TRAIL,
    "path": Way.PATH,
    "footpath": Way.PATH,
    "ferry": Way.FERRY,
}
_RIVERS = with_plurals(["river", "stream", "creek", "brook"])


def way_of(word: str) -> Way | None:
    return next((way for part in words_of(word) for name, way in _WAYS.items() if part in (name, f"{name}s")), None)


def is_river(word: str) -> bool:
    return not _RIVERS.isdisjoint(words_of(word))


def place_kind_of(word: str) -> str:
    parts = set(words_of(word))
    return next((kind for kind, words in _PLACE_KINDS.items() if words & parts), "")
