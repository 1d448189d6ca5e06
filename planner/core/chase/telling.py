"""A chase in words."""

from planner.core.chase.dice import Check
from planner.core.chase.play import ChaseTurn, Play, clock, metres
from planner.core.chase.runner import Fate
from planner.core.chase.terms import Side
from planner.core.text.figures import counted


def headline(play: Play) -> str:
    if not play.is_over:
        return f"Turn {len(play.turns)}: {clock(play.turns[-1].seconds)} gone" if play.turns else "At the start"
    fates = [runner.fate for runner in play.fleeing]
    words = {fate: fate or "undecided" for fate in (*Fate, None) if fate in fates}
    if len(words) == 1:
        return words[fates[0]].capitalize()
    return ", ".join(f"{fates.count(fate)} {word}" for fate, word in words.items())


def outcome(play: Play) -> list[str]:
    """What has become of each who fled, so far."""
    lines = [line for turn in play.turns for line in turn.fates]
    if play.is_over:
        after = clock(play.turns[-1].seconds)
        lines += [
            f"{runner.mover.name} is {runner.obstacle or 'still going'} at {metres(runner.at)}, after {after}."
            for runner in play.fleeing
            if not runner.fate
        ]
    return lines


def events(turn: ChaseTurn) -> list[str]:
    return [*turn.orders, *turn.fates, *(_checked(*made) for made in turn.checks)]


def report(play: Play, dice: str) -> list[str]:
    """For the log: who ran, how it ended, and the turning points."""
    fled, chased = (", ".join(one.mover.name for one in play.runners if one.entrant.side is side) for side in Side)
    checks = sum(len(turn.checks) for turn in play.turns)
    rolled = f"{counted(checks, 'check')} with {dice}" if checks else "nobody had to make a check"
    return [
        f"A chase: {fled}, pursued by {chased}." if chased else f"A dash: {fled}.",
        f"It took {counted(len(play.turns), 'turn')}, and {rolled}.",
        *outcome(play),
        *(
            f"Turn {turn.number}: {line}"
            for turn in play.turns
            for line in (*turn.orders, *(_checked(check, effect) for check, effect in turn.checks if effect))
        ),
    ]


def _checked(check: Check, effect: str) -> str:
    if check.roll is None:
        return f"{check.name} has yet to roll against {check.ability} {check.score}."
    result = f"fails, and {effect}" if check.is_failed else "passes"
    return f"{check.name} rolls {check.roll} against {check.ability} {check.score}: {result}."
