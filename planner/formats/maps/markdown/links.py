"""Links between notes, made to name the hex or the place as the new map does."""

import re
from collections.abc import Callable

from planner.formats.prose import WIKI_LINK, words_of_link


def words_only(text: str) -> str:
    """As a reader of the note sees it, since a link's target may be a secret.

    >>> words_only("[[Lich tomb|A mound]] near [[Towns/Eastgate]]")
    'A mound near Eastgate'
    """
    return WIKI_LINK.sub(words_of_link, text) if "[[" in text else text


def relinked(text: str, name_of: Callable[[str], str | None]) -> str:
    """A link to something that is not on the map stays as it is.

    >>> relinked("Go to [[Hexes/3-15.md|the gate]], or ask [[Bob]].", {"3-15": "0315"}.get)
    'Go to the gate ([[0315]]), or ask [[Bob]].'
    """

    def renamed(link: re.Match[str]) -> str:
        path, _, heading = link[1].partition("#")
        note = path.rpartition("/")[2].removesuffix(".md")
        name = name_of(heading) or name_of(note)
        if not name:
            return link[0]
        words = (link[2] or "").strip()
        return f"[[{name}]]" if words in ("", name, note) else f"{words} ([[{name}]])"

    return WIKI_LINK.sub(renamed, text)


def slug(title: str) -> str:
    """What a heading has in common with its anchor."""
    return re.sub(r"[\W_]+", "-", title.casefold()).strip("-")
