"""What people call the columns of a hex key."""

import re
from unicodedata import normalize

from planner.formats.maps.common.secret_words import flag_of, names_only_a_flag
from planner.formats.rules.pasted import heading

OUR_HEADINGS = (
    *("Hex", "Column", "Row", "Terrain", "Priced like"),
    *("Name", "Kind", "Player notes", "GM notes", "Secret", "Rumour", "Map label"),
)
# Where two columns could have a role that only one may have, the earlier word wins.
_WORDS = {
    "hex": "hex, hex number, hex no, hex num, hex nr, hex key, hex id, hex code, hex ref, hex coordinates, hex coords,"
    " hexes, hexagon, hexnumber, hexid, xxyy, ccrr, coordinates, coordinate, coords, coord,"
    " hexfeld, feld, koordinaten, hexagone, coordonnees, hexagono, coordenadas, esagono, heks",
    "column": "x, column, col, q, x index, hex x, x coordinate, x coord, hex column, hex col, spalte, colonne, columna",
    "row": "y, row, r, y index, hex y, y coordinate, y coord, hex row, zeile, ligne, fila",
    "terrain": "terrain, terrain type, terraintype, terrain code, main terrain, primary terrain, hex terrain, biome,"
    " hex type, landscape, environment, land, ground, gelande,"
    " landschaft, terreno, terrein, terrang, teren",
    "like": "priced like",
    "name": "name, place name, location name, hex name, title, display name, place, settlement, location, site,"
    " landmark, feature, features, what here, poi, point of interest, points of interest, ort, nom, lieu, nombre,"
    " lugar, nome, luogo, naam, namn, navn, nazwa",
    "kind": "kind, kind of place, place type, feature type, site type, settlement type, location type, type, icon,"
    " typ, tipo",
    "notes": "player notes, players notes, notes for players, player description, public, public notes,"
    " public description, read aloud, spielernotizen, notes des joueurs",
    "gm_notes": "description, descriptions, desc, gm notes, gm note, dm notes, referee notes, notes, note, details,"
    " contents, text, summary, comment, comments, encounter, encounters, secrets, treasure, beschreibung, notizen,"
    " descripcion, notas, descrizione, descricao, beschrijving, beskrivning, opis",
    "rumour": "rumour, rumor, rumoured, rumored, gerucht, rumeur",
    "landmark": "landmark range",
    "cleared": "cleared",
    "label": "map label",
}
_ROLES = {word: (role, rank) for role, words in _WORDS.items() for rank, word in enumerate(words.split(", "))}
_LONGEST = 60
_NOTES = re.compile(
    r"\b(gms?|dms?|referee|notes?|descriptions?|details|remarks?|hooks?|^(dungeon|lair|ruin|monster)s?$"
    r"|bemerkung\w*|anmerkung\w*|remarques?)\b"
)


def role_of(title: str) -> tuple[str, int] | None:
    """A heading's role, and its rank among the words for that role.

    >>> role_of("HEX #"), role_of("GM's Notes"), role_of("Known to players?"), role_of("Author")
    (('hex', 0), ('gm_notes', 3), ('secret', 0), None)
    """
    if found := _ROLES.get(_words(title)):
        return found
    if len(title) <= _LONGEST and flag_of(title):
        return "secret", 0
    return ("gm_notes", len(_ROLES)) if _NOTES.search(_words(title)) else None


def is_only_a_flag(title: str) -> bool:
    """“Public” heads notes, unless its cells say otherwise."""
    return names_only_a_flag(title) and _words(title) not in _ROLES


def known_in(cells: list[str]) -> int:
    """How many roles the cells would name, if they were a header. A flag's words are too common in other rows."""
    titles = [title for title in set(cells) if _words(title) in _ROLES or is_only_a_flag(title)]
    return len({found[0] for found in map(role_of, titles) if found})


def _words(title: str) -> str:
    if len(title) > _LONGEST:
        return ""
    return heading(re.sub(r"['’][sS]\b|['’#.?¿\u0300-\u036f]", "", normalize("NFKD", title)))
