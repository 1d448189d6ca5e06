"""What a layer, a tile or an object says of itself by its class and its properties."""

from itertools import starmap

from planner.formats.maps.common import secrecy
from planner.formats.maps.common.secret_words import is_a_mark, names_only_a_flag, opens_with_a_mark, speaks_of_secrecy
from planner.formats.maps.common.terrain_names import words_of
from planner.formats.maps.tiled.document import Thing

_NOTE_WORDS = {"note", "notes", "gmnotes", "description", "desc"}


def is_marked_secret(thing: Thing) -> bool:
    return speaks_of_secrecy(thing.type) or any(starmap(_hides, thing.properties.items()))


def _hides(key: str, value: str) -> bool:
    if is_flag(key, value):
        return secrecy.is_secret(value) if speaks_of_secrecy(key) else not secrecy.is_visible(value)
    if is_note(key):
        return opens_with_a_mark(value)
    return is_a_mark(f"{key}: {value}") or any(map(is_a_mark, value[:200].split(",")))


def is_flag(key: str, value: str) -> bool:
    """Notes for the GM do not hide their place. Nor does "show grid", nor a "visibility" that is a range."""
    if is_note(key) or (key.casefold() == "visibility" and value[:1].isdigit()):
        return False
    return speaks_of_secrecy(key) or names_only_a_flag(key)


def is_note(key: str) -> bool:
    return not _NOTE_WORDS.isdisjoint(words_of(key.replace("GM", "GM ").replace("DM", "DM ")))


def notes_of(thing: Thing) -> str:
    return "\n\n".join(value for key, value in thing.properties.items() if value and is_note(key))
