"""A change to a party, told exactly enough to be made to its sheets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from hashlib import sha256

from planner.core.travel.party import Mover
from planner.core.travel.trip import Trip

_CRUMB = Decimal("0.01")


@dataclass(frozen=True)
class Stack:
    """So many of one item, on that `line` of a sheet. With no `name`, it is part of a load typed as a sum."""

    owner: str
    name: str
    load: Decimal
    count: int
    line: int = 0


def loose(party: Sequence[Mover]) -> list[Stack]:
    return [Stack(mover.name, "", _CRUMB, int(mover.load / _CRUMB)) for mover in party]


@dataclass(frozen=True)
class Move:
    """With no `taker`, the items are left behind."""

    stack: Stack
    count: int
    taker: str | None = None

    @property
    def load(self) -> Decimal:
        return self.count * self.stack.load


@dataclass(frozen=True)
class PartyChange:
    """`rides` has the new mount of each whose mount changes. Those who are `left` have handed over all they carried."""

    added: tuple[Mover, ...] = ()
    rides: Mapping[str, str | None] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    left: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)

    @property
    def touched(self) -> set[str]:
        """Those whose sheets one must be allowed to edit. Anyone may be handed something."""
        return {*self.rides, *self.left, *(move.stack.owner for move in self.moves)}

    def premise(self, party: Sequence[Mover]) -> str:
        """A digest of those whom it concerns. While that stays the same, it can be made."""
        named = {*self.touched, *self.rides.values(), *(m.taker for m in self.moves), *(m.name for m in self.added)}
        concerned = [mover for mover in party if mover.name in named or mover.rides in named - {None}]
        return sha256(repr([(m.name, m.kind, float(m.load), m.rides) for m in concerned]).encode()).hexdigest()[:16]

    def made_to(self, trip: Trip) -> Trip:
        gains: defaultdict[str | None, Decimal] = defaultdict(Decimal)
        for move in self.moves:
            gains[move.stack.owner] -= move.load
            gains[move.taker] += move.load
        party = tuple(
            replace(mover, load=mover.load + gains[mover.name], rides=self.rides.get(mover.name, mover.rides))
            for mover in (*trip.party, *self.added)
            if mover.name not in self.left
        )
        return replace(trip, party=party, mode=trip.mode.choosing(self.options))
