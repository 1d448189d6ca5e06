"""What people call the columns of a hex key."""

import re

from planner.formats.pasted import heading

# Where two columns could have a role that only one may have, the earlier word wins.
_WORDS = {
    "hex": "hex, hex number, hex no, hex num, hex nr, hex key, hex id, hex code, hex ref, hex coordinates, hex coords,"
    " hexes, hexagon, hexnumber, hexid, xxyy, ccrr, coordinates, coordinate, coords, coord",
    "column": "x, column, col, q, x index, hex x, x coordinate, x coord, hex column, hex col",
    "row": "y, row, r, y index, hex y, y coordinate, y coord, hex row",
    "terrain": "terrain, terrain type, terraintype, terrain code, main terrain, primary terrain, hex terrain, biome,"
    " hex type, landscape, environment, land, ground",
    "like": "priced like",
    "name": "name, place name, location name, hex name, title, place, settlement, location, site, landmark, feature,"
    " features, poi, point of interest, points of interest",
    "kind": "kind, kind of place, place type, feature type, site type, settlement type, location type, type, icon",
    "notes": "player notes, players notes, notes for players, player description, public, public notes,"
    " public description, read aloud",
    "gm_notes": "description, descriptions, desc, gm notes, gm note, dm notes, referee notes, notes, note, details,"
    " contents, text, summary, comment, comments, encounter, encounters, secrets, treasure",
    "secret": "secret, gm only, hidden",
    "rumour": "rumour, rumor, rumoured, rumored",
    "label": "map label",
}
_ROLES = {word: (role, rank) for role, words in _WORDS.items() for rank, word in enumerate(words.split(", "))}
_LONGEST = 60


def role_of(title: str) -> tuple[str, int] | None:
    """A heading's role, and its rank among the words for that role.

    >>> role_of("HEX #"), role_of("GM's Notes"), role_of("Author")
    (('hex', 0), ('gm_notes', 3), None)
    """
    if len(title) > _LONGEST:
        return None
    return _ROLES.get(heading(re.sub(r"['’][sS]\b|['’#.?]", "", title)))


def known_in(cells: list[str]) -> int:
    """How many roles the cells would name, if they were a header."""
    return len({found[0] for found in map(role_of, set(cells)) if found})
