"""The ruleset files that come with Arcadia. Any file in data/games is a game, known by the file's name."""

from importlib.resources import files

_FOLDER = files("planner") / "data" / "games"
_NAMES = sorted(file.name.removesuffix(".json") for file in _FOLDER.iterdir() if file.name.endswith(".json"))
# What a link, a file or a command means if it names no game.
DEFAULT_GAME = "arcadia"
GAMES = (DEFAULT_GAME, *(name for name in _NAMES if name != DEFAULT_GAME))


def game_text(game: str) -> str:
    return (_FOLDER / f"{game}.json").read_text(encoding="utf-8")
