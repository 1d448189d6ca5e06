"""The rules and the sample maps that come with Arcadia."""

from functools import cache
from importlib.resources import files

from planner.core.hexmap import HexMap
from planner.core.rules.games import SYSTEMS
from planner.core.rules.ruleset import Ruleset
from planner.formats import map_file, rules_file
from planner.formats.reading import Corrections

GAMES = tuple(SYSTEMS)
_DATA = files("planner") / "data"
_SAMPLES = {"arcadia": "sample-map.json", "rogue-planet": "rogue-planet-map.json"}


def rules_text(game: str) -> str:
    return (_DATA / f"{game}.json").read_text(encoding="utf-8")


@cache
def rules(game: str = "arcadia") -> Ruleset:
    return rules_file.read(rules_text(game).encode())


@cache
def sample_map(game: str = "arcadia") -> HexMap:
    return map_file.read((_DATA / _SAMPLES[game]).read_bytes(), rules(game).terrains, Corrections()).hexmap


def game_names() -> list[tuple[str, str]]:
    return [(game, rules(game).name) for game in GAMES]
