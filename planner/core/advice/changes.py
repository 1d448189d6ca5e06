"""A change to a party, told exactly enough to be made to its sheets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from planner.core.means import Gait
from planner.core.party import Mover
from planner.core.trip import Trip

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
class Change:
    """`rides` has the new mount of each whose mount changes. Those who are `left` have handed over all they carried."""

    added: tuple[Mover, ...] = ()
    rides: Mapping[str, str | None] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    left: tuple[str, ...] = ()
    gait: Gait | None = None

    @property
    def touched(self) -> set[str]:
        """Those whose sheets one must be allowed to edit. Anyone may be handed something."""
        return {*self.rides, *self.left, *(move.stack.owner for move in self.moves)}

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
        return replace(trip, party=party, means=replace(trip.means, gait=self.gait or trip.means.gait))
