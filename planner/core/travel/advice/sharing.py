"""The same items, shared so that the slowest is as quick as can be."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from math import ceil

from planner.core.travel.advice.changes import Move, PartyChange, Stack
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.speeds import levels, roughness
from planner.core.travel.party import Mover


def shared_out(replanner: Replanner, change: PartyChange, stacks: Sequence[Stack]) -> PartyChange | None:
    """`change`, with the hand-overs that suit it best. None if the party could not carry everything."""
    rules, trip = replanner.rules, change.made_to(replanner.trip)
    if not rules.has_loads:
        heir = next(mover.name for mover in trip.party if mover.kind in rules.races)
        left = (replace(one, load=Decimal(0)) for one in stacks if one.owner in change.left and one.name and one.count)
        return replace(change, moves=tuple(Move(one, one.count, heir) for one in left))
    carriers = [mover for mover in trip.party if mover.rides is None]
    loads = {mover.name: rules.burden(mover, trip.party).load for mover in carriers}
    times = {}
    for mover in carriers:
        scale = roughness(replanner.present, mover)
        times[mover.name] = [(limit, float(time * scale)) for limit, time in levels(rules, mover, trip.mode)]
    borne = borne_by(trip.party, stacks)

    def moves_within(time: float) -> list[Move] | None:
        # Those who are left behind have no room at all.
        room = {name: -sum((one.load * one.count for one in borne[name]), Decimal(0)) for name in change.left}
        for name, load in loads.items():
            room[name] = max((limit for limit, taken in times[name] if taken <= time), default=Decimal(-1)) - load
        return relieve(room, borne)

    targets = sorted({time for steps in times.values() for _, time in steps})
    found = bisect_left(targets, True, key=lambda time: moves_within(time) is not None)
    if found == len(targets) or (moves := moves_within(targets[found])) is None:
        return None
    weightless = [one for one in stacks if one.owner in change.left and one.count and not one.load]
    return replace(change, moves=(*moves, *(Move(one, one.count, carriers[0].name) for one in weightless)))


def borne_by(party: Sequence[Mover], stacks: Sequence[Stack]) -> dict[str, list[Stack]]:
    """What weighs on each, the heaviest first. A rider's items weigh on the mount."""
    borne: dict[str, list[Stack]] = defaultdict(list)
    mounts = {mover.name: mover.rides for mover in party}
    for stack in sorted(stacks, key=lambda stack: -stack.load):
        if stack.load and stack.count:
            borne[mounts.get(stack.owner) or stack.owner].append(stack)
    return borne


def relieve(room: dict[str, Decimal], borne: dict[str, list[Stack]]) -> list[Move] | None:
    """Hand things on until nobody's room is below 0: heavy things that are no more than enough, then light ones."""
    takers = [name for name in room if room[name] > 0]
    handed: Counter[tuple[str, int, str]] = Counter()
    for giver in [name for name in room if room[name] < 0]:
        stacks = list(enumerate(borne[giver]))
        counts = [stack.count for _, stack in stacks]
        for order, rounded in ((stacks, int), (stacks[::-1], ceil)):
            for index, stack in order:
                for taker in sorted(takers, key=lambda name: -room[name]):
                    count = min(counts[index], rounded(-room[giver] / stack.load), int(room[taker] / stack.load))
                    if count <= 0:
                        break
                    handed[giver, index, taker] += count
                    counts[index] -= count
                    room[giver] += count * stack.load
                    room[taker] -= count * stack.load
        if room[giver] < 0:
            return None
        # The last thing handed on may have been heavy enough to make earlier ones needless.
        for (owner, index, taker), count in handed.items():
            if owner == giver:
                load = borne[giver][index].load
                back = min(count, int(room[giver] / load))
                handed[giver, index, taker] -= back
                room[giver] -= back * load
                room[taker] += back * load
    return [Move(borne[giver][index], count, taker) for (giver, index, taker), count in handed.items() if count]
