"""The words by which GMs mark what players may not see, for every reader: in a heading, a name, a tag or a layer."""

import re
from enum import Enum, auto
from functools import lru_cache
from unicodedata import normalize


class Flag(Enum):
    """What a yes means under a heading that says what is secret."""

    SECRET = auto()
    VISIBLE = auto()
    SECRET_GROUND = auto()


_SENSES = {
    "hidden": r"secre[tc]\w*|hid(e|den)|conceal\w*|private?|spoilers?|invisible|confidential|classified|restricted"
    r"|un(known|seen|discovered|revealed|explored|mapped|found)|[gd]monly|geheim\w*|versteckt|verborgen|masquee?s?"
    r"|ocult[oa]|segret[oa]|segredo|nascost[oa]|hemlig\w*|hemmelig\w*|dold|skjult|tajn[eya]|ukryt[eya]|sekret\w*"
    r"|salainen|секрет\w*|скрыт\w*|таин\w*",
    "shown": r"visib\w+|known?|knows|aware|discovered|reveal(ed)?|explored|found|seen?|shown?|shared?|mapped|obvious"
    r"|display(ed)?|publi(c|co|que|sh|shed)|sichtbar\w*|bekannt|entdeckt|offentlich|connue?|decouverte?|conocid[oa]"
    r"|descubiert[oa]|visivel|zichtbaar|bekend|synlig|widoczn[eya]",
    "gm": r"(gm|dm|referee|sl|mj|gamemaster|spielleiter)s?",
    # These are as often someone in the world, so they count only with "only".
    "keeper": r"(ref|judge|keeper|warden|st|storyteller|master)s?",
    "only": r"only|nur",
    "not": r"not|non|nicht|pas|never",
    "no": r"no|n|false",
    "filler": r"is|it|this|yet|to|by|from|for|fur|on|in|of|the|map|game|eyes|do|does|about|below|yes|y|true|x",
    "players": r"players?|party|pcs?",
    "things": r"(place|site|location|feature|thing|tag|area)s?|hex(es)?|stuff|status",
    "notes": r"notes?|key|info|information|section|material",
}
_PLAIN = frozenset(_SENSES) - {"things", "notes"}
_SIGNS = str.maketrans({**dict.fromkeys("🔒🔐🤫🙈", " (secret) "), "👁": " visible ", "☐": " not ", "’": "'"})
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[GD]M)(?=[A-Z][a-z])")
_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_BETWEEN = re.compile(r"""\s[-–/]\s|[—:;,.!|#()\[\]{}<>"\n]""")
_OPENING = re.compile(r"(?!\[!).{1,60}?(?=(?<!<)[.!\n)\]—]| [-–] |$)")
_SHOUTED = re.compile(r"\|\|.+\|\||\b(SECRET|HIDDEN)\b.*[a-z]|[a-z].*\b(SECRET|HIDDEN)\b")
_SECRET_HEADINGS = re.compile(r"fog( of war)?|fogged|draft|flags?")
_VISIBLE_HEADINGS = re.compile(r"(for |on )?(the )?(player|pc)s?( map| facing)?|on (the )?map")
_LONGEST = 200


def flag_of(title: str) -> Flag | None:
    """
    >>> [flag_of(title).name for title in ("dmOnly", "Sichtbar", "Don't show", "Hidden terrain")]
    ['SECRET', 'VISIBLE', 'SECRET', 'SECRET_GROUND']
    """
    words = _words(title := _BRACKETED.sub(" ", title))
    senses, whole = _senses(title), " ".join(words)
    is_for_the_gm = _hides(senses) and ("only" in senses or senses <= {"gm", "filler"})
    is_hidden = "hidden" in senses or is_for_the_gm or bool(_SECRET_HEADINGS.fullmatch(whole))
    if not is_hidden and "shown" not in senses and not _VISIBLE_HEADINGS.fullmatch(whole):
        return None
    if is_hidden == bool(senses & {"not", "no"}):
        return Flag.VISIBLE
    return Flag.SECRET_GROUND if {"ground", "terrain"} & set(words) else Flag.SECRET


def names_only_a_flag(title: str) -> bool:
    """As “Hidden from players” does, while “Known for” and “GM secrets” may as well head descriptions."""
    senses = _senses(title := _BRACKETED.sub(" ", title))
    is_plain = senses <= _PLAIN and _words(title)[-1:] not in (("for",), ("secrets",))
    return is_plain and bool(senses & {"hidden", "shown", "only"}) and flag_of(title) is not None


def speaks_of_secrecy(text: str) -> bool:
    """For a tag, a status, a class or a layer's name, where one such word is enough.

    >>> [speaks_of_secrecy(text) for text in ("GMLayer", "secret, no loot", "not found yet", "not hidden")]
    [True, True, True, False]
    """
    clauses = map(_senses, re.split(r"[,;#]", text[:_LONGEST]))
    is_said = any(not one & {"not", "no"} if _hides(one) else {"not", "shown"} <= one for one in clauses)
    return is_said or is_a_mark(text)


def is_a_mark(text: str, *, may_head_notes: bool = False) -> bool:
    """Whether the text says that something is secret, and no more.

    >>> [is_a_mark(text) for text in ("GM only", "Discovered: never", "Secret: no", "Hidden Valley")]
    [True, True, False, False]
    """
    senses = _senses(text)
    if "" in senses or ("notes" in senses and not may_head_notes) or _words(text) == ("unknown",):
        return False
    is_denied = bool(senses & {"not", "no"})
    return not is_denied if _hides(senses) else is_denied and bool(senses & {"shown", "players"})


def has_a_mark(name: str, *, may_head_notes: bool = False) -> bool:
    """“Tomb (secret)” and “GM: Tomb” have one, while the Hidden Valley may be famous."""
    if not _senses(name) & {"hidden", "gm", "only", "shown", "players"} and "||" not in name:
        return False
    name = name[:_LONGEST].translate(_SIGNS)
    is_in_brackets = any(map(speaks_of_secrecy, _BRACKETED.findall(name)))
    is_a_part = any(is_a_mark(part, may_head_notes=may_head_notes) for part in _BETWEEN.split(name))
    return is_in_brackets or is_a_part or bool(_SHOUTED.search(name))


def opens_with_a_mark(notes: str) -> bool:
    """“Secret. A lich sleeps here” is said of the place, but “Secret: the reeve is a spy” is only a secret of it."""
    return bool((opening := _OPENING.match(notes)) and is_a_mark(opening[0]))


def hides_a_line(name: str, *, is_a_way: bool) -> bool:
    """A “Secret trail” is so. A river would have to be left out, so the Hidden River is not."""
    return has_a_mark(name) or (is_a_way and speaks_of_secrecy(name))


def unmarked(text: str) -> str:
    """A class, less the words that make it secret."""
    if not speaks_of_secrecy(text):
        return text
    return " ".join(word for word in _words(text) if _sense(word) not in ("hidden", "gm", "only"))


def _hides(senses: frozenset[str]) -> bool:
    return "hidden" in senses or "gm" in senses or {"keeper", "only"} <= senses


@lru_cache(maxsize=1024)
def _senses(text: str) -> frozenset[str]:
    return frozenset(map(_sense, _words(text)))


@lru_cache(maxsize=8192)
def _sense(word: str) -> str:
    return next((sense for sense, words in _SENSES.items() if re.fullmatch(words, word)), "")


def _words(text: str) -> tuple[str, ...]:
    text = _HUMP.sub(" ", text[:_LONGEST])
    if not text.isascii():
        text = re.sub(r"[\u0300-\u036f]", "", normalize("NFKD", re.sub("(?i)caché", "secret", text).translate(_SIGNS)))
    text = text.casefold().replace("n't", " not").replace("[ ]", " not ").replace("'s", "")
    return tuple(re.findall(r"[^\W\d_]+", text))
