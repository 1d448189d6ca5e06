"""Changes to a party's animals and vehicles that may be worth a trial."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import count

from planner.core.rules.ruleset import Ruleset
from planner.core.travel.advice.changes import PartyChange
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.speeds import road_time, roughness
from planner.core.travel.party import Mover
from planner.core.travel.travel_mode import USUAL_MODE

_KINDS_TRIED = 2


def pack_animal(replanner: Replanner) -> PartyChange | None:
    """A mule or, in rules that have none, the strongest animal."""
    rules = replanner.rules
    animals = [name for name, kind in rules.kinds.items() if kind.role == "animal"]
    if not animals:
        return None
    kind = max(
        animals, key=lambda name: ("mule" in (name, rules.kinds[name].was), rules.load_limits(Mover(name, name))[-1])
    )
    return PartyChange(added=(next(_newcomers(kind, replanner.trip.party)),))


def mounts_for_the_slow(replanner: Replanner) -> Iterator[PartyChange]:
    """In the seats that are free, if those bear them; or else on each of the likeliest kinds, got for them."""
    rules, trip, party = replanner.rules, replanner.trip, replanner.trip.party

    def time(mover: Mover) -> Fraction:
        return road_time(rules, mover, trip.mode)

    samples = [Mover(name, name) for name, kind in rules.kinds.items() if kind.role != "character" and kind.seats]
    mounts = [*samples, *(replace(mover, load=Decimal(0)) for mover in party if mover.kind not in rules.races)]
    walkers = [mover.name for mover in on_foot(rules, party) if any(time(mount) < time(mover) for mount in mounts)]
    if not walkers:
        return
    own = dict(zip(walkers, _free_seats(rules, party), strict=False))
    seated = PartyChange(rides=own).made_to(trip).party
    if any(rules.burden(mover, seated).excess for mover in seated if mover.name in own.values()):
        own = {}
    if len(own) == len(walkers):
        yield PartyChange(rides=own)
        return
    samples.sort(key=lambda mover: road_time(rules, mover, USUAL_MODE) * roughness(replanner.present, mover))
    for sample in samples[:_KINDS_TRIED]:
        seats, rest = rules.kinds[sample.kind].seats, walkers[len(own) :]
        added = tuple(new for _, new in zip(rest[::seats], _newcomers(sample.kind, party), strict=False))
        yield PartyChange(added, own | {name: added[index // seats].name for index, name in enumerate(rest)})


def on_foot(rules: Ruleset, party: Sequence[Mover]) -> list[Mover]:
    return [mover for mover in party if mover.rides is None and mover.kind in rules.races]


def dismounting(party: Sequence[Mover]) -> PartyChange:
    return PartyChange(rides={mover.name: None for mover in party if mover.rides})


def leavings(replanner: Replanner) -> Iterator[PartyChange]:
    """Each animal or vehicle left behind, its riders taking any free seat; then all of them."""
    rules, party = replanner.rules, replanner.trip.party
    others = tuple(mover.name for mover in party if mover.kind not in rules.races)
    for name in others:
        seats = iter(_free_seats(rules, [mover for mover in party if mover.name != name]))
        yield PartyChange(rides={mover.name: next(seats, None) for mover in party if mover.rides == name}, left=(name,))
    if len(others) > 1:
        yield replace(dismounting(party), left=others)


def _free_seats(rules: Ruleset, party: Sequence[Mover]) -> list[str]:
    ridden = [mover.rides for mover in party]
    mounts = [mover for mover in party if mover.kind not in rules.races]
    free = {mount.name: rules.kinds[mount.kind].seats - ridden.count(mount.name) for mount in mounts}
    return [name for name, seats in free.items() for _ in range(min(seats, len(party)))]


def _newcomers(kind: str, party: Sequence[Mover]) -> Iterator[Mover]:
    taken = {mover.name.casefold() for mover in party}
    names = (f"{kind.capitalize()} {serial}" for serial in count(1))
    return (Mover(name, kind) for name in names if name.casefold() not in taken)
