"""The least load that saves a day, and the items that make it up."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from math import ceil

from planner.core.travel.advice.changes import Move, PartyChange, Stack
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.speeds import levels, road_time
from planner.core.travel.party import Mover
from planner.core.travel.trip import Trip


def least_drop(replanner: Replanner, mover: Mover) -> Decimal | None:
    """Of its own load. A rider's lightens its mount."""
    drops = _quickening_drops(replanner, mover)

    def without(drop: Decimal) -> Trip:
        return lighter(mover, drop).made_to(replanner.trip)

    def saves(drop: Decimal) -> bool:
        return replanner.surely_saves(without(drop)) or replanner.saving(without(drop)) > 0

    # A quicker mover never makes the party later, so the drops that save a day are the end of the list. The present
    # route nearly always shows where that begins, and one search then proves it.
    least = bisect_left(drops, True, key=lambda drop: replanner.surely_saves(without(drop)))
    if least and saves(drops[least - 1]):
        least = bisect_left(drops, True, hi=least - 1, key=saves)
    return None if least == len(drops) or replanner.was_cut_short else drops[least]


def lighter(mover: Mover, drop: Decimal) -> PartyChange:
    return PartyChange(moves=(Move(Stack(mover.name, "", drop, 1), 1),))


def _quickening_drops(replanner: Replanner, mover: Mover) -> list[Decimal]:
    """Rising: each drop that makes the mover, or its mount, quicker than any smaller drop does."""
    rules, party, mode = replanner.rules, replanner.trip.party, replanner.trip.mode
    carrier = next(one for one in party if one.name == (mover.rides or mover.name))
    if all(one.name != carrier.name for one in replanner.slowest.travellers):
        return []
    load = rules.burden(carrier, party).load
    drops, best = [], road_time(rules, replace(carrier, load=load), mode)
    for limit, time in reversed(levels(rules, carrier, mode)):
        if 0 < load - limit <= mover.load and time < best:
            drops.append(load - limit)
            best = time
    return drops


def items_making_up(drop: Decimal, stacks: Sequence[Stack]) -> PartyChange:
    """Items that come to the drop or a little more: heavy ones that fit in it, then one kind to cover the rest."""
    stacks = sorted((stack for stack in stacks if stack.load and stack.count), key=lambda stack: -stack.load)
    ways: list[list[Move]] = []
    taken: list[Move] = []
    rest = drop
    for index, stack in enumerate(stacks):
        ways += [[*taken, Move(one, ceil(rest / one.load))] for one in stacks[index:] if one.load * one.count >= rest]
        if count := min(int(rest / stack.load), stack.count):
            taken.append(Move(stack, count))
            rest -= count * stack.load
        if not rest:
            break
    best = min(ways, key=lambda moves: (sum(move.load for move in moves), len(moves)))
    return PartyChange(moves=tuple(best))
