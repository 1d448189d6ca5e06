"""Changes that save at least a day. Each is checked by planning again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from planner.core.travel.advice import mounts
from planner.core.travel.advice.changes import Change, Stack, loose
from planner.core.travel.advice.dropping import items_making_up, least_drop, lighter
from planner.core.travel.advice.sharing import shared_out
from planner.core.travel.advice.trials import Trials


class Remedy(StrEnum):
    DROP = "drop"
    SHARE = "share"
    OPTION = "option"
    PACK_ANIMAL = "pack-animal"
    MOUNT = "mount"
    DISMOUNT = "dismount"
    LEAVE = "leave"


@dataclass(frozen=True)
class Saving:
    """`days` is the trip's length after the `change`. Whole items may come to more than the least `drop`."""

    remedy: Remedy
    change: Change
    days: int
    saved: int
    drop: Decimal = Decimal(0)


def least_drops(trials: Trials, stacks: Sequence[Stack] | None = None) -> Iterator[Saving]:
    """With no `stacks`, exactly that load goes."""
    for mover in trials.trip.party if trials.rules.has_loads else ():
        if trials.has_time() and (drop := least_drop(trials, mover)):
            own = [stack for stack in stacks or () if stack.owner == mover.name]
            change = items_making_up(drop, own) if own else lighter(mover, drop)
            yield from _best(trials, Remedy.DROP, [change], drop=drop)


def other_savings(trials: Trials, stacks: Sequence[Stack] | None = None) -> Iterator[Saving]:
    """With no `stacks`, loads can be split anyhow."""
    trip, items = trials.trip, loose(trials.trip.party) if stacks is None else stacks

    def shared(changes: Iterable[Change | None]) -> Iterator[Change | None]:
        return (shared_out(trials, change, items) for change in changes if change and trials.has_time())

    sharing = _best(trials, Remedy.SHARE, shared([Change()])) if trials.rules.has_loads else []
    yield from sharing
    for key, option in trials.rules.options.items():
        quicker = [Change(options={key: value}) for value in option.quicker_than(trials.rules.chosen(trip.mode, key))]
        savings = (_best(trials, Remedy.OPTION, [change]) for change in quicker)
        yield from next(filter(None, savings), []) if option.by_degrees else _best(trials, Remedy.OPTION, quicker)
    # Sharing is part of each of these, so they must do better than sharing alone.
    to_beat = sharing[0].saved if sharing else 0
    if trials.rules.has_loads:
        yield from _best(trials, Remedy.PACK_ANIMAL, shared([mounts.pack_animal(trials)]), to_beat)
    yield from _best(trials, Remedy.MOUNT, mounts.mounts_for_all(trials))
    on_foot = mounts.dismounting(trip.party)
    yield from _best(trials, Remedy.DISMOUNT, shared([on_foot] if on_foot.rides else []), to_beat)
    yield from _best(trials, Remedy.LEAVE, shared(mounts.leavings(trials)), to_beat)


def _best(
    trials: Trials, remedy: Remedy, changes: Iterable[Change | None], to_beat: int = 0, drop: Decimal = Decimal(0)
) -> list[Saving]:
    """The first of the changes that save the most, if that is more than `to_beat`."""
    best = []
    for change in changes:
        if change and (saved := trials.saving(change.made_to(trials.trip))) > to_beat:
            best, to_beat = [Saving(remedy, change, len(trials.present.days) - saved, saved, drop)], saved
    return best
