"""Changes that let an overloaded party set out."""

from collections.abc import Iterator, Sequence

from planner.core.rules.ruleset import Ruleset
from planner.core.travel.advice.changes import PartyChange, Stack, loose
from planner.core.travel.advice.dropping import items_making_up
from planner.core.travel.advice.sharing import borne_by, relieve
from planner.core.travel.party import Mover


def reliefs(rules: Ruleset, party: Sequence[Mover], stacks: Sequence[Stack] | None = None) -> Iterator[PartyChange]:
    """Handing the excess to those with room, then leaving it behind. With no `stacks`, loads can be split anyhow."""
    borne = borne_by(party, loose(party) if stacks is None else stacks)
    burdens = {mover.name: rules.burden(mover, party) for mover in party if mover.rides is None}
    if moves := relieve({name: burden.most - burden.load for name, burden in burdens.items()}, borne):
        yield PartyChange(moves=tuple(moves))
    excesses = {name: burden.excess for name, burden in burdens.items() if burden.excess}
    # Passengers' bodies cannot be dropped.
    if all(excess <= sum(one.load * one.count for one in borne[name]) for name, excess in excesses.items()):
        drops = (items_making_up(excess, borne[name]) for name, excess in excesses.items())
        yield PartyChange(moves=tuple(move for drop in drops for move in drop.moves))
