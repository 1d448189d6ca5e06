"""A hand-written ruleset file for each mixture of mechanics that can be played."""

import json
from copy import deepcopy
from functools import cache
from itertools import combinations

from planner.core.errors import Refused
from planner.core.rules.composing import MECHANICS, ruleset_class
from planner.formats.rules.game_files import game_text

_GAMES = {name: json.loads(game_text(name)) for name in ("arcadia", "rogue-planet", "old-school", "5e", "custom")}
_GROUND = {"points": "arcadia", "gaits": "rogue-planet", "top-paces": "5e", "ground-shares": "old-school"}
_KIND_FIGURES = {"base_mp": 45, "base_enc": 10, "speed": 24, "bands": "24 to 400; 12 to 900", "most_load": 300}


@cache
def mixtures():
    def is_playable(names):
        try:
            return bool(ruleset_class(names))
        except Refused:
            return False

    every = (names for count in range(1, len(MECHANICS)) for names in combinations(MECHANICS, count))
    return [names for names in every if is_playable(names)]


def ruleset_file(names):
    """Its `system` is the game whose ground it has."""
    game, base = ruleset_class(names), _GAMES[next(_GROUND[name] for name in names if name in _GROUND)]
    spare = {key: value for one in ("old-school", "5e") for key, value in _GAMES[one].items()}
    file = deepcopy(
        {key: value for key, value in spare.items() if key in game.model_fields.keys() - base.keys()} | base
    )
    file = {key: value for key, value in file.items() if key in game.model_fields} | {"mechanics": list(names)}
    file["fixed_columns"] = base.get("fixed_columns", [])
    fields = game.model_fields["kinds"].annotation.__args__[1].model_fields
    for name, kind in file["kinds"].items():
        file["kinds"][name] = {key: value for key, value in (_KIND_FIGURES | kind).items() if key in fields}
    if {"exhaustion", "skill-checks"} & set(names):
        file["figures"] = deepcopy(_GAMES["5e"]["figures"])
    return file
