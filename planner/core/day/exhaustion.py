"""What a night does to a party that has marched past the usual hours."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from planner.core.day.rolls import Due, Purpose, Roll
from planner.core.rules.mechanics.exhaustion import DEADLY_LEVEL, LEVEL, Exhaustion
from planner.core.travel.party import Mover
from planner.core.turns.situation import TurnSituation


@dataclass
class Night:
    """`events` are for the party's log. Whoever is `dying` stays at the level before, for the GM to decide."""

    party: tuple[Mover, ...]
    rolls: list[Roll] = field(default_factory=list)
    events: list[str] = field(default_factory=list)
    dying: list[str] = field(default_factory=list)


def night(situation: TurnSituation, party: tuple[Mover, ...], day: int, saves: Sequence[int]) -> Night:
    """The saves against these DCs come first, and then the rest."""
    rules, result = situation.rules, Night(party)
    if isinstance(rules, Exhaustion):
        result.party = tuple(
            _after(situation, rules, mover, day, saves, result) if mover.kind in rules.races else mover
            for mover in party
        )
    return result


def _after(
    situation: TurnSituation, rules: Exhaustion, mover: Mover, day: int, saves: Sequence[int], result: Night
) -> Mover:
    def at(level: int) -> Mover:
        return replace(mover, figures={**mover.figures, LEVEL: level})

    level = began = rules.figure(mover, LEVEL)
    for hour, dc in enumerate(saves, 1):
        due = Due(day, Purpose.SAVE, f"{hour} {mover.name}")
        roll, is_passed = situation.roller.check(due, rules.save(at(level), dc))
        level += is_passed is False
        words = (
            f"{mover.name} fails, and has exhaustion {level}." if is_passed is False else f"{mover.name} keeps going."
        )
        result.rolls.append(replace(roll, result=words, is_mishap=level == DEADLY_LEVEL))
        if level == DEADLY_LEVEL:
            result.dying.append(mover.name)
            result.events.append(f"{mover.name} collapses with a sixth level of exhaustion. The GM decides their fate.")
            return at(level - 1)
    if not level:
        return mover
    tired = f"The long march brings {mover.name} to exhaustion {level}, and a" if level > began else "A"
    result.events.append(
        f"{tired} night’s rest leaves {'them' if level > began else mover.name} at exhaustion {level - 1}."
    )
    return at(level - 1)
