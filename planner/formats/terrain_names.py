"""Guessing a terrain from what another tool calls it, for every reader.

The table is data/terrain-words.json. The first rule wins whose `needs` are all met, each by one of its words, in the
singular or the plural. A word that starts with @ stands for a list under `groups`.
"""

import json
import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from planner.core.fields import MAX_NAME, one_line
from planner.core.hexmap import MapTerrain

_LETTERS = re.compile(r"[^\W\d_]+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


class _Rule(NamedTuple):
    terrain: str
    needs: tuple[frozenset[str], ...]


def words_of(name: str) -> list[str]:
    """The whole words of a name, in lower case.

    >>> words_of("Classic/tileGrass_2")
    ['classic', 'tile', 'grass']
    """
    return _LETTERS.findall(_CAMEL_HUMP.sub(" ", name).casefold())


def with_plurals(words: Collection[str]) -> frozenset[str]:
    return frozenset(word + ending for word in words for ending in ("", "s", "es"))


def guess(name: str, known_terrains: Collection[str]) -> str | None:
    """The known terrain that a name stands for, if any.

    >>> guess("Flat Forest Wetlands", ["forest", "swamp"])
    'swamp'
    """
    if name in known_terrains:
        return name
    words = words_of(name)
    if (hyphenated := "-".join(words)) in known_terrains:
        return hyphenated
    present = set(words)
    for terrain, needs in _rules():
        if all(need & present for need in needs) and terrain in known_terrains:
            return terrain
    return None


def describes_terrain(name: str) -> bool:
    """Whether any word of the name has a part in guessing, if only as "dense" has."""
    words = set(words_of(name))
    return any(need & words for rule in _rules() for need in rule.needs)


def open_ground(known_terrains: Collection[str]) -> str:
    """The terrain to go by when nothing better is known."""
    return "plains" if "plains" in known_terrains else next(iter(known_terrains))


def unplaced(name: str, known_terrains: Collection[str], like: str | None = None) -> MapTerrain:
    """A terrain that keeps its own name, so that the GM can see it and price it. Its reader must remark on it."""
    return MapTerrain(one_line(name)[:MAX_NAME].strip(), like or open_ground(known_terrains))


@cache
def _rules() -> tuple[_Rule, ...]:
    table = json.loads((files("planner") / "data" / "terrain-words.json").read_bytes())

    def spelled_out(need: list[str]) -> frozenset[str]:
        return with_plurals([word for entry in need for word in table["groups"].get(entry, [entry])])

    return tuple(_Rule(rule["terrain"], tuple(map(spelled_out, rule["needs"]))) for rule in table["rules"])
