"""The rules and the sample maps that come with Arcadia."""

from functools import cache
from importlib.resources import files
from operator import itemgetter

from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.formats.maps import map_file
from planner.formats.reading import Corrections
from planner.formats.rules import game_files, rules_file

GAMES, DEFAULT_GAME = game_files.GAMES, game_files.DEFAULT_GAME


@cache
def rules(game: str = DEFAULT_GAME) -> Ruleset:
    return rules_file.read(game_files.game_text(game).encode())


@cache
def sample_map(game: str = DEFAULT_GAME) -> HexMap:
    sample = rules(game).sample
    content = (files("planner") / "data" / sample.map).read_bytes()
    return map_file.read(content, rules(game).terrains, Corrections(size=sample.size)).hexmap


def game_names() -> list[tuple[str, str]]:
    names = [(game, rules(game).name) for game in GAMES]
    return [names[0], *sorted(names[1:], key=itemgetter(1))]
