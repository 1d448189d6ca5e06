"""Who travels in each game until a visitor says otherwise."""

from dataclasses import replace
from decimal import Decimal

from planner import builtin
from planner.core.party import Mover
from planner.core.rules.ruleset import Ruleset

_PARTIES = {
    "arcadia": (
        Mover("Wren", "human", Decimal("4.5"), 1),
        Mover("Sael", "elf", Decimal("4.6")),
        Mover("Bryn", "dwarf", Decimal(5), 2, rides="Nutmeg"),
        Mover("Nutmeg", "pony", Decimal("1.5")),
    ),
    "rogue-planet": (
        Mover("Okoro", "person", Decimal("25.5"), strength=11, stamina=12, agility=13, agility_adjustment=1),
        Mover("Vance", "person", Decimal(40), strength=9, stamina=9, agility=10),
        Mover("Ilse", "person", Decimal(12), rides="Scarab", strength=8, stamina=11, agility=12, body=Decimal(62)),
        Mover("Scarab", "bike", Decimal(60)),
    ),
}


def sample_party(rules: Ruleset) -> list[Mover]:
    """In a campaign's own rules, a kind goes by its new name. If it was deleted, a character is of the first race,
    and a mount is left out."""
    names = {kind.was or name: name for name, kind in rules.kinds.items()}
    names = dict.fromkeys(builtin.rules(rules.system).races, rules.races[0]) | names
    party = [replace(mover, kind=names[mover.kind]) for mover in _PARTIES[rules.system] if mover.kind in names]
    present = {mover.name for mover in party}
    return [mover if mover.rides in present else replace(mover, rides=None) for mover in party]
