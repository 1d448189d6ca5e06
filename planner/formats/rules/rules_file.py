"""A ruleset file: JSON with every figure of one game. See docs/formats.md."""

import json
from typing import Any

from planner.core.day.tables import Tables
from planner.core.errors import Refused, unknown
from planner.core.rules.composing import MECHANICS, ruleset_class
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import Data, as_data, as_file
from planner.formats.json_file import JsonFile
from planner.formats.rules.game_files import DEFAULT_GAME, GAMES, game_text
from planner.formats.tables import tables_file

# A file may leave these out, and then has those of the built-in game that it names.
_AS_IN_ITS_GAME = (
    "mechanics",
    "credit",
    "words",
    "figures",
    "sample",
    "load_decimals",
    "fixed_columns",
    "day",
)


def read(content: bytes) -> Ruleset:
    return read_with_tables(content)[0]


def read_with_tables(content: bytes) -> tuple[Ruleset, Tables | None]:
    """A file need not say anything of tables."""
    source = JsonFile(content)
    if isinstance(source.data, dict) and "rows" in source.data:
        raise Refused("This is a map file, not a ruleset file.")
    if not isinstance(source.data, dict):
        raise Refused("A ruleset file must be keys and values, in {braces}.")
    tables = None if source.data.get("tables") is None else tables_file.read(source)
    source.data.pop("tables", None)
    system = source.data.get("system", DEFAULT_GAME)
    if system not in GAMES:
        raise Refused(unknown("system", str(system), GAMES))
    game = JsonFile(game_text(system).encode()).data
    with source.at("chances"):
        _give_the_days_figures(source.data, game)
    source.data |= {key: game[key] for key in _AS_IN_ITS_GAME if key in game and source.data.get(key) is None}
    with source.at("mechanics"):
        if not isinstance(names := source.data["mechanics"], list):
            raise Refused("“mechanics” must be a list, in [square brackets].")
        composed = ruleset_class(list(map(str, names)))
    source.data["mechanics"] = [name for name in MECHANICS if name in names]
    rules = source.read(composed)
    with source.at("kinds"):
        rules.check_kinds_can_go()
    return rules, tables


def _give_the_days_figures(data: Data, game: Data) -> None:
    """Each terrain has its built-in chances, under whatever name, but for those that the file gives."""
    terrains, given = data.get("terrains"), data.get("chances") or {}
    if not (isinstance(terrains, dict) and isinstance(given, dict)):
        return
    usual = {}
    for name, row in terrains.items():
        was = row.get("was") if isinstance(row, dict) else None
        if chances := game["chances"].get(str(was or name)):
            usual[name] = chances
    for name, row in given.items():
        if name in terrains:
            usual[name] = usual.get(name, {}) | row if isinstance(row, dict) else row
        # The row of a built-in terrain that has been taken out does no harm.
        elif name not in game["terrains"]:
            raise Refused(unknown("terrain", name, terrains))
    data["chances"] = usual


def write(rules: Ruleset, tables: Tables | None = None) -> str:
    text = _laid_out(as_file(as_data(rules)), 0)
    if tables is not None:
        text = text.removesuffix("\n}") + f',\n "tables": {tables_file.write(tables)}\n}}'
    return text + "\n"


def _laid_out(value: Any, depth: int) -> str:
    """A row of a table is a line."""
    margin = "\n" + " " * depth
    if depth < 2 and value and isinstance(value, dict):
        rows = (f"{margin} {_laid_out(key, 2)}: {_laid_out(row, depth + 1)}" for key, row in value.items())
        return "{" + ",".join(rows) + margin + "}"
    if depth < 2 and value and isinstance(value, list):
        return "[" + ",".join(f"{margin} {_laid_out(row, 2)}" for row in value) + margin + "]"
    return json.dumps(value, ensure_ascii=False)
