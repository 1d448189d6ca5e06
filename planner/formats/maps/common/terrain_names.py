"""Guessing a terrain from what another tool calls it, for every reader.

The table is data/terrain-words.json. A name's head noun says whether it is `water` or land. Of the `rules` for that,
the first wins whose `needs` are all met, each by one of its words, in the singular or the plural; those that need the
head noun go first. A word that starts with @ stands for a list under `groups`. `adjectives` are never the head, and
`dry` nouns are land of no kind. A word that is not in the table may be known by its ending.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from planner.core.fields import MAX_NAME, one_line
from planner.core.map.hexmap import MapTerrain

_LETTERS = re.compile(r"[^\W\d_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LIST_MARK = re.compile(r"[,;/(&+]| - | and | or ", re.IGNORECASE)
_PREPOSITIONS = {"of", "with", "by", "near", "in", "on", "at", "beside", "around", "under", "over"}
# Worldographer's names go from relief to cover, and the names of tiles' files in any order.
_CATALOGUED = re.compile(r"(?:^|/)(?:flat|hills|mountains|mountain(?= forest \w))\b|_", re.IGNORECASE)
_SHORTEST_STEM = 3


class _Rule(NamedTuple):
    terrain: str
    needs: tuple[frozenset[str], ...]


class _Table(NamedTuple):
    rules: tuple[_Rule, ...]
    water: frozenset[str]
    words: frozenset[str]
    nouns: frozenset[str]
    water_nouns: frozenset[str]
    dry_nouns: frozenset[str]
    compound: re.Pattern[str]
    idioms: Mapping[str, str]


def words_of(name: str) -> list[str]:
    """The whole words of a name, in lower case.

    >>> words_of("Classic/tileGrass_2")
    ['classic', 'tile', 'grass']
    """
    return _LETTERS.findall(_CAMEL_HUMP.sub(" ", name).casefold())


def with_plurals(words: Collection[str]) -> frozenset[str]:
    return frozenset(word + ending for word in words for ending in ("", "s", "es"))


def guess(name: str, known_terrains: Collection[str], *, is_phrase: bool = True) -> str | None:
    """The known terrain that a name stands for, if any. Unless it `is_phrase`, the most specific word for land wins.

    >>> [guess(name, ["forest", "swamp", "lake"]) for name in ["Flat Forest Wetlands", "Forest Lake", "Blackwood"]]
    ['swamp', 'lake', 'forest']
    """
    if name in known_terrains:
        return name
    name = name[:MAX_NAME]
    if (hyphenated := "-".join(words_of(name))) in known_terrains:
        return hyphenated
    table = _table()
    parts = [_without_idioms(words_of(part)) for part in _LIST_MARK.split(name)]
    if not any(word in table.nouns for part in parts for word in part):
        parts = [[piece for word in part for piece in _pieces(word)] for part in parts]
    heads = list(filter(None, map(_head, parts)))
    is_wet = bool(heads) and heads[0] in table.water_nouns
    present = {word for part in parts for word in part}
    met = [rule for rule in table.rules if all(need & present for need in rule.needs)]
    if is_phrase and len(heads) == 1 and not is_wet and not _CATALOGUED.search(_CAMEL_HUMP.sub("_", name)):
        met.sort(key=lambda rule: not any(heads[0] in need for need in rule.needs))
    terrains = [rule.terrain for rule in met if not heads or is_water(rule.terrain) == is_wet]
    return next((one for one in (*terrains, *sorted(table.water) * is_wet) if one in known_terrains), None)


def is_water(terrain: str) -> bool:
    return terrain in _table().water


def describes_terrain(name: str) -> bool:
    """Whether any whole word of the name has a part in guessing, if only as "dense" has."""
    return not _table().words.isdisjoint(words_of(name))


def open_ground(known_terrains: Collection[str]) -> str:
    """The terrain to go by when nothing better is known."""
    return "plains" if "plains" in known_terrains else next(iter(known_terrains))


def unplaced(name: str, known_terrains: Collection[str], like: str | None = None) -> MapTerrain:
    """A terrain that keeps its own name, so that the GM can see it and price it. Its reader must remark on it."""
    return MapTerrain(one_line(name)[:MAX_NAME].strip(), like or open_ground(known_terrains))


def _without_idioms(words: list[str]) -> list[str]:
    plain: list[str] = []
    for word in words:
        if plain and (meaning := _table().idioms.get(f"{plain[-1]} {word.removesuffix('s')}")):
            plain[-1] = meaning
        else:
            plain.append(word)
    return plain


def _pieces(word: str) -> tuple[str, ...]:
    """Blackwood is black and wood, and Fenway fen and way."""
    match = _table().compound.fullmatch(word)
    return match.groups() if match and word not in _table().words else (word,)


def _head(words: list[str]) -> str | None:
    """The last noun ahead of any "of" or "by". But a sea of grass is grass, and Worldographer puts "Water" first."""
    table = _table()
    if words[:1] == ["water"] and table.dry_nouns.isdisjoint(words):
        return "water"
    heads = list(_last_nouns(words))
    if len(heads) > 1 and heads[0] in ("sea", "ocean") and words[words.index(heads[0]) + 1] == "of":
        return heads[1]
    return next(iter(heads), None)


def _last_nouns(words: list[str]) -> Iterator[str]:
    """One for each run of words between prepositions."""
    table = _table()
    for _, run in groupby(words, _PREPOSITIONS.__contains__):
        yield from [word for word in run if word in table.nouns or word in table.dry_nouns][-1:]


@cache
def _table() -> _Table:
    table = json.loads((files("planner") / "data" / "terrain-words.json").read_bytes())

    def spelled_out(need: list[str]) -> frozenset[str]:
        return with_plurals([word for entry in need for word in table["groups"].get(entry, [entry])])

    rules = tuple(_Rule(rule["terrain"], tuple(map(spelled_out, rule["needs"]))) for rule in table["rules"])
    words = frozenset(word for rule in rules for need in rule.needs for word in need)
    # A noun that means nothing alone, as "land" does, is no head.
    alone = {word: rule.terrain for rule in rules if len(rule.needs) == 1 for word in rule.needs[0]}
    nouns = frozenset(alone.keys() - set(table["adjectives"]))
    endings = "|".join(sorted(with_plurals(table["endings"])))
    return _Table(
        rules=rules,
        water=frozenset(table["water"]),
        words=words,
        nouns=nouns,
        water_nouns=frozenset(noun for noun in nouns if alone[noun] in table["water"]),
        dry_nouns=with_plurals(table["dry"]),
        compound=re.compile(rf"(\w{{{_SHORTEST_STEM},}}?)({endings})"),
        idioms=table["idioms"],
    )
