"""What Text Mapper's words mean. They mix colour, terrain, settlement and decoration, in any order."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.secret_words import speaks_of_secrecy
from planner.formats.maps.common.terrain_table import NO_TERRAIN, TerrainChoice

CLIFF_MARKS = tuple(f"cliff{number}" for number in range(6))

# Backgrounds, which lie under any icon, and so decide the terrain only of a hex that has no other word for it.
_COLOURS = {
    "white": "snow",
    "light-green": "plains",
    "green": "plains",
    "dark-green": "forest",
    "blue-green": "swamp",
    "light-grey": "heath",
    "grey": "marsh",
    "dark-grey": "swamp",
    "light-soil": "farmland",
    "soil": "farmland",
    "dark-soil": "farmland",
    "dust": "desert",
    "sand": "desert",
    "rock": "boulders",
    "water": "lake",
    "coast": "sea",
    "swamps": "swamp",
}


class Meaning(NamedTuple):
    """What one hex's words come to. `terrain` is those that tell its terrain; it `is_bare` if only its colour does."""

    terrain: str
    guess: TerrainChoice | None
    place_kind: str
    cliff_marks: tuple[int, ...]
    unused: tuple[str, ...]
    colour: str
    is_bare: bool
    is_secret: bool


def meaning_of(words: Iterable[str], known_terrains: Collection[str], declared: Mapping[str, str]) -> Meaning:
    """`declared` has the name of the terrain that a word stands for, where one of our comments gives it."""
    own, colours, ground, kinds, cliffs, unused = [], [], [], [], [], []
    is_secret = False
    for word in words:
        colour = _as_colour(word)
        if word in declared:
            own.append(word)
        elif colour in _COLOURS and word not in known_terrains:
            colours.append((word, _COLOURS[colour]))
        elif word in CLIFF_MARKS:
            cliffs.append(CLIFF_MARKS.index(word))
        else:
            is_known = word.lower() in known_terrains or word in known_terrains
            # Text Mapper has no secrets, but a GM makes up words such as "hidden-cave", and styles them.
            is_secret |= (hides := not is_known and speaks_of_secrecy(word))
            if kind := place_kind_of(word):
                kinds.append(kind)
            if is_known or (terrain_names.describes_terrain(word) and (not kind or _guess([word], known_terrains))):
                ground.append(word)
            elif not (kind or hides):
                unused.append(word)

    colour_word, coloured = colours[-1] if colours and colours[-1][1] in known_terrains else ("", None)
    source = " ".join(dict.fromkeys(ground))
    guess = None
    if own:
        source = declared[own[-1]]
    elif name := _guess([source, *ground], known_terrains):
        guess = TerrainChoice(name)
    elif ground or unused:
        source = source or unused.pop(0)
        guess = TerrainChoice(coloured, keeps_name=True) if coloured else None
    elif coloured:
        source, guess = colour_word, TerrainChoice(coloured)
    return Meaning(
        terrain=source or NO_TERRAIN,
        guess=guess,
        place_kind=kinds[0] if kinds else "",
        cliff_marks=tuple(cliffs),
        unused=tuple(unused),
        colour=_as_colour(colour_word),
        is_bare=bool(coloured) and source == colour_word,
        is_secret=is_secret,
    )


def _as_colour(word: str) -> str:
    return word.lower().replace("gray", "grey")


def _guess(names: list[str], known_terrains: Collection[str]) -> str | None:
    return next(filter(None, (terrain_names.guess(name, known_terrains, is_phrase=False) for name in names)), None)
