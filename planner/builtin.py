"""The rules, the tables and the sample maps that come with Arcadia."""

from functools import cache, lru_cache
from importlib.resources import files
from operator import itemgetter

from pydantic import ValidationError

from planner.core.day.tables import Tables
from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexmap import HexMap
from planner.core.rules.answers import Answers
from planner.core.rules.own_game import own_game
from planner.core.rules.ruleset import Ruleset
from planner.formats.json_file import JsonFile
from planner.formats.maps import map_file
from planner.formats.reading import Corrections
from planner.formats.rules import game_files, rules_file
from planner.formats.tables import tables_file

GAMES, DEFAULT_GAME = game_files.GAMES, game_files.DEFAULT_GAME


@cache
def rules(game: str = DEFAULT_GAME) -> Ruleset:
    """A host may have added the file by hand, so a fault names it."""
    try:
        found = rules_file.read(game_files.game_text(game).encode())
    except Refused as refusal:
        raise Refused(f"data/games/{game}.json: {refusal}") from None
    if found.system != game:
        raise Refused(f"data/games/{game}.json: “system” must be the file's name, {quoted(game)}.")
    return found


@cache
def sample_map(game: str = DEFAULT_GAME) -> HexMap:
    sample = rules(game).sample
    content = (files("planner") / "data" / sample.map).read_bytes()
    return map_file.read(content, rules(game).terrains, Corrections(size=sample.size)).hexmap


@cache
def tables() -> Tables:
    """They serve every game."""
    return tables_file.read(JsonFile((files("planner") / "data" / "tables.json").read_bytes()))


def choice_of(game: str, answers: Answers | None) -> str:
    """A game with a GM's answers as one text, which can wait in an address or a row until its campaign is made."""
    return f"{game}:{answers.model_dump_json(exclude_none=True)}" if answers and rules(game).answers else game


@lru_cache(maxsize=32)
def chosen_rules(choice: str) -> Ruleset:
    game, _, answers = choice.partition(":")
    if game not in GAMES:
        raise Refused(unknown("game", game, GAMES))
    if not (answers and rules(game).answers):
        return rules(game)
    try:
        return own_game(rules(game), Answers.model_validate_json(answers))
    except ValidationError:
        raise Refused("The answers about your game could not be read. Go back and give them again.") from None


def original(edited: Ruleset) -> Ruleset:
    """As they were before any edit."""
    return chosen_rules(choice_of(edited.system, edited.answers))


def game_names() -> list[tuple[str, str]]:
    names = [(game, rules(game).name) for game in GAMES]
    return [names[0], *sorted(names[1:], key=itemgetter(1))]
