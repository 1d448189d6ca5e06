"""Whatever a file says, it is refused in words, or else can be shown, compared and written back."""

import json
import random

import pytest
from django.template import Context

from planner import builtin
from planner.core.errors import Refused
from planner.core.rules.rows import differences
from planner.formats.rules import rules_file
from planner.formats.rules.game_files import game_text
from planner.queries.rules.rule_cells import RuleCells, reach_table
from planner.queries.rules.rulebook import Rulebook
from planner.templatetags.mechanics import mechanics
from tests.mixed_rules import mixtures, ruleset_file

SLIPS = [
    None,
    True,
    0,
    -1,
    1.5,
    1e300,
    "",
    "x",
    "0",
    "1/0",
    "{x}",
    "a.b",
    "foot",
    "slow",
    [],
    [1],
    {},
    {"a": {}},
    "\ud800",
]


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def check_is_usable(rules):
    written, game = rules_file.write(rules), builtin.rules(rules.system)
    assert differences(rules, rules_file.read(written.encode())) == []
    assert bool(differences(game, rules)) == bool(differences(rules, game))
    assert reach_table(rules, None).keys() == rules.terrains.keys()
    assert all(table()["about"] for table in RuleCells(rules).tables().values())
    context = Context({"rules": rules, "book": Rulebook(rules)})
    for part in ("days", "terrain", "way", "crossing", "movers", "links"):
        assert mechanics(context, part).strip()


@pytest.mark.parametrize("names", mixtures(), ids="+".join)
def test_a_slip_is_refused_or_harmless(names):
    dice, whole = random.Random(" ".join(names)), ruleset_file(names)
    for table in ("terrains", "costs"):
        whole[table] = {name: whole[table][name] for name in ("plains", "forest", "lake")}
    check_is_usable(rules_file.read(json.dumps(whole).encode()))
    for _ in range(25):
        file = json.loads(json.dumps(whole))
        top = dice.choice(list(file))
        holder, key = dice.choice([(file, top), *places(file[top])])
        holder[key] = dice.choice(SLIPS)
        try:
            rules = rules_file.read(json.dumps(file).encode())
        except Refused:
            continue
        check_is_usable(rules)


def test_a_misspelt_terrain_among_the_chances_is_named():
    data = json.loads(game_text("old-school"))
    data["chances"]["forrest"] = data["chances"].pop("forest")
    with pytest.raises(Refused, match=r"Line 1: There is no terrain “forrest”. Did you mean “forest”"):
        rules_file.read(json.dumps(data).encode())


@pytest.mark.parametrize(
    ("text", "fault"), [(game_text("5e"), "“system” must be the file's name"), ('{"colour": 1}', "Line 1")]
)
def test_a_fault_in_an_added_game_names_its_file(monkeypatch, text, fault):
    monkeypatch.setattr("planner.formats.rules.game_files.game_text", lambda game: text)
    with pytest.raises(Refused, match=f"games/mine.json: {fault}"):
        builtin.rules("mine")
