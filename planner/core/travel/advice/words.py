"""Advice in a player's words, for the page and the command."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from planner.core.rules.ruleset import Ruleset
from planner.core.text.figures import counted, listed, with_unit
from planner.core.travel.advice.changes import Move, PartyChange
from planner.core.travel.advice.pace_setters import is_evenly_matched, pace_setters
from planner.core.travel.advice.savings import Remedy, Saving
from planner.core.travel.itinerary import Itinerary


def load_figure(load: Decimal) -> str:
    """Exact, with two decimals at least.

    >>> [load_figure(Decimal(text)) for text in ("3", "0.110", "0.125")]
    ['3.00', '0.11', '0.125']
    """
    return f"{load:.{max(2, -int(load.normalize().as_tuple().exponent))}f}"


def _amount(load: Decimal, unit: str) -> str:
    return with_unit(load_figure(load).removesuffix(".00"), unit)


def who_sets_the_pace(itinerary: Itinerary) -> str:
    setters = pace_setters(itinerary)
    total = sum(days for _, days in setters)
    if not total:
        return ""
    if is_evenly_matched(itinerary):
        return "Nobody is slower than the rest."
    (first, days), *others = setters
    first = first or "A boat"
    if not others:
        return f"{first} sets the pace all the way."
    rest = "".join(f", {name or 'a boat'} on {days}" for name, days in others)
    return f"{first} sets the pace on {days} of {total} days of travel{rest}."


def headline(saving: Saving, rules: Ruleset) -> str:
    change, unit, drawback = saving.change, rules.load_unit, ""
    match saving.remedy:
        case Remedy.DROP:
            what = f"{change.moves[0].stack.owner}: {_amount(saving.drop, unit)} less"
        case Remedy.SHARE:
            what = "Sharing the load"
        case Remedy.OPTION:
            ((key, value),) = change.options.items()
            choice = rules.options[key].choices[value]
            what, drawback = choice.subject, choice.drawback and f", {choice.drawback}"
        case Remedy.PACK_ANIMAL:
            what = f"A pack {change.added[0].kind}"
        case Remedy.MOUNT:
            what = f"{listed(list(change.rides))} riding" if saving.leaves_walkers else "Everyone riding"
        case Remedy.DISMOUNT:
            what = "Everyone walking"
        case Remedy.LEAVE:
            what = f"Leaving {listed(change.left)} behind"
    return f"{what} saves {counted(saving.saved, 'day')}{drawback}"


def relief_headline(change: PartyChange, unit: str) -> str:
    if change.moves[0].taker:
        return "Share the load"
    drops: defaultdict[str, Decimal] = defaultdict(Decimal)
    for move in change.moves:
        drops[move.stack.owner] += move.load
    return ", ".join(f"{owner}: {_amount(drop, unit)} less" for owner, drop in drops.items())


def steps(change: PartyChange, unit: str) -> Iterator[str]:
    """Everything that the change does, with no item left out."""
    if change.added:
        yield f"Add {', '.join(mover.name for mover in change.added)}."
    for rider, mount in change.rides.items():
        yield f"{rider} rides {mount}." if mount else f"{rider} walks."
    parcels: defaultdict[tuple[str, str | None], list[Move]] = defaultdict(list)
    for move in change.moves:
        parcels[move.stack.owner, move.taker].append(move)
    for (owner, taker), moves in parcels.items():
        load = sum((move.load for move in moves), Decimal(0))
        items = "; ".join(f"{move.count:,} × {move.stack.name}" for move in moves if move.stack.name)
        what = f"{items} ({_amount(load, unit)})" if items and load else items or _amount(load, unit)
        if taker:
            yield f"{owner} hands {what} to {taker}."
        elif items:
            yield f"{owner} leaves behind {what}."
