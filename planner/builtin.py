"""The rules and the sample map that come with Arcadia."""

from functools import cache
from importlib.resources import files

from planner.core.hexmap import HexMap
from planner.core.rules.games import SYSTEMS
from planner.core.rules.ruleset import Ruleset
from planner.formats import map_file, rules_file
from planner.formats.reading import Corrections

GAMES = tuple(SYSTEMS)
_DATA = files("planner") / "data"


def rules_text(game: str) -> str:
    return (_DATA / f"{game}.json").read_text(encoding="utf-8")


@cache
def rules(game: str = "arcadia") -> Ruleset:
    return rules_file.read(rules_text(game).encode())


@cache
def sample_map() -> HexMap:
    return map_file.read((_DATA / "sample-map.json").read_bytes(), rules().terrains, Corrections()).hexmap
