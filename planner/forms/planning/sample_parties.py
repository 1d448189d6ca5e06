"""Who travels in each game until a visitor says otherwise."""

from dataclasses import replace

from planner import builtin
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.party import Mover


def sample_party(rules: Ruleset) -> list[Mover]:
    """In a campaign's own rules, a kind goes by its new name. If it was deleted, a character is of the first race,
    and a mount is left out."""
    names = {kind.was or name: name for name, kind in rules.kinds.items()}
    names = dict.fromkeys(builtin.rules(rules.system).races, rules.races[0]) | names
    party = [
        Mover(one.name, names[one.kind], one.load, one.rides, one.figures)
        for one in rules.sample.party
        if one.kind in names
    ]
    present = {mover.name for mover in party}
    return [mover if mover.rides in present else replace(mover, rides=None) for mover in party]
