from collections.abc import Iterable
from difflib import get_close_matches


class Refused(Exception):
    """Input that cannot be used. The message names the cause in a player's words and is shown as it stands."""


class Overloaded(Refused):
    """A party that is sound, but for its loads."""


def quoted(text: str) -> str:
    """A user's text, short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return f"“{shown}…”" if len(text) > 60 else f"“{shown}”"


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and suggest the nearest that is.

    >>> unknown("kind", "Dwraf", ["elf", "dwarf"])
    'There is no kind “Dwraf”. Did you mean “dwarf”?'
    """
    spellings = {option.casefold(): option for option in known}
    message = f"There is no {what} {quoted(name)}."
    if nearest := get_close_matches(name[:100].casefold(), spellings, n=1):
        return f"{message} Did you mean {quoted(spellings[nearest[0]])}?"
    if 0 < len(spellings) <= 12:
        return f"{message} The choices are: {', '.join(spellings.values())}."
    return message
