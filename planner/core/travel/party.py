from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from planner.core.errors import Refused, quoted, unknown

MAX_MOVERS = 50


@dataclass(frozen=True)
class Mover:
    """A character, an animal or a vehicle. `load` is what it carries itself, without any rider's.

    `figures` are those of its sheet, by the keys that its game gives them. One that is left out is as usual.
    """

    name: str
    kind: str
    load: Decimal = Decimal(0)
    rides: str | None = None
    figures: Mapping[str, int | Decimal] = field(default_factory=dict, hash=False)


def check_names(party: Sequence[Mover], most: int = MAX_MOVERS) -> None:
    """Refuse a party in which it is not plain who is who, or who rides what."""
    if len(party) > most:
        raise Refused(f"The party has {len(party)} members; the most is {most}.")
    names = Counter(mover.name for mover in party)
    for mover in party:
        if not mover.name:
            raise Refused(f"One {mover.kind} in the party has no name.")
        if names[mover.name] > 1:
            raise Refused(f"Two in the party are called {quoted(mover.name)}. Give each its own name.")
        if mover.rides is not None and mover.rides not in names:
            others = (name for name in names if name != mover.name)
            raise Refused(f"{mover.name} cannot ride. {unknown('mount', mover.rides, others)}")
