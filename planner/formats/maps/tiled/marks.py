"""What a layer, a tile or an object says of itself by its class and its properties."""

from planner.formats.maps.common import secrecy
from planner.formats.maps.common.secret_words import names_only_a_flag, speaks_of_secrecy
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.tiled.document import Thing

_NOTE_WORDS = {"note", "notes", "gmnotes", "description", "desc"}


def is_marked_secret(thing: Thing) -> bool:
    return speaks_of_secrecy(thing.type) or any(
        secrecy.is_secret(value) if speaks_of_secrecy(key) else not secrecy.is_visible(value)
        for key, value in thing.properties.items()
        if is_flag(key, value)
    )


def is_flag(key: str, value: str) -> bool:
    """Notes for the GM do not hide their place. Nor does "show grid", nor a "visibility" that is a range."""
    if is_note(key) or (key.casefold() == "visibility" and value[:1].isdigit()):
        return False
    return speaks_of_secrecy(key) or names_only_a_flag(key)


def is_note(key: str) -> bool:
    return not _NOTE_WORDS.isdisjoint(words_of(key.replace("GM", "GM ").replace("DM", "DM ")))


def notes_of(thing: Thing) -> str:
    return "\n\n".join(value for key, value in thing.properties.items() if value and is_note(key))
