"""What a layer, a tile or an object says of itself by its class and its properties."""

from planner.formats.maps.common import secrecy
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.tiled.document import Thing

_SECRET_WORDS = {"gm", "dm", "gmonly", "dmonly", "referee", "secret", "secrets", "hidden", "hide", "private"}
_SECRET_WORDS |= {"spoiler", "spoilers", "undiscovered", "unrevealed", "unknown", "invisible", "geheim"}
_SHOWN_WORDS = {"visible", "visibility", "known", "public", "discovered", "revealed", "shown", "show"}
_FILLERS = {"is", "to", "by", "for", "on", "the", "map", "player", "players", "party"}
_NOTE_WORDS = {"note", "notes", "gmnotes", "description", "desc"}


def sounds_secret(text: str) -> bool:
    return not _SECRET_WORDS.isdisjoint(_words(text))


def unmarked(text: str) -> str:
    """A class, less the words that make it secret."""
    return " ".join(word for word in _words(text) if word not in _SECRET_WORDS) if sounds_secret(text) else text


def is_marked_secret(thing: Thing) -> bool:
    return sounds_secret(thing.type) or any(
        secrecy.is_secret(value) if sounds_secret(key) else not secrecy.is_visible(value)
        for key, value in thing.properties.items()
        if is_flag(key, value)
    )


def is_flag(key: str, value: str) -> bool:
    """Notes for the GM do not hide their place. Nor does "show grid", nor a "visibility" that is a range."""
    words = set(_words(key)) - _FILLERS
    if is_note(key) or (words == {"visibility"} and value[:1].isdigit()):
        return False
    return sounds_secret(key) or (bool(words) and words <= _SHOWN_WORDS)


def is_note(key: str) -> bool:
    return not _NOTE_WORDS.isdisjoint(_words(key))


def notes_of(thing: Thing) -> str:
    return "\n\n".join(value for key, value in thing.properties.items() if value and is_note(key))


def _words(text: str) -> list[str]:
    """Capitals that run into a word, as in "GMLayer", are a word too."""
    return words_of(text.replace("GM", " GM ").replace("DM", " DM ") if not text.isupper() else text)
