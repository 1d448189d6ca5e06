"""Changes that save at least a day. Each is checked by planning again."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum

from planner.core.errors import Refused
from planner.core.travel.advice import mounts
from planner.core.travel.advice.changes import PartyChange, Stack, loose
from planner.core.travel.advice.dropping import items_making_up, least_drop, lighter
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.sharing import shared_out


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
    change: PartyChange
    days: int
    saved: int
    drop: Decimal = Decimal(0)
    leaves_walkers: bool = False


def best_first(replanner: Replanner, stacks: Sequence[Stack] | None = None) -> list[Saving]:
    """A least drop saves little more than a day, so those are tried last, in case the work runs out."""
    others = list(other_savings(replanner, stacks))
    return sorted([*least_drops(replanner, stacks), *others], key=lambda saving: saving.days)


def least_drops(replanner: Replanner, stacks: Sequence[Stack] | None = None) -> Iterator[Saving]:
    """With no `stacks`, exactly that load goes."""
    for mover in replanner.trip.party if replanner.rules.has_loads else ():
        if replanner.may_go_on() and (drop := least_drop(replanner, mover)):
            own = [stack for stack in stacks or () if stack.owner == mover.name]
            change = items_making_up(drop, own) if own else lighter(mover, drop)
            yield from _best(replanner, Remedy.DROP, [change], drop=drop)


def other_savings(replanner: Replanner, stacks: Sequence[Stack] | None = None) -> Iterator[Saving]:
    """With no `stacks`, loads can be split anyhow."""
    trip, items = replanner.trip, loose(replanner.trip.party) if stacks is None else stacks

    def shared(changes: Iterable[PartyChange | None]) -> Iterator[PartyChange | None]:
        for change in changes:
            # One who has got down may be unable to walk.
            with suppress(Refused):
                yield shared_out(replanner, change, items) if change and replanner.may_go_on() else None

    sharing = _best(replanner, Remedy.SHARE, shared([PartyChange()])) if replanner.rules.has_loads else []
    yield from sharing
    for key, option in replanner.rules.options.items():
        quicker = [
            PartyChange(options={key: value}) for value in option.quicker_than(replanner.rules.chosen(trip.mode, key))
        ]
        savings = (_best(replanner, Remedy.OPTION, [change]) for change in quicker)
        yield from next(filter(None, savings), []) if option.by_degrees else _best(replanner, Remedy.OPTION, quicker)
    # Sharing is part of each of these, so they must do better than sharing alone.
    to_beat = sharing[0].saved if sharing else 0
    if replanner.rules.has_loads:
        yield from _best(replanner, Remedy.PACK_ANIMAL, shared([mounts.pack_animal(replanner)]), to_beat)
    for riding in _best(replanner, Remedy.MOUNT, mounts.mounts_for_the_slow(replanner)):
        yield replace(riding, leaves_walkers=bool(mounts.on_foot(replanner.rules, riding.change.made_to(trip).party)))
    on_foot = mounts.dismounting(trip.party)
    yield from _best(replanner, Remedy.DISMOUNT, shared([on_foot] if on_foot.rides else []), to_beat)
    yield from _best(replanner, Remedy.LEAVE, shared(mounts.leavings(replanner)), to_beat)


def _best(
    replanner: Replanner,
    remedy: Remedy,
    changes: Iterable[PartyChange | None],
    to_beat: int = 0,
    drop: Decimal = Decimal(0),
) -> list[Saving]:
    """The first of the changes that save the most, if that is more than `to_beat`."""
    best = []
    for change in changes:
        if change and (saved := replanner.saving(change.made_to(replanner.trip))) > to_beat:
            best, to_beat = [Saving(remedy, change, len(replanner.present.days) - saved, saved, drop)], saved
    return best
