"""What people call the columns of a hex key."""

import re
from enum import Enum, auto
from unicodedata import normalize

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
    "name": "name, place name, location name, hex name, title, place, settlement, location, site, landmark, feature,"
    " features, poi, point of interest, points of interest, ort, nom, lieu, nombre, lugar, nome, luogo, naam, namn,"
    " navn, nazwa",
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
_HIDDEN = re.compile(
    r"\b(secre[tc]\w*|hid(e|den)|conceal\w*|private?|spoilers?|invisible|un(known|seen|discovered|revealed|explored)"
    r"|(gm|dm|referee|judge|keeper|sl|mj)s? (eyes )?only|(only|nur) (for |fur )?(the )?(gm|dm|referee|sl)s?"
    r"|geheim\w*|versteckt|verborgen|cachee?s?|ocult[oa]|segret[oa]|segredo|nascost[oa]|hemlig\w*|hemmelig\w*|dold"
    r"|skjult|tajn[eya]|ukryt[eya]|sekret\w*|salainen|секрет\w*|скрыт\w*|таин\w*)\b|^(gm|dm|referee|sl|mj)$"
)
_SHOWN = re.compile(
    r"\b(visib\w+|known?|knows|discovered|revealed|reveal|explored|found|seen|see|shown?|shared?|publi(c|co|que|shed)"
    r"|sichtbar\w*|bekannt|entdeckt|offentlich|connue?|decouverte?|conocid[oa]|descubiert[oa]|visivel|zichtbaar|bekend"
    r"|synlig|widoczn[eya])\b|^(for |on )?(player|pc)s?( map| facing)?$"
)
_DENIED = re.compile(r"\b(not|non|nicht|pas|no)\b")
_FILLERS = re.compile(r"\b(is|it|yet|to|by|from|for(?= )|on|the|map|players?|party|pcs?|not)\b|^(gm|dm|referee|sl|mj)$")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_GROUND = re.compile(r"\b(ground|terrain)\b")


class Flag(Enum):
    """What a yes means in a column that says what is secret."""

    SECRET = auto()
    VISIBLE = auto()
    SECRET_GROUND = auto()


def role_of(title: str) -> tuple[str, int] | None:
    """A heading's role, and its rank among the words for that role.

    >>> role_of("HEX #"), role_of("GM's Notes"), role_of("Known to players?"), role_of("Author")
    (('hex', 0), ('gm_notes', 3), ('secret', 0), None)
    """
    return _ROLES.get(_words(title)) or (("secret", 0) if flag_of(title) else None)


def flag_of(title: str) -> Flag | None:
    """
    >>> [flag_of(title).name for title in ("DM only", "Sichtbar", "Not yet known", "Hidden terrain")]
    ['SECRET', 'VISIBLE', 'SECRET', 'SECRET_GROUND']
    """
    words = _words(title)
    is_hidden = bool(_HIDDEN.search(words))
    if not is_hidden and not _SHOWN.search(words):
        return None
    if is_hidden == bool(_DENIED.search(words)):
        return Flag.VISIBLE
    return Flag.SECRET_GROUND if _GROUND.search(words) else Flag.SECRET


def is_only_a_flag(title: str) -> bool:
    """As “Hidden from players” is, while “Secret doors” may as well head descriptions."""
    words = " ".join(_FILLERS.sub("", _words(title)).split())
    return _words(title) not in _ROLES and bool(_HIDDEN.fullmatch(words) or _SHOWN.fullmatch(words))


def speaks_of_secrecy(text: str) -> bool:
    """For a tag or a status, such as “ruin, hidden”."""
    words = _words(text)
    return bool(_HIDDEN.search(words)) and not _DENIED.search(words) and words != "unknown"


def has_a_secret_mark(text: str) -> bool:
    """“Tomb (secret)” has one, while the Hidden Valley may be famous."""
    return any(map(speaks_of_secrecy, _BRACKETED.findall(text)))


def known_in(cells: list[str]) -> int:
    """How many roles the cells would name, if they were a header. A flag's words are too common in other rows."""
    titles = [title for title in set(cells) if _words(title) in _ROLES or is_only_a_flag(title)]
    return len({found[0] for found in map(role_of, titles) if found})


def _words(title: str) -> str:
    if len(title) > _LONGEST:
        return ""
    return heading(re.sub(r"['’][sS]\b|['’#.?¿\u0300-\u036f]", "", normalize("NFKD", title)))
